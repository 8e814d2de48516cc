"""The rows and proportions of a table of scores. `partials/scores.html` draws it."""

from dataclasses import dataclass

from scorekeeper.golf.game.scorecard import Scorecard

_NINE = 9
# Equal columns share a small phone's width, unless that would break a name in mid-word.
_LETTERS_ACROSS, _NARROWEST_COLUMN = 25, 5


@dataclass(frozen=True)
class HoleRow:
    hole: int
    best: int | None
    """The lowest score, once the hole is complete."""
    nine: list[int | None] | None
    """After each half of 18 holes, every player's subtotal: None until that half has begun."""


@dataclass(frozen=True)
class ScoreLayout:
    rows: list[HoleRow]
    crowded: bool


def score_layout(scorecard: Scorecard) -> ScoreLayout:
    game, seats = scorecard.game, scorecard.players
    entered = max((hole for hole, _ in scorecard.hands), default=0)
    shown = scorecard.last_hole
    if game.rules.target and not game.length and not scorecard.finished:
        # A game to a target seldom runs to its last hole.
        shown = min(shown, max(_NINE, scorecard.hole, entered))
    letters = max(len(word) for seat in seats for word in seat.name.split())
    return ScoreLayout(
        rows=[_row(scorecard, hole, entered) for hole in range(1, shown + 1)],
        crowded=max(letters, _NARROWEST_COLUMN) * len(seats) > _LETTERS_ACROSS,
    )


def _row(scorecard: Scorecard, hole: int, entered: int) -> HoleRow:
    best = min(scorecard.scores(hole).values()) if hole in scorecard.complete else None
    if scorecard.last_hole != 2 * _NINE or hole % _NINE:
        return HoleRow(hole, best, None)
    holes = range(hole - _NINE + 1, hole + 1)
    begun = entered >= holes.start
    nine = [scorecard.subtotal(seat, holes) if begun else None for seat in scorecard.players]
    return HoleRow(hole, best, nine)
