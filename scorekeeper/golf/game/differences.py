"""The diff between two states of a game, for its history and for undo."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, get_args

from pydantic import AwareDatetime, Field, StrictBool, model_validator

from scorekeeper.golf.days import EARLIEST, LATEST
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.conflicts import is_conflict
from scorekeeper.golf.game.model import Dealt, Game, Hand, Knocker, Order, Playoffs, Seat, Uid
from scorekeeper.golf.limits import AnyHole, Hole, Serial
from scorekeeper.golf.messages import Message
from scorekeeper.golf.names import Name, Note, Title
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.value import Value

K = TypeVar("K")
T = TypeVar("T")


class _Edit(Value, Generic[T]):
    before: T
    after: T


class HandEdit(_Edit[Hand | None]):
    part: Literal["hand"] = "hand"
    hole: AnyHole
    seat: Serial


class KnockEdit(_Edit[Knocker | None]):
    part: Literal["knocker"] = "knocker"
    hole: AnyHole


class SeatEdit(_Edit[Seat | None]):
    part: Literal["seat"] = "seat"
    seat: Serial

    @model_validator(mode="after")
    def _check_one_seat(self) -> Self:
        if {seat.number for seat in (self.before, self.after) if seat} != {self.seat}:
            raise GolfError(
                Message("A change to seat {seat} describes another seat.", seat=self.seat)
            )
        return self


class RulesEdit(_Edit[Rules]):
    part: Literal["rules"] = "rules"


class NextRulesEdit(_Edit[Rules | None]):
    part: Literal["next_rules"] = "next_rules"


class RuleSetEdit(_Edit[Uid | None]):
    part: Literal["rule_set"] = "rule_set"


class OrderEdit(_Edit[Order]):
    part: Literal["order"] = "order"


class DealerEdit(_Edit[Serial]):
    part: Literal["first_dealer"] = "first_dealer"


class LengthEdit(_Edit[Hole | None]):
    part: Literal["length"] = "length"


class RemovedEdit(_Edit[StrictBool]):
    part: Literal["removed"] = "removed"


class PlayoffsEdit(_Edit[Playoffs]):
    part: Literal["playoffs"] = "playoffs"


class DealtEdit(_Edit[Dealt]):
    part: Literal["dealt"] = "dealt"


class DateEdit(_Edit[AwareDatetime | date | None]):
    part: Literal["date", "started_at"] = "date"
    """Old exports say "started_at". `files/old_exports.py` translates their values."""

    @model_validator(mode="after")
    def _check_years(self) -> Self:
        # In another time zone, the first allowed moment falls in the year before.
        years = (when.year for when in (self.before, self.after) if when)
        if not all(EARLIEST.year - 1 <= year <= LATEST.year for year in years):
            raise GolfError(
                Message(
                    "Its dates must be from {first} to {last}.",
                    first=EARLIEST.year,
                    last=LATEST.year - 1,
                )
            )
        return self


class TitleEdit(_Edit[Title]):
    part: Literal["title"] = "title"


class NoteEdit(_Edit[Note]):
    part: Literal["note"] = "note"


# Each of these edits the field of `Game` that its part names. Teams never change.
_FieldEdit = (
    RulesEdit
    | NextRulesEdit
    | RuleSetEdit
    | OrderEdit
    | DealerEdit
    | DealtEdit
    | PlayoffsEdit
    | LengthEdit
    | RemovedEdit
    | DateEdit
    | TitleEdit
    | NoteEdit
)
Edit = Annotated[HandEdit | KnockEdit | SeatEdit | _FieldEdit, Field(discriminator="part")]

_FIELD_EDITS: dict[str, Any] = {
    kind.model_fields["part"].default: kind for kind in get_args(_FieldEdit)
}


class Change(Value):
    """One entry of a game's history."""

    revision: Serial
    at: AwareDatetime
    by: Name | None = None
    undoes: Serial | None = None
    edits: Annotated[tuple[Edit, ...], Field(min_length=1)]


def edits_between(old: Game, new: Game) -> list[Edit]:
    edits: list[Edit] = [
        kind(before=getattr(old, part), after=getattr(new, part))
        for part, kind in _FIELD_EDITS.items()
        if getattr(old, part) != getattr(new, part)
    ]
    for seat, was, now in _differing(old.seats, new.seats):
        edits.append(SeatEdit(seat=seat, before=was, after=now))
    for (hole, seat), before, after in _differing(old.hands, new.hands):
        edits.append(HandEdit(hole=hole, seat=seat, before=before, after=after))
    for hole, knocked, knocks in _differing(old.knockers, new.knockers):
        edits.append(KnockEdit(hole=hole, before=knocked, after=knocks))
    return edits


def is_replaced(change: Change, game: Game) -> bool:
    """Whether undoing this change would also throw away a later one."""
    return any(
        is_conflict(_current(game, edit), saw=edit.after, wants=edit.before)
        for edit in change.edits
    )


def is_undone(change: Change, game: Game) -> bool:
    return all(_current(game, edit) == edit.before for edit in change.edits)


def undo(change: Change, game: Game) -> Game:
    undone = game
    for edit in change.edits:
        undone = _reverted(undone, edit)
    if game.playoffs and undone.playoffs and undone.length != game.length:
        raise GolfError(Message("A playoff has begun since. Undo that first."))
    return moves.drop_stray_knocks(undone)


def _current(game: Game, edit: Edit) -> object:
    match edit:
        case HandEdit():
            return game.hands.get((edit.hole, edit.seat))
        case KnockEdit():
            return game.knockers.get(edit.hole)
        case SeatEdit():
            return game.seats.get(edit.seat)
        case _:
            return getattr(game, edit.part)


def _reverted(game: Game, edit: Edit) -> Game:
    match edit:
        case HandEdit():
            return replace(game, hands=_put(game.hands, (edit.hole, edit.seat), edit.before))
        case KnockEdit():
            return replace(game, knockers=_put(game.knockers, edit.hole, edit.before))
        case SeatEdit(before=None) if edit.seat in game.seats:
            return moves.unseat(game, edit.seat)
        case SeatEdit():
            return replace(game, seats=_put(game.seats, edit.seat, edit.before))
        case RulesEdit():
            # Take only the rules and hands. The length has its own edit, and `undo` drops stray
            # knocks once that has been reverted too.
            before = moves.set_rules(replace(game, playoffs=()), edit.before)
            return replace(game, rules=before.rules, hands=before.hands)
        case DateEdit():
            return moves.set_date(game, edit.before)
        case _:
            fields: dict[str, Any] = {edit.part: edit.before}
            return replace(game, **fields)


def _put(old: Mapping[K, T], key: K, value: T | None) -> dict[K, T]:
    return {k: v for k, v in {**old, key: value}.items() if v is not None}


def _differing(old: Mapping[K, T], new: Mapping[K, T]) -> Iterable[tuple[K, T | None, T | None]]:
    pairs = ((key, old.get(key), new.get(key)) for key in {**old, **new})
    return ((key, was, now) for key, was, now in pairs if was is not now and was != now)
