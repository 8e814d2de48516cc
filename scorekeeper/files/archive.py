"""The JSON file: whole games with their history, and no keys."""

from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, Field, StrictBool, StrictStr

from scorekeeper.files.truncation import is_cut_short
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.differences import Change, Order
from scorekeeper.golf.game.model import Game, Hand, Knocker, Seat, check_game
from scorekeeper.golf.limits import Hole, Serial
from scorekeeper.golf.names import Name
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.value import Value
from scorekeeper.store.games import Archived
from scorekeeper.store.keys import GAME_PATTERN

FORMAT, VERSION = "golf-scorekeeper", 1
EARLIEST, LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)

# A hostile file could otherwise make pydantic describe millions of faults.
_Listed = Field(fail_fast=True)


class _PlacedHand(Hand):
    hole: Hole
    seat: Serial


class _Knock(Value):
    hole: Hole
    seat: Knocker


class _Game(Value):
    id: Annotated[StrictStr, Field(pattern=f"^{GAME_PATTERN}$")]
    started_at: AwareDatetime
    rules: Rules
    next_rules: Rules | None = None
    seats: Annotated[list[Seat], _Listed]
    order: Order = ()
    first_dealer: Serial = 1
    length: Hole | None = None
    removed: StrictBool = False
    hands: Annotated[list[_PlacedHand], _Listed]
    knockers: Annotated[list[_Knock], _Listed]
    history: Annotated[list[Change], _Listed]


class _File(Value):
    format: Literal["golf-scorekeeper"]
    version: Literal[1]
    group: Name
    games: Annotated[list[_Game], _Listed]


class _Label(BaseModel):
    format: Any = None
    version: Any = None


def write_archive(group: str, games: list[Archived]) -> bytes:
    file = _File(format="golf-scorekeeper", version=1, group=group, games=[*map(_written, games)])
    return file.model_dump_json().encode()


def read_archive(data: bytes | str) -> tuple[str, list[Archived]]:
    """The group's name and its games."""
    _check_label(data)
    with plain_errors():
        file = _File.model_validate_json(data)
    if not file.games:
        raise GolfError("This file holds no games.")
    if len({game.id for game in file.games}) < len(file.games):
        raise GolfError("This file holds the same game twice.")
    games = []
    for number, game in enumerate(file.games, 1):
        try:
            games.append(_read(game))
        except GolfError as error:
            raise GolfError(f"Game {number} of this file is damaged. {error}") from None
    return file.group, games


def _check_label(data: bytes | str) -> None:
    try:
        with plain_errors():
            label = _Label.model_validate_json(data)
    except GolfError as error:
        if is_cut_short(data if isinstance(data, str) else data.decode(errors="replace")):
            raise GolfError("This file is cut short. Export or copy it again.") from None
        raise GolfError(f"This file cannot be read. {error}") from None
    if label.format != FORMAT:
        raise GolfError("This JSON file was not exported by this scorekeeper.")
    if isinstance(label.version, int) and label.version > VERSION:
        raise GolfError("This file is from a newer version of the scorekeeper. Upgrade to open it.")


def _written(archived: Archived) -> _Game:
    game = archived.game
    return _Game(
        id=archived.uid,
        started_at=archived.started_at,
        rules=game.rules,
        next_rules=game.next_rules,
        seats=[game.seats[number] for number in sorted(game.seats)],
        order=game.order,
        first_dealer=game.first_dealer,
        length=game.length,
        removed=game.removed,
        hands=[
            _PlacedHand(hole=hole, seat=seat, **dict(game.hands[hole, seat]))
            for hole, seat in sorted(game.hands)
        ],
        knockers=[_Knock(hole=hole, seat=seat) for hole, seat in sorted(game.knockers.items())],
        history=list(archived.history),
    )


def _read(written: _Game) -> Archived:
    game = Game(
        rules=written.rules,
        seats={seat.number: seat for seat in written.seats},
        order=written.order,
        first_dealer=written.first_dealer,
        hands={
            (hand.hole, hand.seat): Hand(
                cards=hand.cards, total=hand.total, adjustment=hand.adjustment
            )
            for hand in written.hands
        },
        knockers={knock.hole: knock.seat for knock in written.knockers},
        length=written.length,
        next_rules=written.next_rules,
        removed=written.removed,
    )
    if any(
        len(getattr(game, p)) < len(getattr(written, p)) for p in ("seats", "hands", "knockers")
    ):
        raise GolfError("It lists a seat, a hand or a knock twice.")
    if any(first.revision >= second.revision for first, second in pairwise(written.history)):
        raise GolfError("Its history is out of order.")
    times = (written.started_at, *(change.at for change in written.history))
    if not all(EARLIEST <= time < LATEST for time in times):
        raise GolfError(f"Its dates must be from {EARLIEST.year} to {LATEST.year - 1}.")
    check_game(game)
    return Archived(written.id, written.started_at, game, tuple(written.history))
