"""One table's saves while another gives the server its slowest work."""

import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import quantiles
from urllib.parse import urlencode

from benchmarks.figures import Figure, slowdown
from benchmarks.host import Host, RefusedError, dealt_game, serving
from scorekeeper.files.archive import write_archive
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.specs import resolve_rules, write_rules
from tests.photo.drawing import photo_of

Work = Callable[[], object]

_COSTLIEST = {
    "preset": "classic", "layout": "2x5", "holes": 36, "wild": ["2"], "matches": ["anywhere"],
    "block_bonus": -10, "decks": 4,
}  # fmt: skip
_FORM = "Content-Type: application/x-www-form-urlencoded\r\n"
_ROUNDS = 3
_USUAL_SAVES = 100
_PAUSE_SECONDS = 0.02


def measure() -> Iterator[Figure]:
    loads: dict[str, Callable[[Host], Work]] = {
        "the costliest game is rescored": _rescoring,
        "1,000 games are imported": _importing,
        "photos are read": _reading_photos,
        "a player is renamed in 1,000 games": _renaming,
    }
    refused = saves = 0
    for name, prepare in loads.items():
        with serving() as host:
            save = host.saver(host.add_games(1))
            usual: list[float | None] = []
            beside: list[float | None] = []
            for _ in range(_ROUNDS):
                work = prepare(Host(host.port, host.pid))
                usual += [_timed(save) for _ in range(_USUAL_SAVES)]
                beside += _saves_during(work, save)
        refused, saves = refused + beside.count(None), saves + len(beside)
        measure = f"Another table’s saves while {name}: 95th percentile against its usual"
        yield slowdown(measure, _percentile(beside), _percentile(usual), 10)
    yield Figure("Saves refused meanwhile", refused, "", 0, source=f"of {saves:,}")


def _saves_during(work: Work, save: Work) -> list[float | None]:
    times = []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            times.append(_timed(save))
        working.result()
    return times


def _timed(save: Work) -> float | None:
    """None if it was refused."""
    time.sleep(_PAUSE_SECONDS)
    start = time.perf_counter()
    try:
        save()
    except RefusedError:
        return None
    return time.perf_counter() - start


def _percentile(times: list[float | None]) -> float:
    return quantiles(filter(None, times), n=20)[-1]


def _rescoring(host: Host) -> Work:
    """Twelve players, 36 holes and three wild cards in every hand. No score is in a cache."""
    rules = resolve_rules(_COSTLIEST)
    naturals = [card for card in rules.cards if card != "2"] * 4

    def hand() -> Hand:
        cards = ["2", "2", "2", *random.sample(naturals, rules.size - 3)]
        return Hand(cards=write_grid(tuple(random.sample(cards, rules.size)), rules))

    archived = dealt_game(12, resolve_rules(_COSTLIEST | {"wild": []}))
    game = replace(archived.game, hands={cell: hand() for cell in archived.game.hands})
    links = host.json("POST", "/api/import", write_archive("Bench", [replace(archived, game=game)]))
    form = urlencode({"rules": write_rules(rules)}).encode()
    return partial(host.send, "POST", f"{links['url']}/rules/adopt", form, _FORM)


def _importing(host: Host) -> Work:
    file = write_archive("Bench", (dealt_game(4, PRESETS["classic"]) for _ in range(1000)))
    return partial(host.send, "POST", "/api/import", file)


def _reading_photos(host: Host) -> Work:
    route, photo = f"{host.add_games(1)['api']}/photo", photo_of()

    def send_some(_phone: int) -> None:
        own = Host(host.port, host.pid)
        for _ in range(5):
            own.send("POST", route, photo)

    def from_four_phones() -> None:
        with ThreadPoolExecutor(4) as phones:
            list(phones.map(send_some, range(4)))

    return from_four_phones


def _renaming(host: Host) -> Work:
    url = f"{host.add_games(1000)['url']}/players/1"
    form = urlencode({"name": "Renamed", "everywhere": "y", "first_hole": 1}).encode()

    def rename() -> None:
        if not host.send("POST", url, form, _FORM).startswith(b"HTTP/1.1 303"):
            raise RefusedError("The form came back.")

    return rename
