"""Opening with no server: from the HTTP cache on plain HTTP, and by the worker on HTTPS."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.hands import HOLES, SCORES, TOTALS
from tests.browser.offline import LastingPhone, game_ids, keeps_app, relayed, type_cards
from tests.server.test_proxy import CERTIFICATE, Site
from tests.server.tools import ROOT, eventually, need
from tests.servers import Server
from tests.table import Table

NEEDS_SERVER = "That page needs the server"
REQUESTS_IN_30_FRAMES = """async () => {
  let count = 0;
  window.fetch = () => Promise.reject(count++);
  for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  return count;
}"""


@pytest.fixture(scope="module")
def tls_keys(tmp_path_factory):
    need(shutil.which("openssl"), "Install openssl to test HTTPS.")
    folder = tmp_path_factory.mktemp("keys")
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(params=["http", "https"])
def either_way(request, browser, server, tmp_path):
    keys = request.getfixturevalue("tls_keys") if request.param == "https" else None
    with relayed(browser, tmp_path, server, keys) as phone_and_relay:
        yield phone_and_relay


@pytest.fixture(scope="module")
def next_release(server, tmp_path_factory):
    """A server on the same data, whose script marks the page."""
    assets = tmp_path_factory.mktemp("release")
    for name in ("static", "templates"):
        shutil.copytree(ROOT / name, assets / name)
    with (assets / "static/bundles/app.js").open("a", encoding="utf-8") as script:
        script.write('document.body.id = "next-release";\n')
    change = f"from scorekeeper import paths; paths.ASSETS = paths.Path({str(assets)!r})"
    command = (sys.executable, "-c", f"{change}; from scorekeeper.cli import main; main()")
    started = Server(server.folder, command=command).start()
    yield started
    started.kill()


def runs_next_release(phone):
    return phone.find("#next-release").count() == 1


def test_nine_holes_and_a_rematch_with_no_server_on_plain_http(browser, serve, tmp_path):
    server = serve()
    table = Table.start(server.client())
    with LastingPhone(browser, tmp_path / "profile", server.port) as phone:
        keeps_app(phone.open(table.url), server)
        assert not phone.page.evaluate("isSecureContext")
        server.kill()
        phone.restart().open("/app")
        for hole, hands in enumerate(HOLES, 1):
            type_cards(phone, *hands)
            phone.has_totals([sum(scores[:hole]) for scores in SCORES])
            phone.page.keyboard.press("Enter")
        phone.sees("Dave wins on 157")
        phone.tap("[data-again]")
        phone.keys(HOLES[0][0])
        type_cards(phone, *HOLES[0][1:])
        phone.restart().open("/app").sees("offline · only on this phone", "#status")
        phone.has_totals([17, 7, 50, 3])
        server.start()
        phone.saved()
    assert table.each("total") == TOTALS
    assert {hand["version"] for holes in table.each("holes") for hand in holes} == {1}
    [rematch] = [uid for uid in game_ids(table) if uid != table.uid]
    assert Table.at(table.client, f"{table.group_url}/{rematch}").each("total") == [17, 7, 50, 3]


@pytest.mark.long
def test_on_https_every_address_opens_with_the_app_or_its_proxy_stopped(browser, tmp_path):
    found = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    nginx = need(shutil.which("openssl") and found, "Install nginx and openssl to test the proxy.")
    site = Site(tmp_path)
    site.app.start()
    proxy = site.start_nginx(nginx)
    try:
        eventually(lambda: site.client().get("/health").status_code == 200)
        table = Table.start(site.client())
        certificate = tmp_path / "fullchain.pem"
        with LastingPhone(browser, tmp_path / "profile", site.port, certificate) as phone:
            keeps_app(phone.open(table.url), site.app)
            type_cards(phone, HOLES[0][0], "7 8")
            site.app.kill()
            opens_everywhere(phone, table)
            proxy.kill()
            opens_everywhere(phone.restart(), table)
    finally:
        site.app.kill()
        proxy.kill()
        proxy.wait()


def opens_everywhere(phone, table):
    for path in (table.url, "/app"):
        phone.open(path).page.reload()
        phone.has_cards("7 8")
        phone.has_totals([17, 0, 0, 0])
        phone.sees("offline", "#status")
    phone.choose("Rules")
    phone.sees("Everyone turns up any two cards.", ".rules")
    phone.choose("Change")
    phone.sees(NEEDS_SERVER)
    for path in (f"{table.url}/history", "/"):
        phone.open(path).sees(NEEDS_SERVER)
        phone.has_cards("7 8")


@pytest.mark.long
def test_the_icon_opens_the_game_in_an_empty_profile_and_later_needs_no_answer(
    either_way, server, table
):
    phone, relay = either_way
    start = table.client.get(f"{table.group_url}/manifest.webmanifest").json["start_url"]
    type_cards(phone.open(start), HOLES[0][0])
    phone.saved()
    keeps_app(phone, server)
    relay.stall()
    phone.restart().open(start).keys(HOLES[0][1])
    phone.has_totals([17, 7, 0, 0])
    asked = [line for line in relay.dropped if " /app " in line or "/app." in line]
    assert asked == []


def test_a_server_that_is_gone_is_not_asked_again_on_every_frame(phone, table):
    # With no timer and no stream to retry by, only drawing could ask again.
    phone.context.add_init_script("window.setInterval = () => 0")
    phone.context.route("**/api/**", lambda route: route.abort())
    phone.open(table.url).sees("offline", "#status")
    assert phone.page.evaluate(REQUESTS_IN_30_FRAMES) < 5


@pytest.mark.long
def test_a_new_release_waits_for_the_next_open_and_loses_nothing(
    either_way, server, next_release, table
):
    phone, relay = either_way
    keeps_app(phone.open(table.url), server)
    relay.cut()
    type_cards(phone, HOLES[0][0], "A 3")
    phone.restart()
    relay.upstream = next_release.port
    relay.cut("/commands")
    phone.open("/app").has_cards("A 3")
    relay.mend()
    phone.saved()
    keeps_app(phone, next_release)
    relay.cut()
    type_cards(phone, "4 2 K A", "7 8")
    assert (phone.loads, runs_next_release(phone)) == (1, False)
    phone.restart().open("/app").has_cards("7 8")
    assert runs_next_release(phone)
    phone.sees("1 hand on this phone", "#status")
    relay.mend()
    phone.saved()
    assert (table.each("total"), table.state["revision"]) == ([17, 7, 0, 0], 3)


@pytest.mark.long
def test_a_renewal_that_is_cut_off_leaves_a_page_that_opens(
    either_way, server, next_release, table
):
    phone, relay = either_way
    keeps_app(phone.open(table.url), server)
    type_cards(phone, "7 8")
    phone.page.goto("about:blank")
    relay.cut()
    relay.upstream = next_release.port
    for request in ("/app.css ", "GET /app "):
        relay.cut(request)
        relay.dropped.clear()
        phone.open("/app")
        eventually(lambda: relay.dropped)
        relay.cut()
        phone.page.goto("about:blank")
        phone.open("/app").has_cards("7 8")
        expect(phone.find(".keys")).to_have_css("display", "grid")
        assert not runs_next_release(phone)
        phone.page.goto("about:blank")
    relay.mend()
    keeps_app(phone.open("/app"), next_release)
