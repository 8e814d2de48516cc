"""The reasons why someone might count a hand differently: another house rule, or a slip."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from scorekeeper.golf.rules.amendments import Amendment, amend, difference
from scorekeeper.golf.rules.cards import JOKER, Grid, one, plural, rank_of
from scorekeeper.golf.rules.presets import PRESETS, SCORING_FIELDS
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.golf.scoring.matching import Match, shapes
from scorekeeper.golf.scoring.score import Score
from scorekeeper.text import rule_text
from scorekeeper.text.receipts import match_name
from scorekeeper.text.rule_sheet import differences
from scorekeeper.text.words import number, signed

_TENS = {"10", "J", "Q", "K"}


@dataclass(frozen=True)
class Cause:
    kind: str
    supposing: str
    """Completes "You get 15 if …"."""
    rule: str
    """What holds in this game instead."""
    amendment: Amendment = field(default_factory=dict)
    """The house rule. A slip has none."""
    missed: Match | None = None
    cancelled: Match | None = None
    rearranged: Grid | None = None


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
    knock = rules.knock
    steps = {
        "fail_takes_highest": "a beaten knocker does not take the highest score",
        "fail_multiply": "a beaten knocker’s score is not multiplied",
        "fail_add": f"a beaten knocker does not get the {signed(knock.fail_add)}",
        "win_scores_zero": "an unbeaten knocker keeps their score",
        "win_add": f"an unbeaten knocker does not get the {signed(knock.win_add)}",
    }
    for name, text in steps.items():
        if getattr(knock, name) != (off := getattr(Knock(), name)):
            now = rule_text.knock_fails if name.startswith("fail") else rule_text.knock_wins
            yield Cause(name, text, now(knock), {"knock": {name: off}})
    text = f"a tie {'does not beat' if knock.tie_fails else 'beats'} the knock"
    amendment = {"knock": {"tie_fails": not knock.tie_fails}}
    yield Cause("tie", text, rule_text.knock_fails(knock), amendment)


def _twos(score: Score) -> Iterator[Cause]:
    rules = score.rules
    for points in (2, -2):
        if rules.deck == "standard" and rules.values["2"] != points:
            now = f"Twos are worth {signed(rules.values['2'])}."
            yield Cause("twos", f"twos are worth {signed(points)}", now, {"values": {"2": points}})


def _kept_pairs(score: Score) -> Iterator[Cause]:
    rules = score.rules
    names = {"2": "twos", JOKER: "jokers"} if rules.deck == "standard" else {"-5": "−5s"}
    for rank, name in names.items():
        if rank not in rules.values:
            continue
        if rank in rules.keep_value:
            text = f"a pair of {name} scores 0 like any pair"
            now, kept = rule_text.kept(rules), [r for r in rules.keep_value if r != rank]
        else:
            text = f"a pair of {name} keeps its value"
            now, kept = f"A pair of {name} scores 0, like any pair.", [*rules.keep_value, rank]
        yield Cause("kept pair", text, now, {"keep_value": kept})


def _jokers(score: Score) -> Iterator[Cause]:
    rules = score.rules
    for points in (-2, -5, -3, -4, -1, 0):
        if rules.values.get(JOKER, points) != points:
            text = f"jokers are worth {number(points)}"
            yield Cause("jokers", text, rule_text.values(rules, JOKER), {"values": {JOKER: points}})


def _court_cards(score: Score) -> Iterator[Cause]:
    rules = score.rules
    tables = {
        "kings are worth 10": {"K": 10},
        "kings are worth 0": {"K": 0},
        "jacks, queens and kings are worth 11, 12 and 13": {"J": 11, "Q": 12, "K": 13},
        "jacks are worth 11 and queens 12": {"J": 11, "Q": 12},
        "jacks and queens are worth 10": {"J": 10, "Q": 10},
    }
    for text, values in tables.items():
        if rules.deck == "standard" and not values.items() <= rules.values.items():
            yield Cause("court cards", text, rule_text.values(rules, *values), {"values": values})


def _bonuses(rules: Rules) -> Iterator[Cause]:
    now = rule_text.set_bonus(rules)
    for points in (-10, -20, -5, -15, -25):
        if rules.set_bonus.get("4") != points:
            amendment = {"set_bonus": rules.set_bonus | {"4": points}}
            yield Cause("bonus", f"four of a kind earns {number(points)}", now, amendment)
        # In two rows a square is two pairs, which four of a kind covers already.
        if rules.rows == 3 and rules.block_bonus != points:
            text = f"four in a square earns {number(points)}"
            yield Cause("bonus", text, rule_text.block_bonus(rules), {"block_bonus": points})
    if rules.set_bonus:
        yield Cause("bonus", "four of a kind earns nothing", now, {"set_bonus": {}})
    if rules.block_bonus is not None:
        text = "four in a square earns nothing"
        yield Cause("bonus", text, rule_text.block_bonus(rules), {"block_bonus": None})


def _other_lines(rules: Rules) -> Iterator[Cause]:
    if "anywhere" in rules.matches:
        return
    now = rule_text.matches(rules)
    for kind in ("column", "row", "diagonal") if rules.rows == rules.columns else ("column", "row"):
        if kind not in rules.matches:
            amendment = {"matches": [*rules.matches, kind]}
            yield Cause(f"{kind}s", f"a {kind} of one rank cancels", now, amendment)
        elif kind != "column":
            amendment = {"matches": [other for other in rules.matches if other != kind]}
            yield Cause(f"{kind}s", f"{kind}s do not cancel", now, amendment)


def _other_presets(rules: Rules) -> Iterator[Cause]:
    for preset in PRESETS.values():
        if (preset.rules.layout, preset.rules.deck) != (rules.layout, rules.deck):
            continue
        amendment = {
            k: v for k, v in difference(rules, preset.rules).items() if k in SCORING_FIELDS
        }
        if amendment:
            text = f"you play the {preset.title} rules ({preset.summary.lower()})"
            here = differences(amend(rules, amendment), rules, players=2)
            yield Cause("preset", text, " ".join(here[:3]) or "Fewer cards are in play.", amendment)


def _missed_matches(score: Score) -> Iterator[Cause]:
    for match in score.matches:
        text = f"you missed the {match_name(score, match)}"
        rules = score.rules
        now = rule_text.block_bonus(rules) if match.kind == "block" else rule_text.matches(rules)
        yield Cause("missed pair", text, now, missed=match)


def _by_columns(score: Score) -> Iterator[Cause]:
    rows, columns = score.rules.rows, score.rules.columns
    grid = tuple(score.grid[c * rows + r] for r in range(rows) for c in range(columns))
    if grid != score.grid:
        text = "the cards went in column by column"
        now = f"Cards go in row by row. {rule_text.matches(score.rules)}"
        yield Cause("by columns", text, now, rearranged=grid)


def _false_pairs(score: Score) -> Iterator[Cause]:
    for first, second in _loose_pairs(score, "column"):
        cards = score.grid[first], score.grid[second]
        ranks = {rank_of(card) for card in cards}
        alike = "K" not in ranks or score.rules.values["K"] == 10
        if len(ranks) == 2 and ranks <= _TENS and alike:
            both = f"{one(cards[0])} and {one(cards[1])}"
            now = f"Cards match by rank, never by points: {both} are no pair."
            slip = Match("slip", (first, second))
            yield Cause("false pair", f"you cancelled {both}", now, cancelled=slip)


def _side_by_side(score: Score) -> Iterator[Cause]:
    for first, second in _loose_pairs(score, "row"):
        if second == first + 1 and (rank := _shared_rank(score, first, second)):
            text = f"you cancelled the {plural(rank)} that lie side by side"
            slip = Match("slip", (first, second))
            yield Cause("side by side", text, rule_text.matches(score.rules), cancelled=slip)


def _two_of_three(score: Score) -> Iterator[Cause]:
    for first, second in _loose_pairs(score, "column") if score.rules.rows == 3 else ():
        if rank := _shared_rank(score, first, second):
            text = f"you cancelled two {plural(rank)} in a column of three"
            slip = Match("slip", (first, second))
            yield Cause("two of three", text, rule_text.matches(score.rules), cancelled=slip)


def _loose_pairs(score: Score, kind: str) -> Iterator[tuple[int, int]]:
    """Pairs of positions that share a column or row, and are not both matched."""
    matched = set(score.matched)
    for shape in shapes(score.rules.rows, score.rules.columns):
        if shape.kind == kind:
            yield from (pair for pair in combinations(shape.positions, 2) if set(pair) - matched)


def _shared_rank(score: Score, first: int, second: int) -> str | None:
    rank = rank_of(score.grid[first])
    return rank if rank == rank_of(score.grid[second]) else None
