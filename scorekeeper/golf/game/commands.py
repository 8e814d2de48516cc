"""Commands: changes that say what their author saw, since they may arrive much later.

A command conflicts if the game now holds neither what was seen nor what is wanted. Phones send
them, and the REST writes that name a version are translated into them.
`static/js/golf/commands.js` applies the same commands optimistically on the phone.
"""

from dataclasses import replace
from typing import Annotated, Literal, assert_never

from pydantic import Field, StrictBool

from scorekeeper.golf.errors import ConflictError, GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.conflicts import is_conflict
from scorekeeper.golf.game.document import FAIL_FAST, PlacedHand
from scorekeeper.golf.game.model import Game, Hand, Knocker, Order
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import AnyHole, Decks, Hole, Serial
from scorekeeper.golf.messages import Message
from scorekeeper.golf.value import Value


class SeenCell(Value):
    hole: AnyHole
    seat: Serial
    saw: Hand | None


class HandCommand(SeenCell):
    kind: Literal["hand"]
    hand: Hand | None
    playoff: StrictBool | None = None
    """Whether its hole was a playoff. The same number may since have become an ordinary hole."""


class MoveCommand(Value):
    kind: Literal["move"]
    source: SeenCell = Field(alias="from")
    to: SeenCell


class KnockCommand(Value):
    kind: Literal["knock"]
    hole: AnyHole
    seat: Knocker
    saw: Knocker | None


class LengthCommand(Value):
    kind: Literal["length"]
    length: Hole | None
    saw: Hole | None
    clears: Annotated[list[PlacedHand], FAIL_FAST]
    """The hands that its author agreed to lose: those of later holes and of any playoffs."""


class DecksCommand(Value):
    kind: Literal["decks"]
    decks: Decks


class PlayoffCommand(Value):
    kind: Literal["playoff"]
    hole: AnyHole
    seats: Order
    """Empty to take back a playoff that nobody has played."""


Command = Annotated[
    HandCommand | MoveCommand | KnockCommand | LengthCommand | DecksCommand | PlayoffCommand,
    Field(discriminator="kind"),
]


def apply(game: Game, command: Command) -> Game:
    match command:
        case HandCommand():
            _check_kind_of_hole(game, command)
            return _put_hands(game, (command, command.hand))
        case MoveCommand(source=source, to=to):
            return _put_hands(game, (source, to.saw), (to, source.saw))
        case KnockCommand():
            if is_conflict(game.knockers.get(command.hole), saw=command.saw, wants=command.seat):
                raise ConflictError(
                    Message("Someone else has said who knocked on hole {hole}.", hole=command.hole)
                )
            return moves.set_knocker(game, command.hole, command.seat)
        case LengthCommand():
            return _set_length(game, command)
        case DecksCommand():
            return moves.set_decks(game, command.decks)
        case PlayoffCommand():
            return _play_off(game, command) if command.seats else _call_off(game, command.hole)
        case _:
            assert_never(command)


def _check_kind_of_hole(game: Game, command: HandCommand) -> None:
    is_playoff = command.hole > game.holes
    if command.hole <= game.all_holes and command.playoff is (not is_playoff):
        if is_playoff:
            raise GolfError(Message("Hole {hole} is now a playoff.", hole=command.hole))
        raise GolfError(
            Message("Hole {hole} is now an ordinary hole, not a playoff.", hole=command.hole)
        )


def _put_hands(game: Game, *wanted: tuple[SeenCell, Hand | None]) -> Game:
    changed = game
    for cell, hand in wanted:
        changed = moves.put_hand(changed, cell.hole, cell.seat, hand)
    if changed is game:
        return game
    for cell, _ in wanted:
        if not moves.holds(game, (cell.hole, cell.seat), cell.saw):
            name = game.seats[cell.seat].name
            raise ConflictError(
                Message(
                    "Someone else has just changed {name}’s hand on hole {hole}.",
                    name=name,
                    hole=cell.hole,
                )
            )
    return changed


def _set_length(game: Game, command: LengthCommand) -> Game:
    changed = moves.set_length(game, command.length)
    seen = {(hand.hole, hand.seat): hand.unplaced for hand in command.clears}
    lost = game.hands.keys() - changed.hands.keys()
    if not all(moves.holds(game, cell, seen.get(cell)) for cell in lost):
        raise ConflictError(Message("Play has gone on, and a shorter game would lose those hands."))
    if is_conflict(game.length, saw=command.saw, wants=command.length):
        raise ConflictError(Message("Someone else has changed the length of the game."))
    return changed


def _play_off(game: Game, command: PlayoffCommand) -> Game:
    seats = tuple(sorted(command.seats))
    if (command.hole, seats) in enumerate(game.playoffs, game.holes + 1):
        return game
    if Scorecard(game).tied:
        changed = moves.play_off(game)
        if (changed.all_holes, changed.playoffs[-1]) == (command.hole, seats):
            return changed
    raise ConflictError(
        Message("The scores have changed, and that is no longer the tie for first place.")
    )


def _call_off(game: Game, hole: int) -> Game:
    if not game.holes < hole <= game.all_holes:
        return game
    if hole < game.all_holes or any(entered == hole for entered, _ in game.hands):
        raise ConflictError(Message("Someone has played that playoff already."))
    game = moves.drop_stray_knocks(replace(game, playoffs=game.playoffs[:-1]))
    # Starting the playoff set `length`. Unset it if the rules end the game on that hole anyway.
    free = replace(game, length=None)
    by_rules = not game.playoffs and game.holes <= free.holes
    return free if by_rules and Scorecard(free).regular_holes == game.holes else game
