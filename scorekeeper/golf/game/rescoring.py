"""What other rules would do to a game."""

from typing import NamedTuple

from scorekeeper.golf.game.model import Cell
from scorekeeper.golf.game.scorecard import Scorecard, Standing


class Shift(NamedTuple):
    before: Standing
    after: Standing

    @property
    def points(self) -> int:
        return self.after.total - self.before.total


def shifts(before: Scorecard, after: Scorecard) -> list[Shift]:
    return [Shift(*pair) for pair in zip(before.standings, after.standings, strict=True)]


def adjusted_and_rescored(before: Scorecard, after: Scorecard) -> list[Cell]:
    """Hands whose adjustment may have stood in for the new rule, and so would count twice."""
    return sorted(
        cell
        for cell, scored in before.hands.items()
        if scored.hand.adjustment and scored.own != after.hands[cell].own
    )
