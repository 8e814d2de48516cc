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
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.knocks import if_beaten, if_unbeaten, judge_knock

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
    if dispute.needs_shorter_search:
        # A rule found so may change the rivals as well, so each is checked against their cards.
        fits = _singles(dispute.with_wild_rivals_fixed(), counted, counted - total)
        fits = [fit for fit in fits if dispute.recount(*fit) == counted]
    else:
        fits = _singles(dispute, counted, counted - total)
    # Each rescoring of a wild hand is a search, and there are hundreds of pairs.
    has_wild = any(map(dispute.wilds_in, (dispute.hand, *dispute.rivals)))
    if not has_wild and all(fit[0].odds is Odds.REMOTE for fit in fits):
        pairs = (p for p in _pairs(dispute, counted - total) if dispute.recount(*p) == counted)
        fits[:0] = islice(pairs, _MOST_PAIRS)
    # Two like pairs in one hand are one cause twice.
    found = {(new := _explanation(dispute, counted, fit)).causes: new for fit in fits}
    return list(found.values())


def _singles(dispute: Dispute, counted: int, shortfall: int) -> list[tuple[Cause, ...]]:
    singles = [c for c in _fixed_causes(dispute, shortfall) if dispute.recount(c) == counted]
    # A special card at its rank's value is the same rule as having no such card.
    plain = {cause.cards for cause in singles if cause.kind == "plain card"}
    for dial in house_rules.dials(dispute.rules, dispute.grids):
        if dial.cause.kind != "value" or dial.cause.cards not in plain:
            singles += _likeliest(dial, _settings(dispute, dial, counted))
    return [(cause,) for cause in sorted(singles, key=_unlikeliness)]


def _fixed_causes(dispute: Dispute, shortfall: int) -> Iterator[Cause]:
    """Every cause but the dials: slips, other knocks, and rules that are on or off."""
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
        yield from slips(dispute.score(hand.cards, rules), dispute.grids[0])
    yield from house_rules.switches(rules, dispute.grids)


def _settings(dispute: Dispute, dial: Dial, counted: int) -> Iterator[int]:
    """Each setting of a dial that gives the count, found without trying all two hundred.

    A hand is worth the lowest of its readings, and each reading rises in a straight line with the
    dial. So it never falls, and is straight over any stretch whose middle is in line with its ends.
    """
    wanted = counted - (dispute.hand.adjustment.points if dispute.hand.adjustment else 0)

    @cache
    def owns(points: int) -> list[int]:
        return dispute.owns(amended(dispute.rules, dial.amendment(points)))

    def outcomes(points: int) -> tuple[int, ...]:
        """What the hand could come to, whoever wins the knock. None of these falls either."""
        (own, *rivals), knock = owns(points), dispute.rules.knock
        return (if_unbeaten(knock, own), if_beaten(knock, own, rivals)) if rivals else (own,)

    stretches = [(-MAX_POINTS, MAX_POINTS)]
    while stretches:
        low, high = stretches.pop()
        if not any(a <= wanted <= b for a, b in zip(outcomes(low), outcomes(high), strict=True)):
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


def _unlikeliness(cause: Cause) -> tuple[Odds, bool, bool]:
    # New values for several cards hit a number by chance more often than one value does.
    several = len(cause.amendment.get("values", ())) > 1
    # Of the far-fetched rules, the least likely is that a number card is not worth its number.
    renumbers = cause.kind == "value" and cause.cards[0].isdigit()
    return cause.odds, several, cause.odds is Odds.REMOTE and renumbers


def _likeliest(dial: Dial, settings: Iterator[int]) -> list[Cause]:
    return sorted(map(dial.at, settings), key=lambda c: (c.odds, abs(c.points or 0)))[:1]


def _pairs(dispute: Dispute, shortfall: int) -> Iterator[tuple[Cause, Cause]]:
    dials = house_rules.dials(dispute.rules, dispute.grids)
    causes = [*_fixed_causes(dispute, shortfall), *(d.at(p) for d in dials for p in d.odds)]
    likely = [
        cause
        for cause in sorted(causes, key=_unlikeliness)
        if cause.odds <= Odds.USUAL
        and not (cause.amendment and dispute.supposing(cause) == dispute.rules)
    ]
    for first, second in combinations(likely, 2):
        points_at_cards = any(
            c.missed or c.cancelled or c.corrected or c.extra for c in (first, second)
        )
        if points_at_cards and (first.rearranged or second.rearranged):
            continue
        if first.corrected.keys() & second.corrected.keys():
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
