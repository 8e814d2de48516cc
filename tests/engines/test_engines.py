"""A short run in the engines that the other browser tests leave out."""

import pytest

from tests.browser.hands import HOLES
from tests.browser.offline import IS_KEPT, Relay
from tests.engines.drivers import WebKit
from tests.engines.page import Page
from tests.server.tools import eventually
from tests.servers import Server
from tests.table import Table

SCORECARD, GAME = '.tabs a[href$="/scorecard"]', '.tabs a[href$="/game"]'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("server")).start()
    yield started
    started.kill()


@pytest.fixture
def table(server):
    return Table.start(server.client(), ("Ann", "Bob"))


@pytest.mark.long
def test_a_hole_a_fix_back_hiding_and_opening_with_no_server(engine, server, table, tmp_path):
    """One test, because starting the browser is most of its time."""
    with Relay(server.port) as relay, engine(tmp_path) as driver:
        driver.start(relay.port)
        plain = Page(driver, f"http://golf.test:{relay.port}")
        plain.open(table.url)
        assert driver.run("return isSecureContext") is False
        if engine is WebKit:
            loads_the_app_as_a_page(plain)
        play_a_hole_and_fix_it(plain, table)
        wander_off_and_come_back(plain, table, relay)

        secure = Page(driver, f"http://localhost:{relay.port}")
        start_a_group_with_no_server(secure, server.client(), relay)
        # WebKit under WebDriver is in private mode, which has no HTTP cache.
        for page in [secure] if engine is WebKit else [plain, secure]:
            open_with_no_server(page, Table.start(server.client(), ("Ann", "Bob")), relay)


def loads_the_app_as_a_page(page):
    """That is what fills WebKit's HTTP cache. The page's own policy must allow it."""
    page.until("performance.getEntriesByType('resource').some((e) => e.initiatorType === 'iframe')")
    framed = """return new Promise((resolve) => {
      const frame = Object.assign(document.createElement("iframe"), { src: "/app", hidden: true });
      frame.sandbox = "allow-same-origin";
      frame.onload = () => resolve(frame.contentDocument?.title);
      document.body.append(frame);
    })"""
    assert page.driver.run(framed) == "Golf"


def play_a_hole_and_fix_it(page, table):
    page.keys(" ".join(HOLES[0][:2]))
    page.sees("Hole 1 is in", "h1")
    page.has_total(1, 17)
    page.tap('.row[data-seat="1"]')
    page.tap('[data-slot="5"]')
    page.keys("J")
    eventually(lambda: table.each("total") == [-2, 7])
    page.tap(SCORECARD)
    page.sees("After hole 1", "h1")
    page.driver.back()
    page.until("!document.querySelector('.board')")


def wander_off_and_come_back(page, table, relay):
    """WebKit revives closed streams after Back, and once one of those closed the live one."""
    page.open(table.url)
    for _ in range(6):
        page.hide_and_show()
        page.tap(SCORECARD)
        page.tap(GAME)
        page.tap('a[href$="/history"]')
        page.until("document.body.matches('.page')")
        page.driver.back()
        page.sees("This game", "h1")
        page.driver.back()
        page.sees("After hole 1", "h1")
        page.driver.back()
        page.sees("Hole 1 is in", "h1")
    table.enter("Bob", 30)
    page.has_total(2, 30)
    page.sees("saved ✓", "#status")
    eventually(lambda: relay.streams == 1)


def start_a_group_with_no_server(page, client, relay):
    """This origin has seen nothing but the front page."""
    page.open("/")
    page.until(f"({IS_KEPT})([arguments[0], 'en'])", client.get("/health").headers["Golf-Release"])
    relay.cut()
    page.tap("[data-new-game]")
    page.tap("[data-start]")
    page.keys("5 K J 5 2 9")
    page.sees("offline · only on this phone", "#status")
    relay.mend()
    page.sees("saved ✓", "#status")
    assert Table.at(client, page.driver.run("return location.hash.slice(1)")).each("total") == [
        17,
        0,
    ]


def open_with_no_server(page, table, relay):
    page.open(table.url)
    page.keys("5 K J")
    page.until(
        f"({IS_KEPT})([arguments[0], 'en'])", table.client.get("/health").headers["Golf-Release"]
    )
    page.driver.open("about:blank")
    relay.cut()
    page.open("/app")
    page.keys("5 2 9")
    page.has_total(1, 17)
    page.sees("offline · 1 hand on this phone", "#status")
    if page.driver.run("return isSecureContext"):
        page.open(table.url)
        page.reload()
        page.has_total(1, 17)
    relay.mend()
    eventually(lambda: table.each("total") == [17, 0])
