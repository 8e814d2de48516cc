"""Finds the games that a sheet has corrected since it was last imported."""

from collections import Counter
from datetime import date, datetime
from typing import NamedTuple

from scorekeeper.files.sheets.questions import Answers, Question
from scorekeeper.golf.days import noon_utc
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.names import name_key
from scorekeeper.golf.summary import Summary, summarise
from scorekeeper.store.summaries import ExistingGame
from scorekeeper.text.language import _, lazy, ngettext

CORRECTED = Question(
    "corrected",
    lazy("Are they the same games?"),
    {"same": lazy("Yes, correct them"), "new": lazy("No, add them")},
)
_MOST_DESCRIBED = 5


class Correction(NamedTuple):
    wrong: ExistingGame
    has_same_players: bool


def corrected(
    fresh: dict[int, tuple[Game, date | None]],
    others: list[ExistingGame],
    is_known_sheet: bool,
    answers: Answers,
) -> dict[int, Correction]:
    """The existing game of the same day that each fresh one nearly is, if the answer is so."""
    by_mark: dict[object, list[ExistingGame]] = {}
    for existing in others:
        for mark in _marks(existing.summary):
            by_mark.setdefault(mark, []).append(existing)
    same, changes, taken, is_sure = {}, [], set(), False
    for at, (game, when) in fresh.items() if others else ():
        # One equal total is often chance, unless the day or the rest of the sheet agrees.
        if not (when or is_known_sheet or not game.result):
            continue
        new = summarise(Scorecard(game))
        alike = [
            old for mark in _marks(new) for old in by_mark.get(mark, ()) if same_day(when, old)
        ]
        shared = Counter(old.uid for old in alike if old.uid not in taken)
        near = (old for old in alike if _is_near(old.summary, new, shared[old.uid], is_known_sheet))
        if old := next(near, None):
            same[at] = Correction(old, _names(old.summary) == _names(new))
            taken.add(old.uid)
            changes.append(_change(old.summary, new, when))
            is_sure |= is_known_sheet or not game.result or (bool(when) and len(same) > 1)
    described = "; ".join(changes[:_MOST_DESCRIBED]) + "; …" * (len(changes) > _MOST_DESCRIBED)
    cause = ngettext(
        "Here already, but with other scores: {count:,} game ({changes}).",
        "Here already, but with other scores: {count:,} games ({changes}).",
        len(same),
        changes=described,
    )
    return same if same and answers.to(CORRECTED, cause, "", not is_sure) == "same" else {}


def _names(summary: Summary) -> set[str]:
    return {name for name, _ in summary.final_scores}


def same_day(sheet: date | None, known: ExistingGame) -> bool:
    if not (existing := known.when) or not sheet:
        return existing is sheet
    # The sheet may have been kept in another time zone, so allow a day each side of noon.
    if isinstance(existing, datetime):
        return abs(existing - noon_utc(sheet)).days < 1
    return existing == sheet


def _marks(summary: Summary) -> list[object]:
    return [(name_key(part.name), part.total, part.digest) for part in summary.parts]


def _is_near(old: Summary, new: Summary, shared: int, is_known_sheet: bool) -> bool:
    """Some of the same players score the same, or one game is the other with players left out."""
    if _names(old) == _names(new):
        return shared > 0 if is_known_sheet else 2 * shared >= len(new.parts)
    return shared == min(len(old.parts), len(new.parts))


def _change(old: Summary, new: Summary, when: date | None) -> str:
    names = {name_key(part.name): part.name for part in (*old.parts, *new.parts)}
    was, now = dict(old.final_scores), dict(new.final_scores)
    changed = [key for key in names if was.get(key) != now.get(key)]
    absent = _("absent")
    parts = [f"{names[k]} {was.get(k, absent)} → {now.get(k, absent)}" for k in changed]
    return _("{day}: {changes}", day=when or _("no date"), changes=parts or _("the same totals"))
