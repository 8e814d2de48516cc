"""What an import would do, for a person to check."""

from collections import Counter, deque
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from scorekeeper.files.imports import Upload
from scorekeeper.files.roster import Roster, likeliest
from scorekeeper.golf.days import is_undated
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.store.games import Archived

Fate = Literal["new", "known", "restored", "removed"]

_MOST_LISTED = 200
_MOST_NAMES = 100


class Listed(NamedTuple):
    fate: Fate
    when: datetime | None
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
    fresh, old = (deque[tuple[Fate, Archived]](maxlen=_MOST_LISTED) for _ in range(2))
    has_results = False
    for each in upload:
        fate: Fate = "removed" if each.game.removed else "new"
        if each.uid in known:
            fate = "restored" if known[each.uid] and each.uid in restoring else "known"
        counts[fate] += 1
        has_results |= each.game.result
        # A history can be hundreds of times the size of its game, and is not shown.
        (old if fate == "known" else fresh).appendleft((fate, replace(each, history=())))
    games = [_listed(fate, each) for fate, each in [*fresh, *old][:_MOST_LISTED]]
    names = list(upload.sheet.strangers)[:_MOST_NAMES] if upload.sheet else []
    return Preview(upload, counts, games, _strangers(names, roster), has_results)


def _listed(fate: Fate, each: Archived) -> Listed:
    when = None if is_undated(each.started_at, each.game.imported) else each.started_at
    return Listed(fate, when, Scorecard(each.game))


def _strangers(names: list[str], roster: Roster) -> list[Stranger]:
    """Those who may be someone else come first."""
    players = sorted(roster.players.values())[:_MOST_NAMES]
    found = []
    for at, name in enumerate(names):
        others = [*players, *(other for other in names if other != name)]
        found.append(Stranger(name, likeliest(name, [*players, *names[:at]]), others))
    return sorted(found, key=lambda stranger: not stranger.likely)
