"""Counts that the table allowed once, and what becomes of them when the rules change."""

import re
from dataclasses import replace

from scorekeeper.golf.game.model import Adjustment, Game
from scorekeeper.golf.game.scorecard import Scorecard, ScoredHand

# Only its note tells a stored allowance from a penalty that happens to be the same size. One
# that was added to an earlier adjustment gives its own share in brackets.
_ALLOWANCE = re.compile(
    r"(?:^|\. )Counted −?\d+, allowed once(?: \((?P<share>[+−]\d+)\))?[^.]*",
)


def points_to_allow(scored: ScoredHand, counted: int) -> int:
    """The adjustment that brings the hand to this count, in place of any that it has."""
    earlier = scored.hand.adjustment
    return counted - scored.total + (earlier.points if earlier else 0)


def without_needless_allowances(before: Game, after: Game) -> Game:
    """`after`, less each allowance whose points its rules now give by themselves."""
    old, new = Scorecard(before).hands, Scorecard(after).hands
    hands = dict(after.hands)
    for cell, hand in after.hands.items():
        if hand.adjustment and cell in old and cell in new and old[cell].hand == hand:
            left = _remainder(hand.adjustment, new[cell].total - old[cell].total)
            hands[cell] = hand.model_copy(update={"adjustment": left})
    return replace(after, hands=hands)


def _remainder(adjustment: Adjustment, gained: int) -> Adjustment | None:
    note, left = adjustment.note, adjustment.points - gained
    for allowance in _ALLOWANCE.finditer(note) if gained else ():
        if not left:
            return None
        if allowance["share"] and int(allowance["share"].replace("−", "-")) == gained:
            rest = note[: allowance.start()] + note[allowance.end() :]
            return Adjustment(points=left, note=rest.removeprefix(". "))
    return adjustment
