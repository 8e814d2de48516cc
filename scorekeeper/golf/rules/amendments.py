"""One rule set written as its differences from another."""

from typing import Any

from scorekeeper.golf.errors import plain_errors
from scorekeeper.golf.rules.cards import Card
from scorekeeper.golf.rules.presets import PRESETS, STANDARD_VALUES
from scorekeeper.golf.rules.rule_set import Rules

Amendment = dict[str, Any]
"""New values for some fields of `Rules`."""

_MERGED = ("values", "knock")
# These are chosen for the evening, and do not make other rules of a set.
_OCCASIONAL = {"name", "holes", "target", "decks", "team_score"}
_BESIDE_SCORING = _OCCASIONAL | {"notes", "flip", "last_turn", "resets", "sit_out"}


def fresh_cards(values: dict[Card, int]) -> Amendment:
    """Resets every rule that names a card, since one deck's cards mean nothing in the other."""
    return {"values": dict(values), "keep_value": [], "wild": [], "match_value": {}}


def amend(rules: Rules, amendment: Amendment) -> Rules:
    fields = rules.model_dump()
    if amendment.get("deck", rules.deck) != rules.deck:
        values = STANDARD_VALUES if rules.deck == "numbers" else PRESETS["play-nine"].values
        fields |= fresh_cards(values)
    for name, value in amendment.items():
        merges = name in _MERGED and isinstance(value, dict)
        fields[name] = fields[name] | value if merges else value
    with plain_errors():
        return Rules.model_validate(fields)


def difference(base: Rules, rules: Rules) -> Amendment:
    """What `amend` needs to turn `base` into `rules`."""
    old, new = base.model_dump(mode="json"), rules.model_dump(mode="json")
    if base.deck != rules.deck:
        old |= fresh_cards({})
    amendment = {name: value for name, value in new.items() if value != old[name]}
    for name in set(_MERGED) & amendment.keys():
        keys = old[name] | new[name]
        amendment[name] = {
            k: new[name].get(k) for k in keys if new[name].get(k) != old[name].get(k)
        }
    return amendment


def plays_as(rules: Rules, other: Rules) -> bool:
    return difference(other, rules).keys() <= _OCCASIONAL


def scores_as(rules: Rules, other: Rules) -> bool:
    """Whether they differ only in what no hand's score depends on."""
    return difference(other, rules).keys() <= _BESIDE_SCORING
