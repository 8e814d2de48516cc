import os
import signal
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.server.tools import hears, start_form
from tests.table import Table


def workers_of(server):
    pid = server.process.pid
    listing = Path(f"/proc/{pid}/task/{pid}/children")
    if not listing.exists():
        pytest.skip("Finding the workers needs Linux’s /proc.")
    children = listing.read_text().split()
    return [int(n) for n in children if b"spawn_main" in Path(f"/proc/{n}/cmdline").read_bytes()]


@contextmanager
def paused(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_workers_share_the_secret_and_hear_each_others_saves(serve, database):
    server = serve("--database", database, "--workers", "2")
    first, second = workers_of(server)
    client = server.client()
    # The parent would replace a paused worker as hung.
    with paused(server.process.pid), ExitStack() as stack:
        # Pausing one worker leaves the other to take every new connection.
        with paused(first):
            form = start_form(client)
            table = Table.start(client)
        with paused(second):
            assert client.post("/new", data=form).status_code == 303
            stream = stack.enter_context(server.stream(table.api))
        with paused(first):
            table.enter("Ann", 5)
        assert hears(stream, 2)
    assert server.errors == ""
