"""What the presets, and the rule sets near them, are called."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.rules.amendments import difference
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import SCORING_FIELDS, Rules
from scorekeeper.golf.rules.specs import nearest_preset


class PresetText(NamedTuple):
    title: str
    summary: str


PRESET_TEXT = {
    "classic": PresetText("Classic", "Six cards, twos are −2, no jokers"),
    "jokers": PresetText("Jokers", "Six cards, jokers are −2, twos are +2"),
    "four-card": PresetText("Four-card", "Four cards, nothing cancels"),
    "eight-card": PresetText("Eight-card", "Eight cards, jokers are −5, four of a kind earns −10"),
    "nine-card": PresetText("Nine-card", "Nine cards, twos are −2, three in a column cancel"),
    "play-nine": PresetText("Play Nine", "Eight cards from the number deck, 0 to 12 and −5"),
}
PRESET_CHOICES = {name: f"{p.title}: {p.summary.lower()}" for name, p in PRESET_TEXT.items()}


@lru_cache(maxsize=256)
def rules_title(rules: Rules) -> str:
    if rules.name:
        return rules.name
    name = nearest_preset(rules)
    preset, title = PRESETS[name], PRESET_TEXT[name].title
    if preset.layout != rules.layout:
        return "House rules"
    differs = difference(preset, rules).keys() & {*SCORING_FIELDS, "knock", "resets"}
    return f"{title} with house rules" if differs else title
