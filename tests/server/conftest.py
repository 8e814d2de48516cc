import pytest

from tests.databases import KINDS, empty_database
from tests.servers import Server
from tests.table import Table


def _running(folder, *options):
    server = Server(folder, *options)
    try:
        yield server.start()
    finally:
        server.kill()
    assert "Traceback" not in server.errors


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Starting a server takes a second or two, so the tests that do it no harm share one."""
    yield from _running(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="session", params=KINDS)
def pair(request, tmp_path_factory):
    """Two servers that were started at the same moment on one empty database."""
    folder = tmp_path_factory.mktemp("pair")
    with empty_database(request.param, folder) as url:
        servers = [Server(folder, "--database", url).launch() for _ in range(2)]
        try:
            yield [server.wait_until_ready() for server in servers]
        finally:
            for server in servers:
                server.kill()
    assert [server.errors for server in servers] == ["", ""]


@pytest.fixture
def table(server):
    return Table.start(server.client())
