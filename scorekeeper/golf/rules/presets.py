"""The named rule sets, and rules written as differences from one."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.rules.cards import RANKS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.words import listing, quoted

Changes = dict[str, Any]
DEFAULT = "classic"
SCORING_FIELDS = (
    "layout", "deck", "values", "matches", "keep_value", "wild", "set_bonus", "block_bonus",
)  # fmt: skip

_JSON: TypeAdapter[Any] = TypeAdapter(Any)
_MERGED = ("values", "knock")
_STANDARD = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 0}


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    rules: Rules


PRESETS = {
    "classic": Preset(
        "Classic",
        "Six cards, twos are −2, no jokers",
        Rules(layout="2x3", values=_STANDARD | {"2": -2}),
    ),
    "jokers": Preset(
        "Jokers",
        "Six cards, jokers are −2, twos are +2",
        Rules(layout="2x3", values=_STANDARD | {"X": -2}),
    ),
    "four-card": Preset(
        "Four-card",
        "Four cards, nothing cancels",
        Rules(layout="2x2", values=_STANDARD, matches=()),
    ),
    "eight-card": Preset(
        "Eight-card",
        "Eight cards, jokers are −5, four of a kind earns −10",
        Rules(layout="2x4", values=_STANDARD | {"X": -5}, set_bonus={"4": -10}),
    ),
    "nine-card": Preset(
        "Nine-card",
        "Nine cards, twos are −2, three in a column cancel",
        Rules(layout="3x3", values=_STANDARD | {"2": -2}),
    ),
    "play-nine": Preset(
        "Play Nine",
        "Eight cards from the number deck, 0 to 12 and −5",
        Rules(
            layout="2x4",
            deck="numbers",
            values={rank: int(rank) for rank in RANKS["numbers"]},
            keep_value=("-5",),
            set_bonus={"4": -10, "6": -15, "8": -20},
        ),
    ),
}


def resolve_rules(spec: object = DEFAULT) -> Rules:
    """The rules meant by a preset's name, a preset with differences, or a complete rule set."""
    if isinstance(spec, Rules):
        return spec
    if isinstance(spec, str):
        return _preset(spec)
    if not isinstance(spec, dict):
        raise GolfError("Rules must be the name of a preset, or an object.")
    if "preset" in spec:
        return amend(_preset(spec["preset"]), {k: v for k, v in spec.items() if k != "preset"})
    if not {"layout", "values"} <= spec.keys():
        raise GolfError("Rules need a “preset”, or else every field, “layout” and “values” first.")
    with plain_errors():
        return Rules.model_validate(spec)


def parse_rules(text: str) -> Rules:
    """Rules from a link, a form or a file: a preset's name, or JSON."""
    if not text.lstrip().startswith(("{", "[", '"')):
        return resolve_rules(text.strip())
    with plain_errors():
        return resolve_rules(_JSON.validate_json(text))


def write_rules(rules: Rules) -> str:
    spec = short_form(rules)
    return spec if isinstance(spec, str) else _JSON.dump_json(spec).decode()


def amend(rules: Rules, changes: Changes) -> Rules:
    fields = rules.model_dump()
    if changes.get("deck", rules.deck) != rules.deck:
        # One deck's cards mean nothing in the other.
        values = _STANDARD if rules.deck == "numbers" else PRESETS["play-nine"].rules.values
        fields |= {"values": values, "keep_value": (), "wild": ()}
    for name, value in changes.items():
        merges = name in _MERGED and isinstance(value, dict)
        fields[name] = fields[name] | value if merges else value
    with plain_errors():
        return Rules.model_validate(fields)


def difference(base: Rules, rules: Rules) -> Changes:
    """The changes that `amend` needs to turn `base` into `rules`."""
    old, new = base.model_dump(mode="json"), rules.model_dump(mode="json")
    if base.deck != rules.deck:
        old |= {"values": {}, "keep_value": [], "wild": []}
    changes = {name: value for name, value in new.items() if value != old[name]}
    for name in set(_MERGED) & changes.keys():
        keys = old[name] | new[name]
        changes[name] = {k: new[name].get(k) for k in keys if new[name].get(k) != old[name].get(k)}
    return changes


@lru_cache(maxsize=256)
def nearest_preset(rules: Rules) -> str:
    def distance(name: str) -> tuple[bool, bool, int]:
        preset = PRESETS[name].rules
        changes = difference(preset, rules)
        count = len(changes) + len(changes.get("values", ()))
        return preset.deck != rules.deck, preset.layout != rules.layout, count

    return min(PRESETS, key=distance)


def short_form(rules: Rules) -> str | Changes:
    """The shortest spec that resolves to these rules."""
    name = nearest_preset(rules)
    changes = difference(PRESETS[name].rules, rules)
    return {"preset": name, **changes} if changes else name


@lru_cache(maxsize=256)
def title(rules: Rules) -> str:
    preset = PRESETS[nearest_preset(rules)]
    if preset.rules.layout != rules.layout:
        return "House rules"
    differs = difference(preset.rules, rules).keys() & {*SCORING_FIELDS, "knock"}
    return f"{preset.title} with house rules" if differs else preset.title


def _preset(name: object) -> Rules:
    if not isinstance(name, str):
        raise GolfError("A preset is given by its name.")
    if name not in PRESETS:
        raise GolfError(f"There is no preset {quoted(name)}. Choose {listing(PRESETS, 'or')}.")
    return PRESETS[name].rules
