"""Flask in a small thread pool, with one async route beside it for the event streams.

A thread for each stream would leave none for saving once a few phones had connected.
"""

import asyncio
import re
import signal
from contextlib import suppress
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.server.hub import Hub, Listener
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.keys import GAME_PATTERN, KEY_PATTERN

# Often enough for proxies to keep the stream open, and for a phone to notice a dead one.
PING_SECONDS = 20

_EVENTS = re.compile(f"/api/g/({KEY_PATTERN})/({GAME_PATTERN})/events")
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


class LiveApp:
    def __init__(self, app: Flask) -> None:
        self._flask: Any = WSGIMiddleware(app, workers=10)  # type: ignore[arg-type]
        self._hub = Hub(app)
        self._end_streams_on_exit()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        listener = None
        if scope["method"] == "GET" and (route := _EVENTS.fullmatch(scope["path"])):
            with suppress(UnavailableError):
                listener = await self._hub.join(*route.groups())
        if listener is None:
            # Flask also words the refusal of a stream.
            await self._flask(scope, receive, send)
            return
        watcher = asyncio.create_task(_close_on_disconnect(listener, receive))
        try:
            await _stream(listener, send)
        finally:
            watcher.cancel()
            self._hub.leave(listener)

    def _end_streams_on_exit(self) -> None:
        # uvicorn waits for open responses before it tells the app anything, so we listen too.
        loop = asyncio.get_running_loop()
        uvicorn_exit = signal.getsignal(signal.SIGINT)

        def on_exit(number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self._hub.close)
            if callable(uvicorn_exit):
                uvicorn_exit(number, frame)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, on_exit)


async def _stream(listener: Listener, send: Any) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    sent = None
    while not listener.closed:
        listener.woken.clear()
        name = "event: ping\n" if listener.revision == sent else ""
        sent = listener.revision
        event = f"{name}data: {sent}\n\n".encode()
        await send({"type": "http.response.body", "body": event, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(PING_SECONDS):
                await listener.woken.wait()
    await send({"type": "http.response.body"})


async def _close_on_disconnect(listener: Listener, receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
