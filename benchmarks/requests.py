"""Reading and saving, against a bare Flask route on the same server."""

import re
from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, ms, side_by_side, slowdown
from benchmarks.host import serving


def measure() -> Iterator[Figure]:
    with serving() as host:
        api = host.add_games(1)["api"]
        etag = re.findall(rb"etag: (.+)\r", host.send("GET", api))[0].decode()
        bare, read, unchanged, save, command = side_by_side(
            partial(host.send, "GET", "/bare"),
            partial(host.send, "GET", api),
            partial(host.send, "GET", api, headers=f"If-None-Match: {etag}\r\n"),
            host.saver(host.add_games(1)),
            host.commander(host.add_games(1)),
            rounds=200,
        )
    for name, seconds in (("in full", read), ("with its ETag", unchanged)):
        source = f"{ms(seconds)} against {ms(bare)}"
        measure = f"Reading an unchanged game {name}: rate against a bare route"
        yield Figure(measure, bare / seconds, "×", at_least=0.5, source=source)
    yield slowdown("Saving a hand: time against a bare route", save, bare, 10)
    yield slowdown("Saving it by a phone’s command: time against a bare route", command, bare, 10)
