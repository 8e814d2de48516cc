"""The reasons why someone might count a hand differently: another house rule, or a slip."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from scorekeeper.golf.rules.amendments import Amendment, difference
from scorekeeper.golf.rules.cards import JOKER, Card, Grid, rank_of
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import SCORING_FIELDS, Knock, Rules, match_kinds
from scorekeeper.golf.scoring.matching import Match, shapes
from scorekeeper.golf.scoring.score import Score

RuleKind = Literal[
    "twos", "kept pair", "jokers", "court cards", "bonus", "line", "preset", "knock rule"
]
SlipKind = Literal[
    "missed pair", "false pair", "by columns", "side by side", "two of three", "knock", "adjustment"
]

_TENS = {"10", "J", "Q", "K"}
_COURT_VALUES = {
    "high kings": {"K": 10},
    "low kings": {"K": 0},
    "rising": {"J": 11, "Q": 12, "K": 13},
    "rising to the queen": {"J": 11, "Q": 12},
    "level": {"J": 10, "Q": 10},
}


@dataclass(frozen=True)
class Cause:
    """Two causes are equal if they are the same rule or slip, wherever in the grid it falls."""

    kind: RuleKind | SlipKind
    subject: str = ""
    """Which one of its kind: a rule's field, a kind of match, a preset or a table of values."""
    cards: tuple[Card, ...] = ()
    points: int | None = None
    through_rival: bool = False
    """Whether it leaves this hand alone, and changes the one that beat its knock."""
    amendment: Amendment = field(default_factory=dict, compare=False)
    """The house rule. A slip has none."""
    missed: Match | None = field(default=None, compare=False)
    cancelled: Match | None = field(default=None, compare=False)
    rearranged: Grid | None = field(default=None, compare=False)


def causes(score: Score) -> list[Cause]:
    """Every cause that could bear on this hand, the likeliest first."""
    return [
        *_twos(score),
        *_kept_pairs(score),
        *_missed_matches(score),
        *_false_pairs(score),
        *_by_columns(score),
        *_side_by_side(score),
        *_two_of_three(score),
        *_jokers(score),
        *_court_cards(score),
        *_bonuses(score.rules),
        *_other_lines(score.rules),
        *_other_presets(score.rules),
    ]


def knock_causes(rules: Rules) -> Iterator[Cause]:
    """Other families' knocks: one step of this one left out, or a tie judged the other way."""
    for step, off in Knock():
        if step != "tie_fails" and getattr(rules.knock, step) != off:
            yield Cause("knock rule", step, amendment={"knock": {step: off}})
    tie = {"tie_fails": not rules.knock.tie_fails}
    yield Cause("knock rule", "tie_fails", amendment={"knock": tie})


def _twos(score: Score) -> Iterator[Cause]:
    rules = score.rules
    for points in (2, -2):
        if rules.deck == "standard" and rules.values["2"] != points:
            yield Cause("twos", points=points, amendment={"values": {"2": points}})


def _kept_pairs(score: Score) -> Iterator[Cause]:
    rules = score.rules
    for rank in ("2", JOKER) if rules.deck == "standard" else ("-5",):
        if rank in rules.values:
            kept = _toggled(rules.keep_value, rank)
            yield Cause("kept pair", cards=(rank,), amendment={"keep_value": kept})


def _jokers(score: Score) -> Iterator[Cause]:
    for points in (-2, -5, -3, -4, -1, 0):
        if score.rules.values.get(JOKER, points) != points:
            yield Cause("jokers", points=points, amendment={"values": {JOKER: points}})


def _court_cards(score: Score) -> Iterator[Cause]:
    rules = score.rules
    for name, values in _COURT_VALUES.items():
        if rules.deck == "standard" and not values.items() <= rules.values.items():
            yield Cause("court cards", name, tuple(values), amendment={"values": values})


def _bonuses(rules: Rules) -> Iterator[Cause]:
    for points in (-10, -20, -5, -15, -25):
        if rules.set_bonus.get("4") != points:
            bonuses = rules.set_bonus | {"4": points}
            yield Cause("bonus", "set_bonus", points=points, amendment={"set_bonus": bonuses})
        # In two rows a square is two pairs, which four of a kind covers already.
        if rules.rows == 3 and rules.block_bonus != points:
            yield Cause("bonus", "block_bonus", points=points, amendment={"block_bonus": points})
    if rules.set_bonus:
        yield Cause("bonus", "set_bonus", amendment={"set_bonus": {}})
    if rules.block_bonus is not None:
        yield Cause("bonus", "block_bonus", amendment={"block_bonus": None})


def _other_lines(rules: Rules) -> Iterator[Cause]:
    if "anywhere" in rules.matches:
        return
    for kind in match_kinds(rules.layout):
        # Columns that do not cancel are a missed pair, or another preset.
        if kind != "anywhere" and (kind != "column" or kind not in rules.matches):
            yield Cause("line", kind, amendment={"matches": _toggled(rules.matches, kind)})


def _other_presets(rules: Rules) -> Iterator[Cause]:
    for name, preset in PRESETS.items():
        if (preset.layout, preset.deck) != (rules.layout, rules.deck):
            continue
        amendment = {k: v for k, v in difference(rules, preset).items() if k in SCORING_FIELDS}
        if amendment:
            yield Cause("preset", name, amendment=amendment)


def _missed_matches(score: Score) -> Iterator[Cause]:
    for match in score.matches:
        ranks = tuple(rank_of(score.played[p]) for p in match.positions)
        yield Cause("missed pair", match.kind, ranks, missed=match)


def _by_columns(score: Score) -> Iterator[Cause]:
    rows, columns = score.rules.rows, score.rules.columns
    grid = tuple(score.grid[c * rows + r] for r in range(rows) for c in range(columns))
    if grid != score.grid:
        yield Cause("by columns", rearranged=grid)


def _false_pairs(score: Score) -> Iterator[Cause]:
    for first, second in _loose_pairs(score, "column"):
        cards = score.grid[first], score.grid[second]
        ranks = {rank_of(card) for card in cards}
        alike = "K" not in ranks or score.rules.values["K"] == 10
        if len(ranks) == 2 and ranks <= _TENS and alike:
            yield Cause("false pair", cards=cards, cancelled=Match("slip", (first, second)))


def _side_by_side(score: Score) -> Iterator[Cause]:
    for first, second in _loose_pairs(score, "row"):
        if second == first + 1 and (rank := _shared_rank(score, first, second)):
            yield Cause("side by side", cards=(rank,), cancelled=Match("slip", (first, second)))


def _two_of_three(score: Score) -> Iterator[Cause]:
    for first, second in _loose_pairs(score, "column") if score.rules.rows == 3 else ():
        if rank := _shared_rank(score, first, second):
            yield Cause("two of three", cards=(rank,), cancelled=Match("slip", (first, second)))


def _loose_pairs(score: Score, kind: str) -> Iterator[tuple[int, int]]:
    """Pairs of positions that share a column or row, and are not both matched."""
    matched = set(score.matched)
    for shape in shapes(score.rules.rows, score.rules.columns):
        if shape.kind == kind:
            yield from (pair for pair in combinations(shape.positions, 2) if set(pair) - matched)


def _shared_rank(score: Score, first: int, second: int) -> str | None:
    rank = rank_of(score.grid[first])
    return rank if rank == rank_of(score.grid[second]) else None


def _toggled(items: tuple[str, ...], item: str) -> list[str]:
    return [other for other in items if other != item] if item in items else [*items, item]
