"""A reason why someone might count a hand differently: another house rule, or a slip."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Literal

from scorekeeper.golf.rules.amendments import Amendment
from scorekeeper.golf.rules.cards import Card, Grid
from scorekeeper.golf.scoring.matching import Match

RuleKind = Literal[
    "value", "plain card", "court cards", "kept pair", "match value", "line", "triples", "wild",
    "set bonus", "block bonus", "knock rule",
]  # fmt: skip
SlipKind = Literal[
    "missed pair", "false pair", "by columns", "side by side", "two of three", "false bonus",
    "suit", "wrong suit", "unused wild", "knock", "adjustment",
]  # fmt: skip


class Odds(IntEnum):
    """How often a cause is the true one, the likeliest first."""

    COMMON = auto()
    SLIP = auto()
    USUAL = auto()
    UNUSUAL = auto()
    REMOTE = auto()
    """The form allows it, but it is more likely a coincidence than anyone's rule."""


@dataclass(frozen=True)
class Cause:
    """Two causes are equal if they are the same rule or slip, wherever in the grid it falls."""

    kind: RuleKind | SlipKind
    subject: str = ""
    """Which one of its kind: a step of a knock, a kind of match or the size of a set."""
    cards: tuple[Card, ...] = ()
    points: int | None = None
    through_rival: bool = False
    """Whether it leaves this hand alone, and changes the one that beat its knock."""
    odds: Odds = field(default=Odds.SLIP, compare=False)
    amendment: Amendment = field(default_factory=dict, compare=False)
    """The house rule. A slip has none."""
    missed: Match | None = field(default=None, compare=False)
    cancelled: Match | None = field(default=None, compare=False)
    rearranged: Grid | None = field(default=None, compare=False)
    corrected: dict[int, Card] = field(default_factory=dict, compare=False)
    """What the cards at some positions really are."""
    extra: int = field(default=0, compare=False)
    """What a slip adds to the hand besides."""
