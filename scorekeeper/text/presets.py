"""What the presets, and the rule sets near them, are called."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.rules.amendments import difference
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import HOLE_FIELDS, SCORING_FIELDS, Rules
from scorekeeper.golf.rules.specs import nearest_preset
from scorekeeper.golf.summary import GameKind
from scorekeeper.text.language import Lazy, _, lazy, lazy_pgettext


class PresetText(NamedTuple):
    title: Lazy
    summary: Lazy


PRESET_TEXT = {
    "classic": PresetText(
        lazy_pgettext("a game", "Classic"), lazy("Six cards, twos are −2, no jokers")
    ),
    "jokers": PresetText(
        lazy_pgettext("a game", "Jokers"), lazy("Six cards, jokers are −2, twos are +2")
    ),
    "four-card": PresetText(
        lazy_pgettext("a game", "Four-card"), lazy("Four cards, nothing cancels")
    ),
    "eight-card": PresetText(
        lazy_pgettext("a game", "Eight-card"),
        lazy("Eight cards, jokers are −5, four of a kind earns −10"),
    ),
    "nine-card": PresetText(
        lazy_pgettext("a game", "Nine-card"),
        lazy("Nine cards, twos are −2, three in a column cancel"),
    ),
    "play-nine": PresetText(
        lazy_pgettext("a game", "Play Nine"),
        lazy("Eight cards from the number deck, 0 to 12 and −5"),
    ),
    "skyjo": PresetText(
        lazy_pgettext("a game", "Skyjo"), lazy("Twelve cards, columns clear, the closer may double")
    ),
    "cabo": PresetText(
        lazy_pgettext("a game", "Cabo"), lazy("The lowest scores 0, a wrong call adds 5")
    ),
    "cabo-2": PresetText(
        lazy_pgettext("a game", "Cabo, 2nd edition"),
        lazy("A right call scores 0, a wrong one adds 10"),
    ),
    "cambio": PresetText(
        lazy_pgettext("a game", "Cambio"),
        lazy("Playing cards, red kings are −1, a wrong call adds 10"),
    ),
    "totals": PresetText(
        lazy_pgettext("a game", "Totals"),
        lazy("No cards: type each score, for any game where low wins"),
    ),
}


def preset_choices() -> dict[str, str]:
    return {
        name: _("{game}: {summary:lower}", game=text.title, summary=text.summary)
        for name, text in PRESET_TEXT.items()
    }


def rules_title(rules: Rules) -> str:
    return rules.name or str(_title(rules))


@lru_cache(maxsize=256)
def _title(rules: Rules) -> Lazy:
    name = nearest_preset(rules)
    preset, title = PRESETS[name], PRESET_TEXT[name].title
    if GameKind.of(preset) != GameKind.of(rules):
        return lazy("House rules")
    differs = difference(preset, rules).keys() & {*SCORING_FIELDS, *HOLE_FIELDS, "resets"}
    return lazy("{game} with house rules", game=title) if differs else title
