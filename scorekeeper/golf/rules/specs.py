"""Rules as links, forms and files give them: a preset's name, with any differences."""

from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from scorekeeper.golf.errors import GolfError, plain_errors, quoted
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules.amendments import Amendment, amend, difference
from scorekeeper.golf.rules.presets import DEFAULT, PRESETS
from scorekeeper.golf.rules.rule_set import Rules

_JSON: TypeAdapter[Any] = TypeAdapter(Any)


def resolve_rules(spec: object = DEFAULT) -> Rules:
    """The rules meant by a preset's name, a preset with differences, or a complete rule set."""
    if isinstance(spec, Rules):
        return spec
    if isinstance(spec, str):
        return _preset(spec)
    if not isinstance(spec, dict):
        raise GolfError(Message("Rules must be the name of a preset, or an object."))
    if "preset" in spec:
        return amend(_preset(spec["preset"]), {k: v for k, v in spec.items() if k != "preset"})
    needs_values = not isinstance(spec.get("deck"), dict) and spec.get("layout") != "totals"
    if "layout" not in spec or (needs_values and "values" not in spec):
        raise GolfError(
            Message("Rules need a “preset”, or else every field, “layout” and “values” first.")
        )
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


@lru_cache(maxsize=256)
def nearest_preset(rules: Rules) -> str:
    def distance(name: str) -> tuple[int, ...]:
        preset = PRESETS[name]
        amendment = difference(preset, rules)
        count = len(amendment) + len(amendment.get("values", ()))
        return (
            preset.layout_info.kind != rules.layout_info.kind,
            preset.deck_info.kind != rules.deck_info.kind,
            preset.layout != rules.layout,
            count,
        )

    return min(PRESETS, key=distance)


def short_form(rules: Rules) -> str | Amendment:
    """The shortest spec that resolves to these rules."""
    name = nearest_preset(rules)
    amendment = difference(PRESETS[name], rules)
    return {"preset": name, **amendment} if amendment else name


def _preset(name: object) -> Rules:
    if not isinstance(name, str):
        raise GolfError(Message("A preset is given by its name."))
    if name not in PRESETS:
        *others, last = PRESETS
        raise GolfError(
            Message(
                "There is no preset {name}. Choose {others} or {last}.",
                name=quoted(name),
                others=", ".join(others),
                last=last,
            )
        )
    return PRESETS[name]
