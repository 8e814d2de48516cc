"""Finds which of a sheet's games the group already has.

A sheet gives its games no ids, so each gets a hash of its contents. Importing the sheet again
then finds the same game, even if it has since been renamed, corrected or redated here.
"""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import partial

from scorekeeper.files.corrections import corrected, same_day
from scorekeeper.files.fingerprint import fingerprint
from scorekeeper.files.roster import Roster
from scorekeeper.files.sheets.guess.repeats import SheetGame
from scorekeeper.files.sheets.questions import Answers, Question
from scorekeeper.golf.days import day_of
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.names import name_key
from scorekeeper.golf.summary import Summary, summarise
from scorekeeper.store.games import Archived
from scorekeeper.store.importing import SheetChanges
from scorekeeper.store.summaries import ExistingGame
from scorekeeper.text.language import lazy, ngettext

ALIKE = Question(
    "alike",
    lazy("Are they the same games?"),
    {"same": lazy("Yes, take these dates"), "new": lazy("No, add them")},
)
# A game with holes is known by its scores, so it cannot be added under a second date.
_REDATED = Question(
    "alike", lazy("Take the sheet’s dates?"), {"same": lazy("Yes"), "new": lazy("No, keep ours")}
)
RENAMED = Question(
    "renamed",
    lazy("Are they the same games?"),
    {"same": lazy("Yes, leave them out"), "new": lazy("No, add them")},
)
REMOVED = Question(
    "removed",
    lazy("Bring them back?"),
    {"restore": lazy("Yes"), "leave": lazy("No, leave them out")},
)


@dataclass
class Matches:
    games: list[Archived] = field(default_factory=list)
    changes: SheetChanges = field(default_factory=SheetChanges)
    new_names: dict[str, str] = field(default_factory=dict)
    """Each name that the group does not know, by `name_key`."""
    undated: int = 0


def match(games: list[SheetGame], roster: Roster, played: date | None, answers: Answers) -> Matches:
    """Give each game of a sheet its id, which is an existing game's if it is a duplicate."""
    found = Matches(changes=SheetChanges(players=roster.players))
    found.undated = sum(day is None for _, day in games)
    games = [SheetGame(game, day or played) for game, day in games]
    uids, stored = _uids(games), {game.uid: game for game in roster.games}
    unseen = (game for uid, (game, _) in zip(uids, games, strict=True) if uid not in stored)
    for seat in (seat for game in unseen for seat in game.seats.values()):
        if roster.is_new_name(seat.name):
            found.new_names.setdefault(name_key(seat.name), seat.name)
    seated, days = roster.seat([game for game, _ in games]), [day for _, day in games]
    unmatched = _Unmatched([stored[uid] for uid in stored.keys() - {*uids}])
    known = [
        stored.get(uid) or unmatched.take(game, partial(same_day, when))
        for uid, game, when in zip(uids, seated, days, strict=True)
    ]
    redated = _redated(seated, days, known, unmatched, answers)
    fresh = {at: (seated[at], days[at]) for at, k in enumerate(known) if not (k or at in redated)}
    for at, changed in _changed(fresh, unmatched, len(games), found.changes, answers).items():
        known[at] = changed
    restoring, now = len(games) == 1 or _are_brought_back(known, answers), datetime.now(UTC)
    for at, (uid, game, when) in enumerate(zip(uids, seated, days, strict=True)):
        if existing := known[at] or redated.get(at):
            if (existing.removed and restoring) or at in redated:
                found.changes.restoring[existing.uid] = when
            uid, when = existing.uid, found.changes.restoring.get(existing.uid, existing.when)
        found.games.append(Archived(uid, moves.set_date(replace(game, started_at=now), when)))
    return found


def _changed(
    fresh: dict[int, tuple[Game, date | None]],
    unmatched: "_Unmatched",
    count: int,
    changes: SheetChanges,
    answers: Answers,
) -> dict[int, ExistingGame]:
    """Existing games in which this sheet of `count` games has changed a name or a score."""
    same = _under_other_names(fresh, unmatched.remaining(), answers)
    fresh = {at: each for at, each in fresh.items() if at not in same}
    corrections = corrected(fresh, unmatched.remaining(), 2 * len(fresh) <= count, answers)
    for at, (wrong, has_same_players) in corrections.items():
        if has_same_players:
            same[at], changes.correcting[wrong.uid] = wrong, fresh[at][0]
        else:
            changes.replaced.append(wrong.uid)
    return same


def _are_brought_back(known: list[ExistingGame | None], answers: Answers) -> bool:
    removed = sum(bool(game and game.removed) for game in known)
    cause = ngettext(
        "Removed earlier, and in this file: {count:,} game.",
        "Removed earlier, and in this file: {count:,} games.",
        removed,
    )
    likely = "" if answers.asking else "restore"
    return bool(removed) and answers.to(REMOVED, cause, likely, True) == "restore"


def _redated(
    games: list[Game],
    days: list[date | None],
    known: list[ExistingGame | None],
    unmatched: "_Unmatched",
    answers: Answers,
) -> dict[int, ExistingGame]:
    """Existing games with the same totals but another date, by position in the sheet.

    Totals also recur by chance, so the user is asked only if at least half of the new games match,
    or if the old date looks like a typo.
    """
    fresh = [at for at, existing in enumerate(known) if not existing]
    alike = {at: unmatched.take(games[at], lambda existing: not existing.removed) for at in fresh}
    same = {at: existing for at, existing in alike.items() if existing}
    if 2 * len(same) < len(fresh):
        span = sorted(filter(None, days)) if any(known) else []
        same = {
            at: existing
            for at, existing in same.items()
            if _is_date_typo(existing.when, days[at], span)
        }
    question, likely = (ALIKE, "") if same else (_REDATED, "new")
    for at, (existing, day) in enumerate(zip(known, days, strict=True)):
        if (
            existing
            and day
            and not (existing.removed or games[at].result or same_day(day, existing))
        ):
            same[at] = existing
    cause = ngettext(
        "Here already with the same totals, but another date: {count:,} game.",
        "Here already with the same totals, but another date: {count:,} games.",
        len(same),
    )
    return same if same and answers.to(question, cause, likely, True) == "same" else {}


def _is_date_typo(old: date | None, new: date | None, days: list[date]) -> bool:
    """Whether the old date is in the sheet's range, near the new one, or wrong only in its year."""
    if not (old and new and days):
        return False
    old = day_of(old, UTC)
    near = abs(old - new).days <= 31 or (old.month, old.day) == (new.month, new.day)
    return near or days[0] <= old <= days[-1]


def _under_other_names(
    fresh: dict[int, tuple[Game, date | None]], others: list[ExistingGame], answers: Answers
) -> dict[int, ExistingGame]:
    """Existing games that differ only in some names, as when a sheet's heading is respelt."""
    by_totals: dict[tuple[int, ...], list[ExistingGame]] = {}
    for existing in others:
        totals = sorted(part.total for part in existing.summary.parts)
        by_totals.setdefault(tuple(totals), []).append(existing)
    same = {}
    for at, (game, when) in fresh.items() if others else ():
        scores = _summary(game).final_scores
        alike = by_totals.get(tuple(sorted(total for _, total in scores)), [])
        for existing in filter(partial(same_day, when), alike):
            if 0 < len({*scores} & {*existing.summary.final_scores}) < len(scores):
                same[at] = existing
                alike.remove(existing)
                break
    cause = ngettext(
        "Here already with the same date and totals, but another name: {count:,} game.",
        "Here already with the same date and totals, but another name: {count:,} games.",
        len(same),
    )
    return same if same and answers.to(RENAMED, cause, "", True) == "same" else {}


def _summary(game: Game) -> Summary:
    return summarise(Scorecard(game))


def _uids(games: list[SheetGame]) -> list[str]:
    """Each game's id. A result's includes its date, and a repeat in the file gets its own."""
    seen: Counter[str] = Counter()
    uids = []
    for game, day in games:
        scorecard = Scorecard(game)
        uid = (
            _digest(summarise(scorecard).final_scores, str(day))
            if game.result
            else fingerprint(scorecard)
        )
        seen[uid] += 1
        uids.append(uid if seen[uid] == 1 else _digest(uid, seen[uid]))
    return uids


def _digest(*parts: object) -> str:
    # Stored ids are hashes of exactly this text.
    return hashlib.sha256(" ".join(map(ascii, parts)).encode()).hexdigest()[:16]


class _Unmatched:
    """Existing games that no game of the sheet has been matched to yet."""

    def __init__(self, games: list[ExistingGame]) -> None:
        self._by_totals: dict[object, list[ExistingGame]] = {}
        for game in sorted(games, key=lambda game: (game.removed, game.uid)):
            self._by_totals.setdefault(game.summary.final_scores, []).append(game)

    def remaining(self) -> list[ExistingGame]:
        return [game for games in self._by_totals.values() for game in games if not game.removed]

    def take(self, game: Game, is_result_of: Callable[[ExistingGame], bool]) -> ExistingGame | None:
        """Remove and return a game with the same totals and the same hole scores.

        If either game has no hole scores, `is_result_of` decides in their place.
        """
        if not self._by_totals:
            return None
        summary = _summary(game)
        alike = self._by_totals.get(summary.final_scores, [])
        for known in alike:
            holes, known_holes = summary.hole_scores, known.summary.hole_scores
            if holes == known_holes if holes and known_holes else is_result_of(known):
                alike.remove(known)
                return known
        return None
