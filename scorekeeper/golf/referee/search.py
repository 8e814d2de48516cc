"""Find what would make a hand come to the number that someone counted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.scorecard import Scorecard, ScoredHand, score_hand
from scorekeeper.golf.referee.causes import Cause, causes, knock_causes
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.cards import rank_of
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.knocks import judge_knock
from scorekeeper.golf.scoring.score import add_up, score_stored

# Past a few, coincidences of two causes are only noise.
_MOST_PAIRS = 4
# Each subject of these kinds is a rule of its own, not another version of one rule.
_SEPARATE_RULES = ("line", "knock rule")


@dataclass(frozen=True)
class Dispute:
    hand: Hand
    rules: Rules
    rivals: tuple[Hand, ...] = ()
    """The hole's other hands, if this one knocked."""

    @classmethod
    def over(cls, scorecard: Scorecard, hole: int, seat: int) -> "Dispute":
        rivals = tuple(scorecard.game.hands[cell] for cell in scorecard.knock_rivals(hole, seat))
        return cls(scorecard.game.hands[hole, seat], scorecard.game.rules, rivals)


@dataclass(frozen=True)
class Explanation:
    dispute: Dispute
    counted: int
    causes: tuple[Cause, ...]
    rules: Rules | None
    """The rules under which the count is right. None if it takes a slip."""
    cards: str | None
    """The cards rearranged, if they went in by columns."""


def explain(dispute: Dispute, counted: int) -> list[Explanation]:
    """Every single cause that gives the number, or failing that, a few pairs of causes."""
    if recount(dispute, ()) == counted:
        return []
    candidates = _candidates(dispute)
    fits: list[tuple[Cause, ...]] = [(c,) for c in candidates if recount(dispute, (c,)) == counted]
    # Each rescoring of a wild hand is a search, and there are hundreds of pairs.
    if not fits and not _has_wild_card(dispute):
        pairs = (pair for pair in _pairs(candidates) if recount(dispute, pair) == counted)
        fits = list(islice(pairs, _MOST_PAIRS))
    # Two like pairs in one hand are one cause twice.
    found = {(new := _explanation(dispute, counted, fit)).causes: new for fit in fits}
    return list(found.values())


def points_to_allow(scored: ScoredHand, counted: int) -> int:
    """The adjustment that brings the hand to this count, in place of any that it has."""
    earlier = scored.hand.adjustment
    return counted - scored.total + (earlier.points if earlier else 0)


def recount(dispute: Dispute, supposed: tuple[Cause, ...]) -> int | None:
    """The hand's score if these causes held, or None if it could not be scored so."""
    kinds = {cause.kind for cause in supposed}
    try:
        rules = _amended(dispute.rules, supposed)
        total = _own_score(dispute.hand, rules, supposed)
        rivals = [score_hand(hand, rules).own for hand in dispute.rivals]
    except GolfError:
        return None
    if rivals and "knock" not in kinds and (knock := judge_knock(rules.knock, total, rivals)):
        total += knock.points
    if dispute.hand.adjustment and "adjustment" not in kinds:
        total += dispute.hand.adjustment.points
    return total


def _candidates(dispute: Dispute) -> list[Cause]:
    hand = score_hand(dispute.hand, dispute.rules)
    found = []
    rivals = [score_hand(rival, dispute.rules).own for rival in dispute.rivals]
    if rivals and (knock := judge_knock(dispute.rules.knock, hand.own, rivals)):
        found.append(Cause("knock", "beaten" if knock.beaten else "unbeaten", points=knock.points))
    if rivals and dispute.rules.knock.matters:
        found += knock_causes(dispute.rules)
    if adjustment := dispute.hand.adjustment:
        found.append(Cause("adjustment", points=adjustment.points))
    return found + (causes(hand.score) if hand.score else [])


def _whose(cause: Cause, dispute: Dispute) -> Cause:
    """A rule that leaves this hand alone can still change the one that beat its knock."""
    alone = replace(dispute, rivals=())
    scores_cards = cause.amendment and "knock" not in cause.amendment
    if dispute.rivals and scores_cards and recount(alone, (cause,)) == recount(alone, ()):
        return replace(cause, through_rival=True)
    return cause


def _pairs(candidates: list[Cause]) -> Iterator[tuple[Cause, Cause]]:
    for first, second in combinations(candidates, 2):
        kinds = {first.kind, second.kind}
        points_at_cards = any(c.missed or c.cancelled for c in (first, second))
        if "preset" in kinds or ("by columns" in kinds and points_at_cards):
            continue
        # Two versions of one house rule cannot both hold.
        if first.kind != second.kind or first.kind in _SEPARATE_RULES or points_at_cards:
            yield first, second


def _amended(rules: Rules, supposed: tuple[Cause, ...]) -> Rules:
    for cause in supposed:
        amendment = dict(cause.amendment)
        if cause.kind == "line" and cause is not supposed[0]:
            # Rows and diagonals each rewrite `matches`: keep what the first of them did.
            amendment["matches"] = sorted({*rules.matches} ^ {cause.subject})
        rules = amend(rules, amendment) if amendment else rules
    return rules


def _own_score(hand: Hand, rules: Rules, supposed: tuple[Cause, ...]) -> int:
    if hand.cards is None:
        return hand.total or 0
    score = score_stored(_rearranged(rules, supposed) or hand.cards, rules)
    missed = {cause.missed for cause in supposed}
    cancelled = tuple(cause.cancelled for cause in supposed if cause.cancelled)
    matches = (*(match for match in score.matches if match not in missed), *cancelled)
    # A wild card whose match was missed is itself again.
    still = {p for match in matches for p in match.positions}
    played = tuple(score.played[p] if p in still else card for p, card in enumerate(score.grid))
    return add_up(score.grid, played, matches, rules).total


def _rearranged(rules: Rules, supposed: tuple[Cause, ...]) -> str | None:
    return next((write_grid(c.rearranged, rules) for c in supposed if c.rearranged), None)


def _has_wild_card(dispute: Dispute) -> bool:
    scores = (score_hand(hand, dispute.rules).score for hand in (dispute.hand, *dispute.rivals))
    return any(rank_of(c) in dispute.rules.wild for score in scores if score for c in score.grid)


def _explanation(dispute: Dispute, counted: int, fit: tuple[Cause, ...]) -> Explanation:
    rules = _amended(dispute.rules, fit) if all(cause.amendment for cause in fit) else None
    told = tuple(_whose(cause, dispute) for cause in fit)
    return Explanation(dispute, counted, told, rules, _rearranged(dispute.rules, fit))
