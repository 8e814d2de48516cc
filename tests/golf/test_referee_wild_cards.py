"""Wild cards shorten the referee's search, which must stay small and right."""

from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest

from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.referee import dispute as disputes
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.scoring.score import score_grid
from scorekeeper.text.verdicts import explain
from tests.golf import reference
from tests.golf.tables import house
from tests.golf.test_referee import ask


def test_a_hand_full_of_wild_cards_is_rescored_only_a_few_times(monkeypatch):
    scorer = Mock(wraps=disputes.score_grid)
    monkeypatch.setattr(disputes, "score_grid", scorer)
    rules = {"layout": "2x5", "matches": ["anywhere"], "wild": ["X"], "block_bonus": -20}
    assert ask("X X X A 3 / X X X 4 5", 500, "jokers", **rules) == []
    assert 0 < scorer.call_count <= 60


def wild_knock(players):
    rules = house(
        layout="2x5", matches=["anywhere"], wild=["2"], block_bonus=-10, knock={"fail_add": 10}
    )
    random = Random(players)
    hands = [["2"] * 3 + random.sample(rules.ranks[2:], 7) for _ in range(players)]
    hand, *rivals = (Hand(cards=" ".join(random.sample(cards, 10))) for cards in hands)
    return Dispute(hand, rules, tuple(rivals))


@pytest.mark.parametrize("players", [2, 12])
@pytest.mark.parametrize("error", [-10, 3])
def test_a_knock_among_wild_hands_takes_few_more_scorings(monkeypatch, players, error):
    def scorings(dispute):
        disputes._score.cache_clear()
        scorer = Mock(wraps=score_grid)
        monkeypatch.setattr(disputes, "score_grid", scorer)
        explain(dispute, dispute.recount() + error)
        return scorer.call_count

    knock = wild_knock(players)
    assert 0 < scorings(knock) <= 5 * scorings(replace(knock, rivals=()))


def test_the_shorter_search_offers_only_rules_that_hold_with_the_rivals_rescored():
    rules = house(wild=["2"], knock={"fail_add": 10})
    # The knock fails, 9 to 8. If nines were 7, or eights 10, it would not.
    rivals = (Hand(cards="K 2 2 / 8 7 6"), Hand(cards="K 2 9 / Q 7 8"))
    dispute = Dispute(Hand(cards="K 5 6 / 9 5 6"), rules, rivals)
    assert dispute.needs_shorter_search
    offered = 0
    for counted in range(40):
        for found in explain(dispute, counted):
            if found.rules:
                spec = found.rules.model_dump()
                own, *others = (reference.total(grid, spec) for grid in dispute.grids)
                assert reference.after_knock(own, others, spec["knock"]) == counted
                offered += 1
    assert offered > 40
