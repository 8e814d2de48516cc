"""The bodies and queries that the API accepts."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from flask import request
from pydantic import AwareDatetime, Field, StrictBool, StrictInt, StrictStr

from scorekeeper.golf.days import EARLIEST, LATEST, implied_precision
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.commands import Command
from scorekeeper.golf.game.model import Hand, Knocker, Teams, Uid
from scorekeeper.golf.limits import AnyHole, Decks, Serial, Total
from scorekeeper.golf.rules.presets import DEFAULT
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.golf.value import Value
from scorekeeper.store.keys import new_id
from scorekeeper.store.starting import Start
from scorekeeper.store.transactions import ChangeRequest
from scorekeeper.text.language import _
from scorekeeper.text.receipts import adjustment_note

_LINKING = {"follows", "insist", "saw_next", "saw_holes", "given_up", "separate", "by_player"}
Body = TypeVar("Body", bound=Value)


class WithRules(Value):
    rules: Any = None

    @property
    def resolved(self) -> Rules:
        return resolve_rules(DEFAULT if self.rules is None else self.rules)


class ScoreBody(WithRules):
    cards: StrictStr
    counted: Total | None = None


class NewGameBody(WithRules):
    players: list[StrictStr]
    teams: Teams = ()
    rule_set: Uid | None = None
    save_rules: StrictBool = False
    """Named rules were made on the House rules page, and are not a phone's old copy of a set."""
    group: StrictStr | None = None
    new_group: Uid | None = None
    """The id of a group that a phone has made by itself. `group` is then the key that it chose."""
    id: Uid | None = None
    started_at: AwareDatetime | None = None
    first_dealer: Serial = 1
    follows: Uid | None = None
    insist: StrictBool = False
    saw_next: Uid | None = None
    saw_holes: AnyHole | None = None
    given_up: StrictBool = False
    separate: StrictBool = False
    by_player: StrictBool = False

    @property
    def start(self) -> Start:
        started_at = self.started_at or datetime.now(UTC)
        if not EARLIEST <= started_at < LATEST:
            raise GolfError(
                _(
                    "“started_at” must be from {first} to {last}.",
                    first=EARLIEST.year,
                    last=LATEST.year - 1,
                )
            )
        # A phone's rematch brings the names of a stored game, and hands may be waiting behind it.
        seat = moves.next_game if self.follows else moves.new_game
        game = seat(self.players, self.resolved, self.teams)
        game = moves.set_first_dealer(game, self.first_dealer)
        if self.started_at:
            game = replace(game, date_precision=implied_precision(started_at, imported=False))
        uid = self.id or new_id()
        return Start(game, uid, started_at, **self.model_dump(include=_LINKING))


class ChangeBody(Value):
    change_id: Annotated[StrictStr, Field(pattern=r"^[ -~]{1,100}$")] | None = None
    by: StrictInt | None = None

    def request(self, game_id: int) -> ChangeRequest:
        return ChangeRequest(game_id, self.by, self.change_id)


class VersionedBody(ChangeBody):
    version: StrictInt | None = None


class HandBody(VersionedBody, Hand):
    def to_hand(self, old: Hand | None) -> Hand:
        """The API shows an allowance only as words in the adjustment's note.

        An adjustment that is sent back unchanged is therefore taken to be the stored one, whose
        allowance lapses if the cards have changed.
        """
        fields = {name: getattr(self, name) for name in Hand.model_fields}
        sent, kept = self.adjustment, old.adjustment if old else None
        if (
            sent
            and kept
            and (sent.points, adjustment_note(sent)) == (kept.points, adjustment_note(kept))
        ):
            fields["adjustment"] = kept
        return Hand(**fields)


class SwapBody(VersionedBody):
    hole: AnyHole | None = None
    seat: Serial


class KnockerBody(ChangeBody):
    seat: Serial | None


class DecksBody(ChangeBody):
    decks: Decks | None


class CommandBody(ChangeBody):
    command: Command
    knows_next: StrictBool = False


class ClaimBody(Value):
    seat: Knocker


def read_body(kind: type[Body]) -> Body:
    with plain_errors():
        return kind.model_validate_json(request.get_data())


def read_query(kind: type[Body]) -> Body:
    fields: dict[str, object] = {}
    for name, text in request.args.items():
        is_number = name != "change_id" and text.isdecimal() and len(text) < 20
        fields[name] = int(text) if is_number else text
    with plain_errors():
        return kind.model_validate(fields)
