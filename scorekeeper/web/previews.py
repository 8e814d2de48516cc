"""What an import would do, for a person to check."""

from collections import Counter, deque
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scorekeeper.files.imports import Upload
from scorekeeper.files.roster import Roster, likeliest
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.scorecard import Scorecard

Fate = Literal["new", "known", "restored", "removed"]

_MOST_LISTED = 200
_MOST_NAMES = 100


class Listed(NamedTuple):
    fate: Fate
    scorecard: Scorecard


class Stranger(NamedTuple):
    name: str
    likely: str | None
    others: list[str]


@dataclass(frozen=True)
class Preview:
    upload: Upload
    counts: Counter[Fate]
    games: list[Listed]
    """The last of the file first, and those that are here already after the rest."""
    strangers: list[Stranger]
    has_results: bool


def preview(upload: Upload, roster: Roster) -> Preview:
    known = {game.uid: game.removed for game in roster.games}
    restoring = upload.sheet.extras.restoring if upload.sheet else {}
    counts: Counter[Fate] = Counter()
    fresh, old = (deque[tuple[Fate, Game]](maxlen=_MOST_LISTED) for _ in range(2))
    has_results = False
    for each in upload:
        fate: Fate = "removed" if each.game.removed else "new"
        if each.uid in known:
            fate = "restored" if known[each.uid] and each.uid in restoring else "known"
        counts[fate] += 1
        has_results |= each.game.result
        (old if fate == "known" else fresh).appendleft((fate, each.game))
    shown = [*fresh, *old][:_MOST_LISTED]
    games = [Listed(fate, Scorecard(roster.players.seat(game))) for fate, game in shown]
    names = list(upload.sheet.strangers.values())[:_MOST_NAMES] if upload.sheet else []
    return Preview(upload, counts, games, _strangers(names, roster), has_results)


def _strangers(names: list[str], roster: Roster) -> list[Stranger]:
    """Those who may be someone else come first."""
    players = sorted(roster.names.values())[:_MOST_NAMES]
    found = []
    for at, name in enumerate(names):
        others = [*players, *(other for other in names if other != name)]
        found.append(Stranger(name, likeliest(name, [*players, *names[:at]]), others))
    return sorted(found, key=lambda stranger: not stranger.likely)
