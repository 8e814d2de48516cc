"""The named rule sets."""

from dataclasses import dataclass

from scorekeeper.golf.rules.cards import RANKS
from scorekeeper.golf.rules.rule_set import Rules

DEFAULT = "classic"
SCORING_FIELDS = (
    "layout", "deck", "values", "matches", "keep_value", "wild", "set_bonus", "block_bonus",
)  # fmt: skip

STANDARD_VALUES = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 0}


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    rules: Rules


PRESETS = {
    "classic": Preset(
        "Classic",
        "Six cards, twos are −2, no jokers",
        Rules(layout="2x3", values=STANDARD_VALUES | {"2": -2}),
    ),
    "jokers": Preset(
        "Jokers",
        "Six cards, jokers are −2, twos are +2",
        Rules(layout="2x3", values=STANDARD_VALUES | {"X": -2}),
    ),
    "four-card": Preset(
        "Four-card",
        "Four cards, nothing cancels",
        Rules(layout="2x2", values=STANDARD_VALUES, matches=()),
    ),
    "eight-card": Preset(
        "Eight-card",
        "Eight cards, jokers are −5, four of a kind earns −10",
        Rules(layout="2x4", values=STANDARD_VALUES | {"X": -5}, set_bonus={"4": -10}),
    ),
    "nine-card": Preset(
        "Nine-card",
        "Nine cards, twos are −2, three in a column cancel",
        Rules(layout="3x3", values=STANDARD_VALUES | {"2": -2}),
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
