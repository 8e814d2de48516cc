"""The referee's first answer about a hand, against a bare Flask route on the same server."""

from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.figures import Figure, side_by_side, slowdown
from benchmarks.host import Host, serving
from scorekeeper.golf.rules.presets import PRESETS

_ROUNDS, _BURST = 18, 4


def measure() -> Iterator[Figure]:
    with serving() as host:
        for name in PRESETS:
            bare = partial(host.send, "GET", "/bare")
            asked, quick = side_by_side(_asker(host, name), bare, rounds=_ROUNDS, burst=_BURST)
            measure = f"The referee’s first answer, {name}: time against a bare route"
            yield slowdown(measure, asked, quick, 100)


def _asker(host: Host, preset: str) -> Callable[[], object]:
    """Asks about a new hand each time. The count is 23 out, so the search seldom ends early."""
    paths: list[str] = []
    while len(paths) < _ROUNDS * _BURST:
        links = host.add_games(1, rules=preset)
        for player in host.json("GET", links["api"])["players"]:
            paths += [
                f"{links['url']}/holes/{hole}/seats/{player['seat']}?counted={hand['score'] + 23}"
                for hole, hand in enumerate(player["holes"], 1)
            ]
    return lambda: host.send("GET", paths.pop())
