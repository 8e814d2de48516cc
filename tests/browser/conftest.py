import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import FLAGS, Phone, find_browser
from tests.server.tools import need
from tests.servers import PATIENCE, Server
from tests.table import Table

expect.set_options(timeout=PATIENCE * 1000 / 2)


@pytest.fixture(scope="module")
def browser():
    advice = "No browser: install Chrome or Chromium (apt install chromium), or set CHROME."
    path = need(find_browser(), advice)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("server")).start()
    yield started
    started.kill()
    assert "Traceback" not in started.errors


@pytest.fixture
def client(server):
    return server.client()


@pytest.fixture
def table(client):
    return Table.start(client)


@pytest.fixture
def phones(browser, server):
    """Makes phones. None of them may meet a script error or break the security policy."""
    made = []

    def make(port=server.port, **options):
        made.append(Phone(browser, port, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.context.close()
    assert [fault for phone in made for fault in phone.faults] == []


@pytest.fixture
def phone(phones):
    return phones()
