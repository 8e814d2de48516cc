"""What the API's requests may say."""

from typing import Annotated, Any, TypeVar

from flask import request
from pydantic import Field, StrictInt, StrictStr

from scorekeeper.golf.errors import plain_errors
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.limits import Decks, Hole, Serial, Total
from scorekeeper.golf.rules.presets import DEFAULT
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.golf.value import Value
from scorekeeper.store.transactions import Request

Body = TypeVar("Body", bound=Value)


class WithRules(Value):
    rules: Any = None

    @property
    def resolved(self) -> Rules:
        return resolve_rules(DEFAULT if self.rules is None else self.rules)


class Scoring(WithRules):
    cards: StrictStr
    counted: Total | None = None


class Starting(WithRules):
    players: list[StrictStr]


class Write(Value):
    change_id: Annotated[StrictStr, Field(pattern=r"^[ -~]{1,100}$")] | None = None
    by: StrictInt | None = None

    def request(self, game_id: int) -> Request:
        return Request(game_id, self.by, self.change_id)


class Replacing(Write):
    version: StrictInt | None = None


class Entering(Replacing, Hand):
    @property
    def hand(self) -> Hand:
        return Hand(cards=self.cards, total=self.total, adjustment=self.adjustment)


class Swapping(Replacing):
    hole: Hole | None = None
    seat: Serial


class Knocking(Write):
    seat: Serial | None


class CountingDecks(Write):
    decks: Decks | None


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
