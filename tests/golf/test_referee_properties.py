"""For any rules and hand, the referee finds each slip and offers only causes that are true."""

from itertools import combinations, pairwise

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.text.verdicts import explain, verdict
from tests.golf import reference
from tests.golf.tables import house
from tests.golf.test_referee import ask, kinds
from tests.strategies import grids, rule_sets


def by_columns(grid, spec):
    order = [p for column in zip(*reference.table(spec), strict=True) for p in column]
    return [card for _, card in sorted(zip(order, grid, strict=True))]


def slips(grid, spec):
    """Each miscount that the referee promises to try, and the number that it gives."""
    if "x" in spec["layout"] and "-" not in grid:
        yield "by columns", reference.total(by_columns(grid, spec), spec)
    ranks = [reference.rank(card) for card in grid]
    if set(ranks) & set(spec["wild"]):
        return
    found = reference.matches(grid, spec)
    for match in found:
        kind = "late column" if spec["clears"] and match[0] == "column" else "missed pair"
        yield kind, reference.count(grid, [m for m in found if m != match], spec)
    rows = reference.table(spec)
    beside = [pair for row in rows for pair in pairwise(row)]
    above = [pair for column in zip(*rows, strict=True) for pair in combinations(column, 2)]
    for a, b in (pair for pair in beside + above if "-" not in (grid[pair[0]], grid[pair[1]])):
        if {a, b} <= {p for _, at in found for p in at}:
            continue
        number = reference.count(grid, [*found, ("slip", {a, b})], spec)
        if ranks[a] == ranks[b] and (a, b) in beside:
            yield "side by side", number
        elif ranks[a] == ranks[b] and len(rows) >= 3:
            yield "two of three", number
        elif ranks[a] != ranks[b] and (a, b) in above and {ranks[a], ranks[b]} <= {"10", "J", "Q"}:
            yield "false pair", number


def readable(grid, spec):
    """The grid under other rules, where a special card may be only its rank."""
    return [card if card in spec["values"] else reference.rank(card) for card in grid]


def supposed_rules(explanation, spec):
    new = dict(spec)
    for cause in explanation.causes:
        for field, value in cause.amendment.items():
            if field == "values":
                value = {c: v for c, v in (new["values"] | value).items() if v is not None}
            elif field in ("matches", "keep_value"):
                value = sorted({*new[field]} ^ {*spec[field]} ^ {*value})
            new[field] = value
    return new


def assert_really_gives(explanation, counted, grid, spec):
    new = supposed_rules(explanation, spec)
    if explanation.rules:
        assert explanation.rules == resolve_rules(new)
    if explanation.cards:
        grid = by_columns(grid, spec)
        assert explanation.cards.replace("/", "").split() == grid
    corrected = {p: card for cause in explanation.causes for p, card in cause.corrected.items()}
    grid = readable([corrected.get(p, card) for p, card in enumerate(grid)], new)
    missed = [(c.missed.kind, set(c.missed.positions)) for c in explanation.causes if c.missed]
    slipped = [("slip", c.cancelled.positions) for c in explanation.causes if c.cancelled]
    counted -= sum(cause.extra for cause in explanation.causes)
    if not missed and not slipped:
        assert reference.total(grid, new) == counted, verdict(explanation)
    # Readings of a wild card can tie, and then which match was missed is not settled.
    elif not {reference.rank(card) for card in grid} & set(new["wild"]):
        found = [match for match in reference.matches(grid, new) if match not in missed]
        assert reference.count(grid, found + slipped, new) == counted, verdict(explanation)


@st.composite
def disputed_hands(draw):
    rules = draw(st.sampled_from([each for each in PRESETS.values() if each.size]) | rule_sets())
    # The causes turn on these cards.
    telling = [card for card in ("2", "J", "Q", "10", "K", "X", "-5") if card in rules.values]
    few = st.lists(st.sampled_from(telling), min_size=rules.size, max_size=rules.size)
    grid = draw(grids(rules) | few)
    assume(sum(reference.rank(card) in rules.wild for card in grid) <= 2)
    return Dispute(Hand(cards=write_grid(tuple(grid), rules)), rules), list(grid)


@settings(max_examples=20)
@given(disputed_hands())
def test_every_slip_that_changes_a_score_is_found(disputed):
    dispute, grid = disputed
    spec = dispute.rules.model_dump()
    for kind, number in set(slips(grid, spec)):
        if number != reference.total(grid, spec):
            assert [kind] in kinds(explain(dispute, number)), number


@settings(max_examples=30)
@given(disputed_hands(), st.integers(-25, 25))
def test_every_explanation_really_gives_the_number_counted(disputed, error):
    dispute, grid = disputed
    spec = dispute.rules.model_dump()
    counted = reference.total(grid, spec) + error
    for explanation in explain(dispute, counted):
        assert_really_gives(explanation, counted, grid, spec)


@settings(max_examples=25)
@given(grids(house()))
def test_no_hand_can_be_counted_as_nine_hundred(grid):
    assert ask(" ".join(grid), 900) == []
