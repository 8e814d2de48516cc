"""Which threads run a request, so that no kind of slow work can take them all."""

import asyncio
import re
import sys
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.server.receiving import Body
from scorekeeper.store.keys import GAME_PATTERN, KEY_PATTERN

# How many threads one game, or one link's group pages, may have for reading, and for writing.
_SHARE = 3

_NEEDS_NO_DATABASE = re.compile(r"/(static/.*|calculator.*|app|worker\.js|api/score)")
_TABLE = re.compile(f"(?:/api)?/g/({KEY_PATTERN})(?:/({GAME_PATTERN}))?")


class Threads:
    def __init__(self, app: Flask) -> None:
        self._readers = _pool(app, 10)
        # However many slow pages are being drawn, a save does not queue behind them.
        self._writers = _pool(app, 10)
        # A large body is read as it comes, so it takes no thread that a save might need.
        self._uploads = _pool(app, 4)
        # Photos are read one at a time, and those that wait must not fill any of the above.
        self._photos = _pool(app, 4)
        # These go on working while every other thread waits for the database.
        self._apart = _pool(app, 4)
        self._shares: WeakValueDictionary[tuple[str, bool], asyncio.Semaphore] = (
            WeakValueDictionary()
        )

    async def run(self, path: str, scope: Any, body: Body, send: Any) -> None:
        """`path` is within the app, whatever the app is served under."""
        is_large = await body.read_ahead()
        if path.endswith("/photo"):
            await self._photos(scope, body.receive, send)
        elif is_large:
            await self._uploads(scope, body.receive, send)
        elif _NEEDS_NO_DATABASE.fullmatch(path):
            await self._apart(scope, body.receive, send)
        else:
            await self._in_turn(path, scope, body.receive, send)

    async def _in_turn(self, path: str, scope: Any, receive: Any, send: Any) -> None:
        table = _TABLE.match(path)
        name = (table[2] or table[1]) if table else path
        reads = scope["method"] in ("GET", "HEAD")
        pool = self._readers if reads else self._writers
        share = self._shares.setdefault((name, reads), asyncio.Semaphore(_SHARE))
        async with AsyncExitStack() as turn:
            await turn.enter_async_context(share)

            async def answer(message: Any) -> None:
                # A phone that is slow to read its answer must not hold up its table.
                await turn.aclose()
                await send(message)

            await pool(scope, receive, answer)


def _pool(app: Flask, count: int) -> Any:
    def wsgi(environ: Any, start_response: Any) -> Any:
        # Flask logs here, and a2wsgi's choice is standard output, where lines wait in a buffer.
        environ["wsgi.errors"] = sys.stderr
        return app(environ, start_response)

    return WSGIMiddleware(wsgi, workers=count)
