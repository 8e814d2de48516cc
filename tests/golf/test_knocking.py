import pytest

from scorekeeper.golf.game.adjustments import Adjustment
from scorekeeper.golf.game.model import NOBODY, Hand
from scorekeeper.golf.game.moves import set_knocker
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.text.receipts import hand_lines
from tests.golf.tables import ANN, BOB, enter, play, totals


def ann_knocks(*scores, **knock):
    return set_knocker(play(scores, knock=knock), 1, ANN)


def test_a_knock_changes_nothing_by_default():
    assert totals(ann_knocks(12, 3)) == [12, 3]
    assert Scorecard(ann_knocks(12, 3)).hands[1, ANN].knock is None


def test_the_knock_fails_if_any_other_player_is_lower():
    assert totals(ann_knocks(6, 20, 5, fail_add=10, win_add=-5)) == [16, 20, 5]


@pytest.mark.parametrize(("tie_fails", "expected"), [(False, 1), (True, 16)])
def test_a_tie_succeeds_unless_ties_fail(tie_fails, expected):
    game = ann_knocks(6, 6, tie_fails=tie_fails, fail_add=10, win_add=-5)
    assert totals(game) == [expected, 6]


def test_a_failure_takes_the_highest_then_multiplies_then_adds():
    game = ann_knocks(6, 2, 11, fail_takes_highest=True, fail_multiply=3, fail_add=4)
    assert totals(game) == [37, 2, 11]


def test_the_highest_score_may_be_the_knockers_own():
    assert totals(ann_knocks(30, 2, fail_takes_highest=True)) == [30, 2]


@pytest.mark.parametrize(("own", "expected"), [(1, 2), (0, 0), (-1, -1)])
def test_only_a_score_above_zero_is_multiplied(own, expected):
    assert totals(ann_knocks(own, -6, fail_multiply=2))[0] == expected


@pytest.mark.parametrize(("own", "expected"), [(7, -5), (-2, -7)])
def test_a_success_takes_a_score_above_zero_to_zero_then_adds(own, expected):
    assert totals(ann_knocks(own, 20, win_scores_zero=True, win_add=-5))[0] == expected


def test_the_knock_waits_until_every_player_has_a_score():
    game = ann_knocks(6, 2, None, fail_add=10)
    assert totals(game) == [6, 2, 0]
    assert totals(enter(game, 1, None, None, 9)) == [16, 2, 9]


def test_the_knock_compares_scores_before_adjustments():
    ann = Hand(total=6, adjustment=Adjustment(points=-5))
    bob = Hand(total=4, adjustment=Adjustment(points=20))
    assert totals(ann_knocks(ann, bob, fail_multiply=2)) == [7, 24]


def test_correcting_another_hand_rejudges_the_knock():
    assert totals(enter(ann_knocks(6, 2, fail_add=10), 1, None, 8)) == [6, 8]


def test_the_knock_is_a_line_of_the_receipt():
    hand = Scorecard(ann_knocks(6, -2, fail_add=10)).hands[1, ANN]
    assert (hand_lines(hand)[-1].text, hand_lines(hand)[-1].points) == (
        "Knocked, but another hand had −2",
        10,
    )
    assert (hand.own, hand.total) == (6, 16)


def test_a_complete_hole_is_provisional_until_the_table_says_who_knocked():
    game = play((1, 2), (3, 4), (5, 6), (7, None), knock={"fail_add": 10})
    assert Scorecard(game).provisional == [1, 2, 3]
    assert Scorecard(set_knocker(set_knocker(game, 1, BOB), 3, NOBODY)).provisional == [2]


@pytest.mark.parametrize("knock", [{}, {"tie_fails": True}])
def test_nothing_is_provisional_where_knocking_changes_no_score(knock):
    assert Scorecard(play((1, 2), knock=knock)).provisional == []
