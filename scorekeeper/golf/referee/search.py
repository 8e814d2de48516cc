"""Find what would make a hand come to the number that someone counted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, islice

from scorekeeper.golf.limits import MAX_POINTS
from scorekeeper.golf.referee import house_rules
from scorekeeper.golf.referee.causes import Cause, Odds
from scorekeeper.golf.referee.dispute import Dispute, amended
from scorekeeper.golf.referee.house_rules import Dial
from scorekeeper.golf.referee.slips import slips
from scorekeeper.golf.rules.amendments import Amendment, difference
from scorekeeper.golf.rules.cards import rank_of
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.knocks import judge_knock

__all__ = ["Dispute", "Explanation", "explain"]

# Past a few, coincidences of two causes are only noise.
_MOST_PAIRS = 4


@dataclass(frozen=True)
class Explanation:
    dispute: Dispute
    counted: int
    causes: tuple[Cause, ...]
    rules: Rules | None
    """The rules under which the count is right. None if it takes a slip."""
    cards: str | None
    """The cards rearranged, if they went in by columns."""

    @property
    def change(self) -> Amendment | None:
        return difference(self.dispute.rules, self.rules) if self.rules else None

    @property
    def far_fetched(self) -> bool:
        return self.causes[0].odds is Odds.REMOTE


def explain(dispute: Dispute, counted: int) -> list[Explanation]:
    """Every single cause that gives the number, the likeliest first.

    If all of those are far-fetched, a few pairs of likely causes come before them.
    """
    total = None if dispute.hand.sat_out else dispute.recount()
    if total is None or total == counted:
        return []
    rules, grids = dispute.rules, dispute.grids
    fixed = [*_oversights(dispute, counted - total), *house_rules.switches(rules, grids)]
    dials = list(house_rules.dials(rules, grids))
    singles = [cause for cause in fixed if dispute.recount(cause) == counted]
    # A special card at its rank's value is the same rule as having no such card.
    plain = {cause.cards for cause in singles if cause.kind == "plain card"}
    for dial in dials:
        if dial.cause.kind != "value" or dial.cause.cards not in plain:
            singles += _likeliest(dial, _settings(dispute, dial, counted))
    singles.sort(key=_unlikeliness)
    fits: list[tuple[Cause, ...]] = [(cause,) for cause in singles]
    # Each rescoring of a wild hand is a search, and there are hundreds of pairs.
    has_wild = any(rank_of(card) in rules.wild for grid in grids for card in grid)
    if not has_wild and all(cause.odds is Odds.REMOTE for cause in singles):
        usual = [dial.at(points) for dial in dials for points in dict.fromkeys(dial.usual)]
        pairs = (p for p in _pairs(dispute, fixed + usual) if dispute.recount(*p) == counted)
        fits[:0] = islice(pairs, _MOST_PAIRS)
    # Two like pairs in one hand are one cause twice.
    found = {(new := _explanation(dispute, counted, fit)).causes: new for fit in fits}
    return list(found.values())


def _oversights(dispute: Dispute, shortfall: int) -> Iterator[Cause]:
    """The slips, and other knocks."""
    hand, rules = dispute.hand, dispute.rules
    own, *rivals = dispute.owns(rules)
    if rivals and (knock := judge_knock(rules.knock, own, rivals)):
        outcome = "beaten" if knock.beaten else "unbeaten"
        yield Cause("knock", outcome, points=knock.points, odds=Odds.COMMON)
    if hand.adjustment:
        yield Cause("adjustment", points=hand.adjustment.points, odds=Odds.COMMON)
    if rivals:
        yield from house_rules.knock_rules(rules, shortfall)
    if hand.cards:
        yield from slips(dispute.score(hand.cards, rules))


def _settings(dispute: Dispute, dial: Dial, counted: int) -> Iterator[int]:
    """Each setting of a dial that gives the count, found without trying all two hundred.

    A hand is worth the lowest of its readings, and each reading rises in a straight line with the
    dial. So it never falls, and is straight over any stretch whose middle is in line with its ends.
    """
    wanted = counted - (dispute.hand.adjustment.points if dispute.hand.adjustment else 0)

    @cache
    def owns(points: int) -> list[int]:
        return dispute.owns(amended(dispute.rules, dial.amendment(points)))

    stretches = [(-MAX_POINTS, MAX_POINTS)]
    while stretches:
        low, high = stretches.pop()
        if not dispute.rivals and not owns(low)[0] <= wanted <= owns(high)[0]:
            continue
        middle, width = (low + high) // 2, high - low
        ends = list(zip(owns(low), owns(high), strict=True))
        in_line = [first * width + (last - first) * (middle - low) for first, last in ends]
        if in_line != [own * width for own in owns(middle)]:
            stretches += [(low, middle), (middle, high)]
            continue
        for step in range(width + 1):
            own, *rivals = [first + (last - first) * step // width for first, last in ends]
            knock = judge_knock(dispute.rules.knock, own, rivals) if rivals else None
            if own + (knock.points if knock else 0) == wanted:
                yield low + step


def _unlikeliness(cause: Cause) -> tuple[Odds, bool]:
    # Of the far-fetched rules, the least likely is that a number card is not worth its number.
    renumbers = cause.kind == "value" and cause.cards[0].isdigit()
    return cause.odds, cause.odds is Odds.REMOTE and renumbers


def _likeliest(dial: Dial, settings: Iterator[int]) -> list[Cause]:
    return sorted(map(dial.at, settings), key=lambda c: (c.odds, abs(c.points or 0)))[:1]


def _pairs(dispute: Dispute, causes: list[Cause]) -> Iterator[tuple[Cause, Cause]]:
    likely = [
        cause
        for cause in sorted(causes, key=lambda cause: cause.odds)
        if cause.odds <= Odds.USUAL
        and not (cause.amendment and dispute.supposing(cause) == dispute.rules)
    ]
    for first, second in combinations(likely, 2):
        points_at_cards = any(c.missed or c.cancelled or c.extra for c in (first, second))
        if points_at_cards and (first.rearranged or second.rearranged):
            continue
        if not _one_rule(first, second):
            yield first, second


def _one_rule(first: Cause, second: Cause) -> bool:
    """Whether they are two versions of one house rule, which cannot both hold."""
    values = [cause.amendment.get("values", {}).keys() for cause in (first, second)]
    if first.kind == second.kind and first.kind in ("line", "knock rule"):
        return first.subject == second.subject
    shared = first.amendment.keys() & second.amendment.keys() - {"values", "keep_value"}
    return bool(shared or values[0] & values[1])


def _explanation(dispute: Dispute, counted: int, fit: tuple[Cause, ...]) -> Explanation:
    rules = dispute.supposing(*fit) if all(cause.amendment for cause in fit) else None
    cards = next((write_grid(c.rearranged, dispute.rules) for c in fit if c.rearranged), None)
    return Explanation(dispute, counted, tuple(_whose(c, dispute) for c in fit), rules, cards)


def _whose(cause: Cause, dispute: Dispute) -> Cause:
    """A rule that leaves this hand alone can still change the one that beat its knock."""
    alone = replace(dispute, rivals=())
    scores_cards = cause.amendment and "knock" not in cause.amendment
    if dispute.rivals and scores_cards and alone.recount(cause) == alone.recount():
        return replace(cause, through_rival=True)
    return cause
