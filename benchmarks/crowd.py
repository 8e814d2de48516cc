"""From a save to another phone, alone and among 2,000 phones on one process."""

import asyncio
import json
import resource
import time
from collections.abc import Iterator
from statistics import median

import psutil

from benchmarks.figures import Figure, ms, slowdown
from benchmarks.host import Host, deal, serving
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.server.asgi import PING_SECONDS

_GAMES, _PHONES_A_GAME = 500, 4
_SAVES_A_SECOND, _SECONDS = 20, 25
# One whole round of pings.
_IDLE_SECONDS = PING_SECONDS


class _Phone:
    """Listens to a game's stream and, like the page, fetches the state at each new revision."""

    def __init__(self, port: int, api: str) -> None:
        self.port, self.api = port, api
        self.arrivals: dict[int, float] = {}

    async def listen(self) -> None:
        reader, writer = await self._get(f"{self.api}/events", "")
        try:
            while line := await reader.readline():
                if line.startswith(b"data:") and int(line[5:]) not in self.arrivals:
                    state, request = await self._get(self.api, "Connection: close\r\n")
                    await state.read()
                    self.arrivals[int(line[5:])] = time.perf_counter()
                    request.close()
        finally:
            writer.close()

    async def _get(
        self, path: str, header: str
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = f"GET {path} HTTP/1.1\r\nHost: golf.test\r\nAccept-Encoding: gzip\r\n{header}\r\n"
        writer.write(head.encode())
        return reader, writer


def measure() -> Iterator[Figure]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    with serving() as host:
        yield from asyncio.run(_measure(host))


async def _measure(host: Host) -> list[Figure]:
    process = psutil.Process(host.pid)
    listening: list[asyncio.Task[None]] = []
    lone = await _table(host, listening)
    alone, _ = await _saves(host, [lone], 100)
    tables = [lone, *[await _table(host, listening) for _ in range(_GAMES - 1)]]

    before = sum(process.cpu_times()[:2])
    await asyncio.sleep(_IDLE_SECONDS)
    idle = (sum(process.cpu_times()[:2]) - before) / _IDLE_SECONDS

    crowded, missed = await _saves(host, tables, _SAVES_A_SECOND * _SECONDS)
    memory = process.memory_info().rss
    for task in listening:
        task.cancel()
    slowest = f"of {len(crowded) + missed:,}; the slowest took {ms(max(crowded))}"
    return [
        slowdown(
            "Save to another phone: 2,000 phones against one table",
            median(crowded),
            median(alone),
            3,
        ),
        Figure("Updates missed", missed, "", 0, source=slowest),
        Figure("Memory with 2,000 phones", memory / 1e6, " MB", 250, source="resident"),
        Figure("Idle CPU with 2,000 phones", idle * 100, "%", 2, source="of one core"),
    ]


async def _table(host: Host, listening: list[asyncio.Task[None]]) -> list[_Phone]:
    api = host.add_games(1)["api"]
    phones = [_Phone(host.port, api) for _ in range(_PHONES_A_GAME)]
    listening.extend(asyncio.create_task(phone.listen()) for phone in phones)
    async with asyncio.timeout(10):
        while not all(phone.arrivals for phone in phones):
            await asyncio.sleep(0.001)
    return phones


async def _saves(host: Host, tables: list[list[_Phone]], count: int) -> tuple[list[float], int]:
    """The seconds from sending a save to each phone having the new state, and the misses."""
    sent = []
    versions = [max(phones[0].arrivals) for phones in tables]
    start = time.perf_counter()
    for turn in range(count):
        await asyncio.sleep(start + turn / _SAVES_A_SECOND - time.perf_counter())
        at = turn % len(tables)
        # Only this one hand changes, so its version is the game's revision.
        hand = {"cards": deal(resolve_rules()), "adjustment": {"points": versions[at] % 2}}
        body = json.dumps(hand | {"version": versions[at]}).encode()
        versions[at] += 1
        sent.append((tables[at], versions[at], time.perf_counter()))
        await asyncio.to_thread(host.send, "PUT", f"{tables[at][0].api}/holes/1/seats/1", body)
    await asyncio.sleep(1)
    delays = [
        phone.arrivals[revision] - when
        for phones, revision, when in sent
        for phone in phones
        if revision in phone.arrivals
    ]
    return delays, count * _PHONES_A_GAME - len(delays)
