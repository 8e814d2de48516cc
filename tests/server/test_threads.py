"""Which requests wait for which, with pages that stay unfinished for as long as a test likes."""

import asyncio
import threading

import pytest
from flask import Flask

from scorekeeper.server.threads import Threads
from tests.servers import PATIENCE

KEY = "a" * 24


class NoBody:
    async def read_ahead(self):
        return False

    async def receive(self):
        return {"type": "http.request", "body": b""}


async def status(threads, method, path):
    sent = asyncio.Queue()
    scope = {
        "type": "http", "http_version": "1.1", "method": method, "path": path,
        "query_string": b"", "headers": [],
    }  # fmt: skip
    await threads.run(path, scope, NoBody(), sent.put)
    return (await sent.get())["status"]


@pytest.mark.parametrize("games", [1, 5], ids=["its own game’s", "every thread’s"])
def test_readers_do_not_hold_up_a_save(games):
    app, saved = Flask(__name__), threading.Event()

    @app.get("/g/<key>/<game>")
    def slow_page(**_):
        return "", 200 if saved.wait(PATIENCE) else 504

    @app.post("/api/g/<key>/<game>/commands")
    def save(**_):
        saved.set()
        return ""

    async def read_then_save():
        threads = Threads(app)
        pages = [status(threads, "GET", f"/g/{KEY}/{n:016x}") for n in range(games) for _ in "abc"]
        saving = status(threads, "POST", f"/api/g/{KEY}/{0:016x}/commands")
        return await asyncio.gather(*pages, saving)

    assert set(asyncio.run(read_then_save())) == {200}
