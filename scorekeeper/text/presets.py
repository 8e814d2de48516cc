"""What the presets, and the rule sets near them, are called."""

from functools import lru_cache

from scorekeeper.golf.rules.amendments import difference
from scorekeeper.golf.rules.presets import PRESETS, SCORING_FIELDS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import nearest_preset


@lru_cache(maxsize=256)
def title(rules: Rules) -> str:
    preset = PRESETS[nearest_preset(rules)]
    if preset.rules.layout != rules.layout:
        return "House rules"
    differs = difference(preset.rules, rules).keys() & {*SCORING_FIELDS, "knock"}
    return f"{preset.title} with house rules" if differs else preset.title


PRESET_CHOICES = {name: f"{p.title}: {p.summary.lower()}" for name, p in PRESETS.items()}
