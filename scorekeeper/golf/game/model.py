"""A game as the table entered it: rules, seats and hands, and no scores."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, StrictInt, StrictStr, model_validator

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import (
    MAX_PLAYERS,
    MAX_SERIAL,
    MIN_PLAYERS,
    Hole,
    Serial,
    Total,
    between,
)
from scorekeeper.golf.names import Name, Note, name_key
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.score import score_stored
from scorekeeper.golf.value import Value

Cell = tuple[int, int]
"""A hole and a seat number."""

NOBODY = 0
Knocker = Annotated[StrictInt, between(NOBODY, MAX_SERIAL, "The knocker’s seat")]
Order = Annotated[tuple[Serial, ...], Field(max_length=MAX_PLAYERS)]


class Adjustment(Value):
    points: Total
    note: Note = ""


class Hand(Value):
    """Cards in their notation, or a total that was added up at the table."""

    cards: Annotated[StrictStr, Field(max_length=300)] | None = None
    total: Total | None = None
    adjustment: Adjustment | None = None

    @model_validator(mode="after")
    def _check_one_form(self) -> Self:
        if (self.cards is None) == (self.total is None):
            raise GolfError("A hand is either its “cards” or a “total”. Give one of the two.")
        return self


class Seat(Value):
    number: Serial
    name: Name
    first_hole: Hole = 1
    last_hole: Hole | None = None
    start: Total = 0

    def plays(self, hole: int) -> bool:
        return self.first_hole <= hole <= (self.last_hole or hole)


@dataclass(frozen=True)
class Game:
    rules: Rules
    seats: dict[int, Seat]
    order: tuple[int, ...] = ()
    """Seat numbers round the table. Seats that it leaves out follow, by number."""
    first_dealer: int = 1
    hands: dict[Cell, Hand] = field(default_factory=dict)
    knockers: dict[int, int] = field(default_factory=dict)
    """A seat or NOBODY, for each hole on which the table has answered."""
    length: int | None = None
    """Set when the table plays on or stops early. It overrules `holes` and `target`."""
    next_rules: Rules | None = None
    """What the table has agreed to play from the next game."""
    removed: bool = False

    @property
    def holes(self) -> int:
        return self.length or self.rules.holes

    @property
    def players(self) -> list[Seat]:
        """The seats in table order."""
        numbers = dict.fromkeys((*self.order, *sorted(self.seats)))
        return [self.seats[number] for number in numbers if number in self.seats]

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise GolfError(f"This game has no seat {number}.")
        return self.seats[number]

    def last_entered(self, seat: int) -> int:
        """The last hole on which this seat has a hand, or 0."""
        return max((hole for hole, other in self.hands if other == seat), default=0)

    def check_hole(self, hole: int) -> None:
        if not 1 <= hole <= self.holes:
            raise GolfError(f"There is no hole {hole}: this game has {self.holes}.")

    def check_cell(self, hole: int, seat: int) -> None:
        self.check_hole(hole)
        if not self.seat(seat).plays(hole):
            raise GolfError(f"{self.seats[seat].name} is not playing hole {hole}.")


def check_game(game: Game) -> None:
    """Refuse a game that could not be scored. Every change and every import passes here."""
    _check_seats(game)
    for (hole, seat), hand in game.hands.items():
        try:
            game.check_cell(hole, seat)
            if hand.cards is not None:
                score_stored(hand.cards, game.rules)
        except GolfError as error:
            whose = f"{game.seats[seat].name}’s hand" if seat in game.seats else "A hand"
            raise GolfError(f"{whose} on hole {hole} would not fit. {error}") from None
    for hole, seat in game.knockers.items():
        game.check_hole(hole)
        if seat != NOBODY:
            game.check_cell(hole, seat)


def _check_seats(game: Game) -> None:
    seats = game.seats.values()
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise GolfError(f"A game needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(seats)}.")
    names: dict[str, Seat] = {}
    for seat in seats:
        if (first := names.setdefault(name_key(seat.name), seat)) is not seat:
            raise GolfError(
                f"Two players are both called {first.name}. Add an initial to tell them apart."
            )
        if seat.last_hole and seat.last_hole < seat.first_hole:
            raise GolfError(f"{seat.name} cannot leave before joining at hole {seat.first_hole}.")
    for hole in sorted({1, *(seat.last_hole + 1 for seat in seats if seat.last_hole)}):
        if hole <= game.holes and sum(seat.plays(hole) for seat in seats) < MIN_PLAYERS:
            raise GolfError(f"Hole {hole} would have fewer than two players.")
