"""How time grows with a game's size, a group's games, the database's games and wild cards."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from benchmarks.figures import Figure, side_by_side, slowdown
from benchmarks.host import Host, Links, serving

_LONG = {"preset": "classic", "holes": 36}
_TEN_CARDS = {"preset": "eight-card", "layout": "2x5", "block_bonus": -15}
_WILD = _TEN_CARDS | {"wild": ["X"]}


def measure() -> Iterator[Figure]:
    with serving() as small, serving() as large:
        yield from _game_size(small)
        yield from _wild_cards(small)
        hundred, thousand = small.add_games(100), small.add_games(1000)
        yield from _group_size(small, thousand, hundred)
        # The small server now holds about 1,100 games.
        large.add_games(9900)
        many = large.add_games(100)
        for name in ("save", "game page", "group page"):
            pair = (_request(large, many, name), _request(small, hundred, name))
            slow, quick = side_by_side(*pair, rounds=20)
            yield slowdown(f"10,000 stored games against 1,000: {name}", slow, quick, 1.2)


def _game_size(host: Host) -> Iterator[Figure]:
    long, short = host.add_games(1, 12, _LONG), host.add_games(1)
    for name in ("save", "game page"):
        slow, quick = side_by_side(
            _request(host, long, name), _request(host, short, name), rounds=20
        )
        yield slowdown(f"12 players × 36 holes against 4 × 9: {name}", slow, quick, 12)


def _group_size(host: Host, large: Links, small: Links) -> Iterator[Figure]:
    for name, limit in (("group page", 1.5), ("game page", 1.5), ("records", 10)):
        slow, quick = side_by_side(
            _request(host, large, name), _request(host, small, name), rounds=9
        )
        yield slowdown(f"1,000 games in a group against 100: {name}", slow, quick, limit)


def _wild_cards(host: Host) -> Iterator[Figure]:
    wild, plain = host.add_games(1, 4, _WILD), host.add_games(1, 4, _TEN_CARDS)
    pairs = {
        "save": (host.saver(wild, _WILD), host.saver(plain, _TEN_CARDS)),
        "game page": (_request(host, wild, "game page"), _request(host, plain, "game page")),
        "referee, first ask": (_asker(host, wild), _asker(host, plain)),
    }
    for name, pair in pairs.items():
        slow, quick = side_by_side(*pair, rounds=9, burst=4)
        yield slowdown(f"Ten cards, half of them wild, against none: {name}", slow, quick, None)


def _asker(host: Host, links: Links) -> Callable[[], object]:
    """Asks about a different hand each time, with a count that nothing explains."""
    cells = (divmod(number, 4) for number in count())
    paths = (f"{links['url']}/holes/{h + 1}/seats/{s + 1}?counted=500" for h, s in cells)
    return lambda: host.send("GET", next(paths))


def _request(host: Host, links: Links, name: str) -> Callable[[], object]:
    if name == "save":
        return host.saver(links)
    group = links["url"].rpartition("/")[0]
    paths = {
        "game page": f"{links['url']}/scorecard",
        "group page": group,
        "records": f"{group}/records",
    }
    return partial(host.send, "GET", paths[name])
