"""The causes that the referee names, by example."""

from itertools import permutations

import pytest

from scorekeeper.golf.game.adjustments import Adjustment
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.moves import set_knocker
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.text.verdicts import actual_rule, explain, supposing, verdict
from tests.golf.tables import ANN, BOB, house, play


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
    assert "Pairs count only in columns" in actual_rule(found[0])


def test_it_suggests_first_that_the_cards_went_in_by_columns_and_rearranges_them():
    first = ask("5 5 K / 2 J 9", 17)[0]
    assert supposing(first) == "the cards went in column by column"
    assert first.cards == "5 K J / 5 2 9"


def test_the_right_count_needs_no_explanation():
    assert ask("5 K J / 5 2 9", 17) == []


def test_two_causes_are_tried_only_when_no_likely_one_fits():
    assert kinds(ask("8 K J / 8 2 9", 37))[0] == ["value", "missed pair"]
    assert {len(found) for found in kinds(ask("5 K J / 5 2 9", 27))} == {1}


def test_two_house_rules_are_offered_as_one_rule_set():
    offered = [e.rules for e in ask("7 7 7 / A 7 3 / 4 6 7", 14, "nine-card")]
    assert house("nine-card", matches=["column", "row", "diagonal"]) in offered


def test_two_like_pairs_give_one_sentence():
    assert kinds(ask("6 6 A / 6 6 3", 16)).count(["missed pair"]) == 1


@pytest.mark.parametrize("joker", [-5, -2, 0, 20])
def test_a_wild_card_counted_as_itself_is_not_called_a_missed_pair(joker):
    found = ask("X 4 6 / 9 8 A", 28 + joker, values={"X": joker}, wild=["X"])
    assert [supposing(each) for each in found[:2]] == [
        "jokers are not wild",
        "you counted a joker as itself, and not as a wild nine",
    ]
    assert found[0].change == {"wild": []}
    assert ["missed pair"] not in kinds(found)


def test_one_of_two_wild_cards_may_have_been_counted_as_itself():
    first = ask("2 2 6 / 9 8 A", 13, wild=["2"])[0]
    assert supposing(first) == "you counted a two as itself, and not as a wild eight"


def test_a_wild_card_counted_as_itself_breaks_the_match_for_another():
    found = ask("2 3 4 / 2 5 6 / 9 7 8", 38, "nine-card", wild=["2"], keep_value=["2"])
    assert ["unused wild"] in kinds(found)


def test_a_plain_pair_beside_a_wild_card_can_still_be_missed():
    assert kinds(ask("2 7 6 / 9 7 A", 21, wild=["2"]))[0] == ["missed pair"]


@pytest.mark.parametrize(("ours", "theirs"), list(permutations((-5, -4, -3, -2, -1, 0), 2)))
@pytest.mark.parametrize(("cards", "rest"), [("X K 2 / J Q 5", 23), ("X A 3 / J Q K", 24)])
def test_a_jokers_value_comes_before_new_values_for_the_court_cards(cards, rest, ours, theirs):
    found = ask(cards, rest + theirs, values={"X": ours})
    # Twos at +2 are commoner than a joker at −1 or 0.
    first = next(each for each in found if each.change != {"values": {"2": 2}})
    assert first.change == {"values": {"X": theirs}}


@pytest.mark.parametrize(
    ("values", "cards", "counted", "asks"),
    [
        ({"OJ": 0}, "J 4 6 / 9 8 A", 28, "Is that jack one-eyed?"),
        ({"OJ": 0}, "J 4 6 / 9 8 J", 27, "Are those jacks one-eyed?"),
        ({"OJ": 0}, "J 4 J / J 8 A", 13, "Is that jack one-eyed?"),
        ({"OJ": 0}, "OJ 4 6 / 9 8 OJ", 37, "Is that jack one-eyed?"),
        ({"QS": 13}, "Q 4 6 / 9 8 J", 50, "Is that queen a spade?"),
        ({"QS": 40}, "Q 4 6 / 9 8 A", 68, "Is that queen a spade?"),
        ({"RK": -2}, "K 4 6 / 9 8 A", 26, "Is that king red?"),
        ({"RK": 0, "K": 13}, "K 4 6 / 9 8 K", 40, "Is that king red?"),
    ],
)
def test_it_asks_about_the_suit_of_a_card_that_may_be_special(values, cards, counted, asks):
    first = ask(cards, counted, values=values)[0]
    assert verdict(first).endswith(asks)
    assert (first.rules, first.cards) == (None, None)


def test_rearranged_cards_keep_their_suits():
    first = explain(Dispute.typed("5 5 K / 2 J♠ 9", house()), 17)[0]
    assert first.cards == "5 K OJ / 5 2 9"


def test_it_finds_the_forgotten_knock_penalty_of_the_knocker_only():
    scorecard = Scorecard(set_knocker(play((9, 4), knock={"fail_add": 10}), 1, ANN))
    slip, house_rule, *_ = explain(Dispute.over(scorecard, 1, ANN), 9)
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
    assert supposing(found[0]) == "twos are worth +2"


def test_it_finds_an_adjustment_that_was_left_out():
    hand = Hand(total=9, adjustment=Adjustment(points=5))
    assert kinds(explain(Dispute(hand, house()), 9)) == [["adjustment"]]


def test_a_special_card_counted_as_its_rank_changes_only_that_rule():
    family = {"values": {"OJ": 0, "X": -5}, "keep_value": ["2"], "name": "Gran’s rules"}
    first, slip, *others = ask("OJ 4 6 / 9 8 A", 38, **family)
    assert verdict(first) == (
        "You get 38 if one-eyed jacks count 10, like any jack. "
        "Under “Gran’s rules”, one-eyed jacks are worth 0."
    )
    assert first.change == {"values": {"OJ": None}}
    assert supposing(slip) == "that one-eyed jack is really a plain jack"
    assert [list(found.change["values"]) for found in others] == [[card] for card in "A4698"]


def test_a_special_card_out_of_play_is_a_rule_if_its_suit_is_known_and_a_slip_if_not():
    known = explain(Dispute.typed("J♠ 4 6 / 9 8 A", house()), 28)[0]
    assert known.change == {"values": {"OJ": 0}}
    assert supposing(ask("J J 6 / 9 8 A", 34)[0]) == "you counted a one-eyed jack as 0"


def test_it_names_pairs_cancelled_anywhere():
    assert ask("9 4 6 / 3 9 A", 14)[0].change == {"matches": ["anywhere"]}


def test_it_names_a_bonus_taken_for_cards_that_do_not_all_match():
    first = ask("8 8 8 / 8 3 4", 3, set_bonus={"4": -20})[0]
    assert supposing(first) == "you took the bonus for four 8s"
    assert "do not all match" in actual_rule(first)


def test_a_hole_sat_out_has_no_causes():
    assert explain(Dispute(Hand(sat_out=True), house()), 5) == []
