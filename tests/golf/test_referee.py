from itertools import combinations, pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scorekeeper.golf.game.model import Adjustment, Hand
from scorekeeper.golf.game.moves import set_knocker
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.referee.search import Dispute, explain
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.golf.scoring import score as scoring
from scorekeeper.text.verdicts import actual_rule, supposing, verdict
from tests.golf import reference
from tests.golf.tables import ANN, BOB, house, play
from tests.strategies import grids, rule_sets


def ask(cards, counted, preset="classic", **changes):
    return explain(Dispute(Hand(cards=cards), house(preset, **changes)), counted)


def kinds(explanations):
    return [[cause.kind for cause in explanation.causes] for explanation in explanations]


def test_it_names_the_pair_of_twos():
    first = ask("2 3 4 / 2 5 6", 14)[0]
    assert verdict(first) == (
        "You get 14 if a pair of twos keeps its value. "
        "In this game, a pair of twos scores 0, like any pair."
    )
    assert first.rules == house(keep_value=["2"])


def test_it_names_the_value_of_twos():
    first = ask("5 K J / 5 2 9", 21)[0]
    assert verdict(first) == "You get 21 if twos are worth +2. In this game, twos are worth −2."
    assert first.rules == house(values={"2": 2})


def test_it_names_the_missed_pair_and_offers_no_rule_for_a_slip():
    first = ask("5 K J / 5 2 9", 27)[0]
    assert supposing(first) == "you missed the pair of 5s in a column"
    assert (first.rules, first.cards) == (None, None)


def test_it_says_that_a_jack_and_a_queen_are_no_pair():
    assert "a jack and a queen are no pair" in actual_rule(ask("J 3 4 / Q 5 6", 18)[0])


def test_it_says_that_pairs_count_only_in_columns():
    found = ask("7 7 3 / 4 5 6", 18)
    assert ["side by side"] in kinds(found)
    assert all("Pairs count only in columns" in actual_rule(explanation) for explanation in found)


def test_it_suggests_first_that_the_cards_went_in_by_columns_and_rearranges_them():
    first = ask("5 5 K / 2 J 9", 17)[0]
    assert supposing(first) == "the cards went in column by column"
    assert first.cards == "5 K J / 5 2 9"


@settings(max_examples=25)
@given(grids(house()))
def test_no_hand_can_be_counted_as_five_hundred(grid):
    assert ask(" ".join(grid), 500) == []


def test_the_right_count_needs_no_explanation():
    assert ask("5 K J / 5 2 9", 17) == []


def test_two_causes_are_tried_only_when_no_single_one_fits():
    assert ["twos", "missed pair"] in kinds(ask("8 K J / 8 2 9", 37))
    assert {len(found) for found in kinds(ask("5 K J / 5 2 9", 27))} == {1}


def test_two_house_rules_are_offered_as_one_rule_set():
    offered = [e.rules for e in ask("7 7 7 / A 7 3 / 4 6 7", 14, "nine-card")]
    assert house("nine-card", matches=["column", "row", "diagonal"]) in offered


def test_two_like_pairs_give_one_sentence():
    assert kinds(ask("6 6 A / 6 6 3", 16)).count(["missed pair"]) == 1


def test_a_wild_card_whose_match_was_missed_is_itself():
    assert ["missed pair"] in kinds(ask("X 3 K / 9 4 K", 14, "jokers", wild=["X"]))


def test_it_finds_the_forgotten_knock_penalty_of_the_knocker_only():
    scorecard = Scorecard(set_knocker(play((9, 4), knock={"fail_add": 10}), 1, ANN))
    slip, house_rule = explain(Dispute.over(scorecard, 1, ANN), 9)
    assert supposing(slip) == "you forgot the knock penalty"
    assert house_rule.rules.knock.fail_add == 0
    assert explain(Dispute.over(scorecard, 1, BOB), -6) == []


@pytest.mark.parametrize(
    ("counted", "says"),
    [(20, "does not get the +5"), (15, "not multiplied"), (10, "a tie does not beat")],
)
def test_it_finds_one_step_of_a_knock_left_out(counted, says):
    knock = {"tie_fails": True, "fail_multiply": 2, "fail_add": 5}
    scorecard = Scorecard(set_knocker(play((10, 10), knock=knock), 1, ANN))
    assert any(
        says in verdict(found) for found in explain(Dispute.over(scorecard, 1, ANN), counted)
    )


def test_it_says_when_a_rule_works_through_another_players_hand():
    game = play(("A 8 9 / 3 8 9", "K 7 6 / A 7 6"), knock={"fail_add": 10})
    found = explain(Dispute.over(Scorecard(set_knocker(game, 1, ANN)), 1, ANN), 4)
    assert "kings are worth 10, which changes another player’s hand" in [
        supposing(f) for f in found
    ]


def test_a_house_rule_rescores_the_hands_that_a_knock_is_judged_against():
    # With twos at +2 Bob has 5, not 1, and Ann's knock on 3 succeeds.
    game = play(("A 8 9 / 2 8 9", "3 7 6 / 2 7 6"), knock={"fail_add": 10, "win_add": -20})
    found = explain(Dispute.over(Scorecard(set_knocker(game, 1, ANN)), 1, ANN), -17)
    assert kinds(found)[0] == ["twos"]


def test_it_finds_an_adjustment_that_was_left_out():
    hand = Hand(total=9, adjustment=Adjustment(points=5))
    assert kinds(explain(Dispute(hand, house()), 9)) == [["adjustment"]]


def value_rules(spec):
    if "X" in spec["values"]:
        yield from ({"X": points} for points in (0, -2, -5))
    if spec["deck"] == "standard":
        yield from ({"2": 2}, {"2": -2}, {"K": 10}, {"J": 11, "Q": 12, "K": 13})


def house_rules(spec):
    """The other rule sets that the referee promises to try."""
    for values in value_rules(spec):
        yield spec | {"values": spec["values"] | values}
    for rank in ("2", "X") if spec["deck"] == "standard" else ("-5",):
        if rank in spec["values"]:
            yield spec | {"keep_value": sorted({*spec["keep_value"]} ^ {rank})}
    for bonus in (spec["set_bonus"] | {"4": -10}, spec["set_bonus"] | {"4": -20}, {}):
        yield spec | {"set_bonus": bonus}
    if "anywhere" not in spec["matches"]:
        for line in ("row", "diagonal") if spec["layout"] in ("2x2", "3x3") else ("row",):
            yield spec | {"matches": sorted({*spec["matches"]} ^ {line})}
    for preset in PRESETS.values():
        other = preset.model_dump()
        if (other["layout"], other["deck"]) == (spec["layout"], spec["deck"]):
            about_play = ("knock", "holes", "target", "decks", "flip", "last_turn")
            yield other | {field: spec[field] for field in about_play}


def by_columns(grid, spec):
    order = [p for column in zip(*reference.table(spec), strict=True) for p in column]
    return [card for _, card in sorted(zip(order, grid, strict=True))]


def slips(grid, spec):
    """Each miscount that the referee promises to try, and the number that it gives."""
    yield "by columns", reference.total(by_columns(grid, spec), spec)
    ranks = [reference.rank(card) for card in grid]
    if set(ranks) & set(spec["wild"]):
        return
    found = reference.matches(grid, spec)
    for match in found:
        yield "missed pair", reference.count(grid, [m for m in found if m != match], spec)
    rows = reference.table(spec)
    beside = [pair for row in rows for pair in pairwise(row)]
    above = [pair for column in zip(*rows, strict=True) for pair in combinations(column, 2)]
    for a, b in beside + above:
        number = reference.count(grid, [*found, ("slip", {a, b})], spec)
        if ranks[a] == ranks[b] and (a, b) in beside:
            yield "side by side", number
        elif ranks[a] == ranks[b] and len(rows) == 3:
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
            elif field == "matches":
                value = sorted({*new["matches"]} ^ {*spec["matches"]} ^ {*value})
            new[field] = value
    return new


def assert_really_gives(explanation, counted, grid, spec):
    new = supposed_rules(explanation, spec)
    if explanation.rules:
        assert explanation.rules == resolve_rules(new)
    if explanation.cards:
        grid = by_columns(grid, spec)
        assert explanation.cards.replace("/", "").split() == grid
    grid = readable(grid, new)
    missed = [(c.missed.kind, set(c.missed.positions)) for c in explanation.causes if c.missed]
    slipped = [("slip", c.cancelled.positions) for c in explanation.causes if c.cancelled]
    if not missed and not slipped:
        assert reference.total(grid, new) == counted, verdict(explanation)
    # Readings of a wild card can tie, and then which match was missed is not settled.
    elif not {reference.rank(card) for card in grid} & set(new["wild"]):
        found = [match for match in reference.matches(grid, new) if match not in missed]
        assert reference.count(grid, found + slipped, new) == counted, verdict(explanation)


@st.composite
def disputed_hands(draw):
    rules = draw(st.sampled_from(list(PRESETS.values())) | rule_sets())
    # The causes turn on these cards.
    telling = [card for card in ("2", "J", "Q", "10", "K", "X", "-5") if card in rules.values]
    few = st.lists(st.sampled_from(telling), min_size=rules.size, max_size=rules.size)
    grid = draw(grids(rules) | few)
    assume(sum(reference.rank(card) in rules.wild for card in grid) <= 2)
    return Dispute(Hand(cards=write_grid(tuple(grid), rules)), rules), list(grid)


@settings(max_examples=80)
@given(disputed_hands())
def test_every_listed_cause_that_changes_a_score_is_found(disputed):
    dispute, grid = disputed
    spec = dispute.rules.model_dump()
    right = reference.total(grid, spec)
    for other in house_rules(spec):
        cards = readable(grid, other)
        if set(cards) <= set(other["values"]) and (n := reference.total(cards, other)) != right:
            assert resolve_rules(other) in [found.rules for found in explain(dispute, n)], other
    for kind, number in set(slips(grid, spec)):
        if number != right:
            assert [kind] in kinds(explain(dispute, number)), number


@settings(max_examples=60)
@given(disputed_hands(), st.data())
def test_every_explanation_really_gives_the_number_counted(disputed, data):
    dispute, grid = disputed
    spec = dispute.rules.model_dump()
    right = reference.total(grid, spec)
    usable = [other for other in house_rules(spec) if set(grid) <= set(other["values"])]
    other = data.draw(st.sampled_from(usable))
    # A house rule, then a slip on top of it, so that most of these counts have an explanation.
    _, slipped = data.draw(st.sampled_from(list(slips(grid, other))))
    for counted in {reference.total(grid, other), slipped, right + data.draw(st.integers(-9, 9))}:
        for explanation in explain(dispute, counted):
            assert_really_gives(explanation, counted, grid, spec)


@pytest.mark.parametrize(
    ("cards", "changes"),
    [
        ("X X X / X X X / A 3 4", {"layout": "3x3", "matches": ["column", "row", "diagonal"]}),
        ("X X X A 3 / X X X 4 5", {"layout": "2x5", "matches": ["column", "row"]}),
        ("X X X A 3 / X X X 4 5", {"layout": "2x5", "matches": ["anywhere"]}),
    ],
)
def test_a_hand_full_of_wild_cards_keeps_the_search_small(monkeypatch, cards, changes):
    tried = []

    def counting(grid, rules, readings=scoring.readings):
        found = readings(grid, rules)
        tried.extend(found)
        return found

    monkeypatch.setattr(scoring, "readings", counting)
    scoring.score_stored.cache_clear()
    assert ask(cards, 500, "jokers", wild=["X"], block_bonus=-20, **changes) == []
    assert 0 < len(tried) <= 20_000
