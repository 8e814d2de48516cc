"""The limits on what a game may hold, and pydantic types whose errors state those limits."""

from typing import Annotated

from pydantic import AfterValidator, StrictInt

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.messages import Message

MIN_PLAYERS, MAX_PLAYERS = 2, 12
MAX_HOLES = 36
MAX_PLAYOFFS = 9
MAX_DECKS = 4
COLOURS = 12
MAX_NAME = 40
MAX_TITLE = 60
MAX_NOTE = 200
MAX_POINTS = 100
MAX_TOTAL = 999
MAX_SERIAL = 1_000_000


def between(low: int, high: int, what: Message) -> AfterValidator:
    def check(value: int) -> int:
        if not low <= value <= high:
            span = {"lowest": str(low).replace("-", "−"), "highest": high}
            raise GolfError(
                Message("{what} must be from {lowest} to {highest:,}.", what=what, **span)
            )
        return value

    return AfterValidator(check)


Points = Annotated[StrictInt, between(-MAX_POINTS, MAX_POINTS, Message("Card values and bonuses"))]
Total = Annotated[StrictInt, between(-MAX_TOTAL, MAX_TOTAL, Message("Totals and adjustments"))]
Hole = Annotated[StrictInt, between(1, MAX_HOLES, Message("Holes"))]
AnyHole = Annotated[
    StrictInt, between(1, MAX_HOLES + MAX_PLAYOFFS, Message("Holes, with playoffs,"))
]
Decks = Annotated[StrictInt, between(1, MAX_DECKS, Message("The number of decks"))]
Colour = Annotated[StrictInt, between(0, COLOURS - 1, Message("A colour"))]
Serial = Annotated[StrictInt, between(1, MAX_SERIAL, Message("Seat, version and change numbers"))]
