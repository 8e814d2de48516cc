"""The named rule sets."""

from scorekeeper.golf.rules.cards import RANKS
from scorekeeper.golf.rules.rule_set import Rules

DEFAULT = "classic"

STANDARD_VALUES = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 0}

PRESETS = {
    "classic": Rules(layout="2x3", values=STANDARD_VALUES | {"2": -2}),
    "jokers": Rules(layout="2x3", values=STANDARD_VALUES | {"X": -2}),
    "four-card": Rules(layout="2x2", values=STANDARD_VALUES, matches=()),
    "eight-card": Rules(layout="2x4", values=STANDARD_VALUES | {"X": -5}, set_bonus={"4": -10}),
    "nine-card": Rules(layout="3x3", values=STANDARD_VALUES | {"2": -2}),
    "play-nine": Rules(
        layout="2x4",
        deck="numbers",
        values={rank: int(rank) for rank in RANKS["numbers"]},
        keep_value=("-5",),
        set_bonus={"4": -10, "6": -15, "8": -20},
        flip=True,
    ),
}
