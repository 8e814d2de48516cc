from dataclasses import replace

import pytest

from scorekeeper.golf.game.model import Adjustment, Hand
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.referee.allowances import points_to_allow, without_needless_allowances
from scorekeeper.golf.referee.search import Dispute, explain
from scorekeeper.text.verdicts import allowance_note
from tests.golf.tables import ANN, house, play

CARDS = "5 K J / 5 2 9"


def game_with(adjustment):
    return play((Hand(cards=CARDS, adjustment=adjustment), 9))


def allowed(earlier, counted):
    scorecard = Scorecard(game_with(earlier))
    scored, found = scorecard.hands[1, ANN], explain(Dispute.over(scorecard, 1, ANN), counted)
    note = allowance_note(scored, counted, found)
    return Adjustment(points=points_to_allow(scored, counted), note=note)


def left_after(adjustment, values):
    before = game_with(adjustment)
    after = without_needless_allowances(before, replace(before, rules=house(values=values)))
    return after.hands[1, ANN].adjustment


@pytest.mark.parametrize(
    "earlier", [None, Adjustment(points=1), Adjustment(points=-3, note="peeked. Twice")]
)
def test_adopting_the_rule_drops_its_allowance_and_keeps_what_was_there(earlier):
    counted = 21 + (earlier.points if earlier else 0)
    assert left_after(allowed(earlier, counted), {"2": 2}) == earlier


def test_an_allowance_stored_by_the_released_version_is_dropped():
    stored = Adjustment(points=4, note="Counted 21, allowed once, as if twos are worth +2")
    assert left_after(stored, {"2": 2}) is None


def test_another_rule_leaves_an_allowance():
    allowance = allowed(None, 21)
    assert left_after(allowance, {"K": 10}) == left_after(allowance, {"Q": 12}) == allowance


def test_a_penalty_of_the_same_size_stays():
    penalty = Adjustment(points=4, note="peeked")
    assert left_after(penalty, {"2": 2}) == penalty
