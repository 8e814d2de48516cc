"""Points that the table adds to one hand: a bonus or penalty, and a count that it allowed once."""

import re
from typing import Annotated

from pydantic import Field, StrictInt, StrictStr

from scorekeeper.golf.limits import MAX_TOTAL, Total, between
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import Note
from scorekeeper.golf.value import Value

# How releases before 1.2 wrote an allowance. After an earlier adjustment, its points are in
# brackets.
_OLD_NOTE = re.compile(
    r"(?:^|\. )Counted (?P<counted>−?\d{1,3}), allowed once"
    r"(?: \((?P<points>[+−]\d{1,3})\))?(?P<reason>[^.]*)"
)


class Allowance(Value):
    """The table let a hand score what a player `counted`, which adds `points` to it."""

    counted: Total
    points: Annotated[StrictInt, between(-2 * MAX_TOTAL, 2 * MAX_TOTAL, Message("An allowance"))]
    hand: Annotated[StrictStr, Field(max_length=300)]
    """The cards or typed total that it was allowed for. It lapses with any others."""
    reason: Note = ""
    """The reason that the note gave, in an allowance from before release 1.2."""


class Adjustment(Value):
    points: Total
    """The whole adjustment, including the points of any allowance."""
    note: Note = ""
    allowance: Allowance | None = None

    @property
    def own_points(self) -> int:
        return self.points - (self.allowance.points if self.allowance else 0)

    def without_allowance(self) -> "Adjustment | None":
        if not self.own_points:
            return None
        points = max(-MAX_TOTAL, min(self.own_points, MAX_TOTAL))
        return Adjustment(points=points, note=self.note, allowance=None)


def from_old_note(adjustment: Adjustment, hand: str) -> Adjustment:
    """Translates an adjustment that was written before it had the field `allowance`."""
    found = list(_OLD_NOTE.finditer(adjustment.note))
    if "allowance" in adjustment.model_fields_set or not found:
        return adjustment
    shares = [_number(each["points"]) for each in found if each["points"]]
    note = _OLD_NOTE.sub("", adjustment.note).removeprefix(". ")
    if note and len(shares) < len(found):
        # Release 1.0 did not record how many points were an earlier penalty. Keep them all as a
        # plain adjustment, or the penalty would lapse with the allowance.
        return adjustment
    allowance = Allowance(
        counted=_number(found[-1]["counted"]),
        points=sum(shares) if len(shares) == len(found) else adjustment.points,
        hand=hand,
        reason=found[-1]["reason"].removeprefix(", "),
    )
    return Adjustment(points=adjustment.points, note=note, allowance=allowance)


def _number(text: str) -> int:
    return int(text.replace("−", "-"))
