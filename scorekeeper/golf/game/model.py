"""A game as the table entered it: rules, seats and hands, and no scores."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Self

from pydantic import (
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from scorekeeper.golf.days import EARLIEST, LATEST, Precision, When, when_of
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.adjustments import Adjustment, Allowance, from_old_note
from scorekeeper.golf.limits import (
    MAX_HOLES,
    MAX_PLAYERS,
    MAX_PLAYOFFS,
    MAX_SERIAL,
    MIN_PLAYERS,
    Colour,
    Hole,
    Serial,
    Total,
    between,
)
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import Name, stored_key
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.score import score_stored
from scorekeeper.golf.value import Value

Cell = tuple[int, int]
"""A hole and a seat number."""

NOBODY = 0
NO_HOLES = Message("This game is a result: only its final scores are known, and it has no holes.")
Uid = Annotated[StrictStr, Field(pattern="^[0-9a-f]{16}$")]
Knocker = Annotated[StrictInt, between(NOBODY, MAX_SERIAL, Message("The knocker’s seat"))]
Order = Annotated[tuple[Serial, ...], Field(max_length=MAX_PLAYERS)]
Teams = Annotated[tuple[Order, ...], Field(max_length=MAX_PLAYERS)]
Playoffs = Annotated[tuple[Order, ...], Field(max_length=MAX_PLAYOFFS)]
Dealt = Annotated[tuple[Serial, ...], Field(max_length=MAX_HOLES)]


class Hand(Value):
    """Cards in their notation, a total that was added up at the table, or a hole sat out."""

    cards: Annotated[StrictStr, Field(max_length=300)] | None = None
    total: Total | None = None
    adjustment: Adjustment | None = None
    sat_out: StrictBool = False

    @model_validator(mode="after")
    def _check_one_form(self) -> Self:
        if self.sat_out:
            if (self.cards, self.total, self.adjustment) != (None, None, None):
                raise GolfError(Message("A hole sat out has no cards, total or adjustment."))
        elif (self.cards is None) == (self.total is None):
            raise GolfError(
                Message("A hand is either its “cards” or a “total”. Give one of the two.")
            )
        return self

    @field_validator("adjustment")
    @classmethod
    def _read_old_note(cls, given: Adjustment | None, info: ValidationInfo) -> Adjustment | None:
        return given and from_old_note(given, info.data.get("cards") or str(info.data.get("total")))

    @property
    def text(self) -> str:
        return self.cards or str(self.total)

    @property
    def allowance(self) -> Allowance | None:
        return self.adjustment.allowance if self.adjustment else None

    def without_allowance(self) -> Self:
        if not (self.adjustment and self.allowance):
            return self
        return self.model_copy(update={"adjustment": self.adjustment.without_allowance()})


class Seat(Value):
    number: Serial
    name: Name
    player: Uid | None = None
    """The id of the group's player, once stored. The name and colour are read from that player."""
    colour: Colour | None = None
    first_hole: Hole = 1
    last_hole: Hole | None = None
    start: Total = 0
    starts_level: StrictBool = False
    """If true, `start` is ignored and they start on the highest total before their first hole."""
    total: Total | None = None
    """The final score, in a game that is only a result."""

    def plays(self, hole: int) -> bool:
        return self.first_hole <= hole <= (self.last_hole or hole)

    def left_before(self, hole: int) -> bool:
        return (self.last_hole or hole) < hole


@dataclass(frozen=True)
class Game:
    rules: Rules
    seats: dict[int, Seat]
    order: tuple[int, ...] = ()
    """Seat numbers round the table. Seats that it leaves out follow, by number."""
    first_dealer: int = 1
    hands: dict[Cell, Hand] = field(default_factory=dict)
    knockers: dict[int, int] = field(default_factory=dict)
    """By hole, the seat that knocked or NOBODY. A hole is absent until someone says who did."""
    length: int | None = None
    """Set when the table plays on or stops early. It overrules `holes` and `target`."""
    next_rules: Rules | None = None
    """What the table has agreed to play from the next game."""
    rule_set: str | None = None
    """The id of the group's saved rule set that its rules were taken from."""
    removed: bool = False
    teams: tuple[tuple[int, ...], ...] = ()
    playoffs: tuple[tuple[int, ...], ...] = ()
    """The seats in each playoff. Playoffs are numbered on from `holes`, so they need a `length`."""
    dealt: tuple[int, ...] = ()
    """The dealer of each hole up to the last change of seating."""
    started_at: datetime | None = None
    """None only until the game is stored."""
    date_precision: Precision = "time"
    title: str = ""
    note: str = ""
    result: bool = False
    """Only its final scores are known. It has no holes, and each seat has a `total`."""
    imported: bool = False
    """It came from a sheet or was added as a result, so may not be how the group plays now."""

    @property
    def date(self) -> When:
        return self.started_at and when_of(self.started_at, self.date_precision)

    @property
    def holes(self) -> int:
        return 0 if self.result else self.length or self.rules.holes

    @property
    def all_holes(self) -> int:
        """The number of holes, counting every playoff, even one that a correction made needless."""
        return self.holes + len(self.playoffs)

    @property
    def players(self) -> list[Seat]:
        """The seats in table order."""
        numbers = dict.fromkeys((*self.order, *sorted(self.seats)))
        return [self.seats[number] for number in numbers if number in self.seats]

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise GolfError(Message("This game has no seat {number}.", number=number))
        return self.seats[number]

    def last_entered(self, seat: int) -> int:
        """The last hole on which this seat has a hand, or 0."""
        return max((hole for hole, other in self.hands if other == seat), default=0)

    def plays(self, hole: int, seat: int) -> bool:
        if seat not in self.seats or hole > self.all_holes:
            return False
        if hole > self.holes:
            return seat in self.playoffs[hole - self.holes - 1]
        return self.seats[seat].plays(hole)

    def sat_out(self, hole: int, seat: int) -> bool:
        return (hole, seat) in self.hands and self.hands[hole, seat].sat_out

    def knocker_among(self, hole: int, cells: list[Cell]) -> int | None:
        """The index of the knocker's cell, if it is one of these."""
        knocked = hole, self.knockers.get(hole, NOBODY)
        return cells.index(knocked) if knocked in cells else None

    def check_hole(self, hole: int) -> None:
        if self.result:
            raise GolfError(NO_HOLES)
        if not 1 <= hole <= self.all_holes:
            raise GolfError(
                Message(
                    "There is no hole {hole}: this game has {holes}.",
                    hole=hole,
                    holes=self.all_holes,
                )
            )

    def check_cell(self, hole: int, seat: int) -> None:
        self.check_hole(hole)
        name = self.seat(seat).name
        if not self.plays(hole, seat):
            raise GolfError(Message("{name} is not playing hole {hole}.", name=name, hole=hole))


def misfit(game: Game, hole: int, seat: int, cause: GolfError | Message) -> GolfError:
    if seat not in game.seats:
        return GolfError(
            Message("A hand on hole {hole} would not fit. {cause}", hole=hole, cause=cause)
        )
    return GolfError(
        Message(
            "{name}’s hand on hole {hole} would not fit. {cause}",
            name=game.seats[seat].name,
            hole=hole,
            cause=cause,
        )
    )


def check_game(game: Game) -> None:
    """Refuse a game that could not be scored. Every change and every import passes here."""
    if game.started_at and not EARLIEST <= game.started_at < LATEST:
        raise GolfError(
            Message(
                "Its date must be from {first} to {last}.",
                first=EARLIEST.year,
                last=LATEST.year - 1,
            )
        )
    if game.result:
        _check_result(game)
    if any((seat.total is None) == game.result for seat in game.seats.values()):
        raise GolfError(
            Message("Each seat of a result has a “total”, and no seat of any other game.")
        )
    _check_seats(game)
    _check_teams(game)
    _check_playoffs(game)
    for (hole, seat), hand in game.hands.items():
        try:
            game.check_cell(hole, seat)
            if hand.cards is not None:
                score_stored(hand.cards, game.rules)
        except GolfError as error:
            raise misfit(game, hole, seat, error) from None
    _check_sitting_out(game)
    for hole, seat in game.knockers.items():
        game.check_hole(hole)
        if seat != NOBODY:
            game.check_cell(hole, seat)
        if game.sat_out(hole, seat):
            raise GolfError(
                Message(
                    "{name} sat out hole {hole}, so cannot knock.",
                    name=game.seats[seat].name,
                    hole=hole,
                )
            )


def check_distinct(names: Iterable[str], key: Callable[[str], str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if first := seen.get(key(name)):
            raise GolfError(
                Message(
                    "Two players are both called {name}. Add an initial to tell them apart.",
                    name=first,
                )
            )
        seen[key(name)] = name


def _check_result(game: Game) -> None:
    part_time = any(s.first_hole > 1 or s.last_hole or s.start for s in game.seats.values())
    if game.hands or game.knockers or game.length or game.playoffs or part_time:
        raise GolfError(NO_HOLES)


def _check_seats(game: Game) -> None:
    seats = game.seats.values()
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise GolfError(
            Message(
                "A game needs {least} to {most} players, not {found}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                found=len(seats),
            )
        )
    check_distinct((seat.name for seat in seats), stored_key)
    for seat in seats:
        if seat.last_hole and seat.last_hole < seat.first_hole:
            raise GolfError(
                Message(
                    "{name} cannot leave before joining at hole {hole}.",
                    name=seat.name,
                    hole=seat.first_hole,
                )
            )
    for hole in sorted({1, *(seat.last_hole + 1 for seat in seats if seat.last_hole)}):
        if hole <= game.holes and sum(seat.plays(hole) for seat in seats) < MIN_PLAYERS:
            raise GolfError(Message("Hole {hole} would have fewer than two players.", hole=hole))


def _check_teams(game: Game) -> None:
    if not game.teams:
        return
    if sorted(seat for team in game.teams for seat in team) != sorted(game.seats):
        raise GolfError(Message("Every player must be in exactly one team."))
    sizes = {len(team) for team in game.teams}
    if len(game.teams) < 2 or min(sizes) < 2:
        raise GolfError(Message("There must be at least two teams, each of two or more players."))
    if len(sizes) > 1:
        raise GolfError(Message("Teams must be the same size."))
    # A team that played fewer hands would win by it.
    if any(seat.first_hole > 1 or seat.last_hole for seat in game.seats.values()):
        raise GolfError(Message("Nobody joins or leaves a team game. Sit out the holes instead."))


def _check_playoffs(game: Game) -> None:
    if game.playoffs and not game.length:
        raise GolfError(Message("A game with a playoff must keep its length."))
    for seats in game.playoffs:
        if not MIN_PLAYERS <= len(seats) == len(game.seats.keys() & seats):
            raise GolfError(Message("A playoff needs two or more of the game’s players."))


def _check_sitting_out(game: Game) -> None:
    sitting = Counter(hole for (hole, _), hand in game.hands.items() if hand.sat_out)
    for hole, count in sitting.items():
        if hole > game.holes:
            raise GolfError(Message("Nobody can sit out a playoff."))
        if sum(seat.plays(hole) for seat in game.seats.values()) - count < MIN_PLAYERS:
            raise GolfError(Message("At least two must play hole {hole}.", hole=hole))
