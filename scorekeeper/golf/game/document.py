"""A game as plain data: the one form in which it is stored, exported and sent."""

from dataclasses import fields
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, Field, StrictBool

from scorekeeper.golf.days import Precision
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import (
    Dealt,
    Game,
    Hand,
    Knocker,
    Order,
    Playoffs,
    Seat,
    Teams,
    Uid,
)
from scorekeeper.golf.limits import AnyHole, Hole, Serial
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import Note, Title
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.value import Value

# A hostile file could otherwise make pydantic describe millions of faults.
FAIL_FAST = Field(fail_fast=True)


class PlacedHand(Hand):
    hole: AnyHole
    seat: Serial

    @property
    def unplaced(self) -> Hand:
        return Hand(**_named(self, _HAND_FIELDS))


class PlacedKnock(Value):
    hole: AnyHole
    seat: Knocker


class GameDocument(Value):
    """The fields of `Game`, with its dictionaries as sorted lists."""

    rules: Rules
    next_rules: Rules | None = None
    rule_set: Uid | None = None
    seats: Annotated[list[Seat], FAIL_FAST]
    order: Order = ()
    first_dealer: Serial = 1
    length: Hole | None = None
    removed: StrictBool = False
    teams: Teams = ()
    playoffs: Playoffs = ()
    dealt: Dealt = ()
    started_at: AwareDatetime | None = None
    date_precision: Precision = "time"
    title: Title = ""
    note: Note = ""
    result: StrictBool = False
    imported: StrictBool = False
    hands: Annotated[list[PlacedHand], FAIL_FAST]
    knockers: Annotated[list[PlacedKnock], FAIL_FAST]

    @classmethod
    def of(cls, game: Game) -> Self:
        lists = {
            "seats": [game.seats[number] for number in sorted(game.seats)],
            "hands": [
                PlacedHand(hole=hole, seat=seat, **_named(game.hands[hole, seat], _HAND_FIELDS))
                for hole, seat in sorted(game.hands)
            ],
            "knockers": [
                PlacedKnock(hole=hole, seat=seat) for hole, seat in sorted(game.knockers.items())
            ],
        }
        return cls.model_validate(_named(game, _GAME_FIELDS) | lists)

    def to_game(self) -> Game:
        """This does not call `check_game`, which a game from outside must still pass."""
        keyed: dict[str, Any] = {
            "seats": {seat.number: seat for seat in self.seats},
            "hands": {(hand.hole, hand.seat): hand.unplaced for hand in self.hands},
            "knockers": {knock.hole: knock.seat for knock in self.knockers},
        }
        if any(len(keyed[name]) < len(getattr(self, name)) for name in keyed):
            raise GolfError(Message("It lists a seat, a hand or a knock twice."))
        return Game(**_named(self, _GAME_FIELDS) | keyed)


_GAME_FIELDS = tuple(field.name for field in fields(Game))
_HAND_FIELDS = tuple(Hand.model_fields)


def _named(value: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(value, name) for name in names}
