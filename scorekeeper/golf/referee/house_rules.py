"""Every way to change one rule that could bear on some hands.

The rule set and the cards decide what is tried. The tables here only say what is likely.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from scorekeeper.golf.referee.causes import Cause, Odds
from scorekeeper.golf.rules.amendments import Amendment
from scorekeeper.golf.rules.cards import JOKER, SPECIAL_RANKS, Card, Grid, rank_of
from scorekeeper.golf.rules.rule_set import Rules, match_kinds

# What tables make a card worth. They disagree most over twos and jokers.
_VALUES: dict[Odds, dict[Card, tuple[int, ...]]] = {
    Odds.COMMON: {"2": (2, -2), JOKER: (-2, -5)},
    Odds.USUAL: {"K": (10, 0), JOKER: (-3, -4, -1, 0), "OJ": (0,), "QS": (13, 40), "RK": (-2, -1)},
    Odds.UNUSUAL: {
        "A": (-1, 0, 11), "10": (0,), "J": (0, 11, 20, -1), "Q": (0, 12, 13, 20), "K": (13, -1, -2),
        JOKER: (-10, 2, 5, 10, 15, 20, 25, 50), "RK": (0,), "5": (-5,), "-5": (0, 5),
    },
}  # fmt: skip
_COURTS = ({"J": 11, "Q": 12, "K": 13}, {"J": 11, "Q": 12}, {"J": 10, "Q": 10})
_BONUSES = (-10, -20, -5, -15, -25)


@dataclass(frozen=True)
class Dial:
    """A rule that is a number of points."""

    cause: Cause
    amendment: Callable[[int], Amendment]
    odds: dict[int, Odds]
    """The settings that tables are known to use. Any other is far-fetched."""

    def at(self, points: int) -> Cause:
        odds = self.odds.get(points, Odds.REMOTE)
        return replace(self.cause, points=points, odds=odds, amendment=self.amendment(points))


def known_values(card: Card, rules: Rules) -> dict[int, Odds]:
    """What some tables make a card worth, and how likely each is."""
    known = {points: odds for odds, cards in _VALUES.items() for points in cards.get(card, ())}
    if rules.deck == "numbers":
        known = {points: odds for points, odds in known.items() if odds is Odds.UNUSUAL}
    if card == "A" or card[-1].isdigit():
        known.setdefault(1 if card == "A" else int(card), Odds.USUAL)
    return known


def dials(rules: Rules, grids: list[Grid]) -> Iterator[Dial]:
    for card in _cards(grids):
        amendment = partial(_entry, "values", {}, card)
        yield Dial(Cause("value", cards=(card,)), amendment, known_values(card, rules))
    counts = _most_alike(rules, grids)
    for rank in (rank for rank, count in counts.items() if count > 1):
        known = dict.fromkeys((*_BONUSES, -2, -4) if rank in (JOKER, "2") else (), Odds.UNUSUAL)
        yield Dial(Cause("match value", cards=(rank,)), partial(_match_value, rules, rank), known)
    most = max(counts.values(), default=0)
    for size in map(str, range(most, 1, -1)):
        odds = {"4": Odds.USUAL, "2": Odds.REMOTE}.get(size, Odds.UNUSUAL)
        amendment = partial(_entry, "set_bonus", rules.set_bonus, size)
        yield Dial(Cause("set bonus", size), amendment, dict.fromkeys(_BONUSES, odds))
    if most >= 4:
        # In two rows a square is two pairs, which four of a kind covers already.
        known = dict.fromkeys(_BONUSES, Odds.USUAL if rules.rows == 3 else Odds.UNUSUAL)
        yield Dial(Cause("block bonus"), lambda points: {"block_bonus": points}, known)


def switches(rules: Rules, grids: list[Grid]) -> Iterator[Cause]:
    """The rules that are on or off."""
    cards, counts = _cards(grids), _most_alike(rules, grids)
    yield from _card_values(rules, cards)
    for rank in (rank for rank, count in counts.items() if count > 1):
        yield from _matched(rules, rank)
    yield from _bonuses_dropped(rules)
    yield from _matches(rules)
    for rank in counts:
        if rank in rules.wild:
            yield Cause("wild", cards=(rank,), odds=Odds.COMMON, amendment={"wild": []})
        else:
            odds = Odds.UNUSUAL if rank in (JOKER, "2") else Odds.REMOTE
            yield Cause("wild", cards=(rank,), odds=odds, amendment={"wild": [rank]})


def knock_rules(rules: Rules, shortfall: int) -> Iterator[Cause]:
    """Each step of a knock changed. `shortfall` is what the count has over the hand's score."""
    knock = rules.knock
    steps: list[tuple[str, int]] = [
        (step, not getattr(knock, step))
        for step in ("tie_fails", "fail_takes_highest", "win_scores_zero")
    ]
    steps += [("fail_multiply", times) for times in range(1, 11)]
    for step in ("fail_add", "win_add"):
        steps += [(step, points) for points in {0, getattr(knock, step) + shortfall}]
    for step, value in steps:
        is_round = value in (2, 3) if step == "fail_multiply" else value % 5 == 0
        odds = Odds.USUAL if value in (0, 1) else Odds.UNUSUAL if is_round else Odds.REMOTE
        if value != getattr(knock, step):
            yield Cause(
                "knock rule", step, (), value, odds=odds, amendment={"knock": {step: value}}
            )


def _card_values(rules: Rules, cards: list[Card]) -> Iterator[Cause]:
    for card in cards:
        if card in SPECIAL_RANKS and card in rules.values:
            amendment = {"values": {card: None}}
            yield Cause("plain card", cards=(card,), odds=Odds.COMMON, amendment=amendment)
    for values in _COURTS if rules.deck == "standard" else ():
        # Tables agree on the court cards as one rule. For one card alone, its dial will do.
        if sum(card in cards and rules.values[card] != values[card] for card in values) > 1:
            name = " ".join(map(str, values.values()))
            amendment_of_all = {"values": values}
            yield Cause(
                "court cards", name, tuple(values), odds=Odds.USUAL, amendment=amendment_of_all
            )


def _matched(rules: Rules, rank: Card) -> Iterator[Cause]:
    others = {"match_value": _without(rules.match_value, rank)} if rank in rules.match_value else {}
    if others:
        yield Cause("match value", cards=(rank,), odds=Odds.COMMON, amendment=others)
    is_common = rank in rules.keep_value or rank in ("2", JOKER) or rules.values[rank] < 0
    amendment = {"keep_value": toggled(rules.keep_value, rank), **others}
    odds = Odds.COMMON if is_common else Odds.REMOTE
    yield Cause("kept pair", cards=(rank,), odds=odds, amendment=amendment)


def _bonuses_dropped(rules: Rules) -> Iterator[Cause]:
    for size in rules.set_bonus:
        amendment = {"set_bonus": _without(rules.set_bonus, size)}
        yield Cause("set bonus", size, odds=Odds.USUAL, amendment=amendment)
    if len(rules.set_bonus) > 1:
        yield Cause("set bonus", odds=Odds.USUAL, amendment={"set_bonus": {}})
    if rules.block_bonus is not None:
        yield Cause("block bonus", odds=Odds.USUAL, amendment={"block_bonus": None})


def _matches(rules: Rules) -> Iterator[Cause]:
    anywhere = "anywhere" in rules.matches
    if anywhere:
        yield Cause("triples", odds=Odds.USUAL, amendment={"triples": not rules.triples})
    for kind in match_kinds(rules.layout):
        # Pairs anywhere and lines exclude each other, so choosing one switches the other off.
        replaces = anywhere != (kind == "anywhere")
        amendment: Amendment = {"matches": [kind] if replaces else toggled(rules.matches, kind)}
        if rules.triples:
            amendment["triples"] = False
        odds = Odds.USUAL if amendment["matches"] else Odds.UNUSUAL
        yield Cause("line", kind, odds=odds, amendment=amendment)


def toggled(items: tuple[str, ...], item: str) -> list[str]:
    return [other for other in items if other != item] if item in items else [*items, item]


def _cards(grids: list[Grid]) -> list[Card]:
    """The cards whose values count: those in the grids, and the ranks of any special ones."""
    cards = [card for grid in grids for card in grid]
    return list(dict.fromkeys((*cards, *map(rank_of, cards))))


def _most_alike(rules: Rules, grids: list[Grid]) -> Counter[Card]:
    """The most cards that could match as each rank in any one grid."""
    most: Counter[Card] = Counter()
    for grid in grids:
        counts = Counter(map(rank_of, grid))
        wilds = sum(counts[rank] for rank in rules.wild)
        most |= {r: count + wilds * (r not in rules.wild) for r, count in counts.items()}
    return most


def _entry(name: str, others: dict[str, int], key: str, points: int) -> Amendment:
    return {name: others | {key: points}}


def _match_value(rules: Rules, rank: Card, points: int) -> Amendment:
    kept = {"keep_value": toggled(rules.keep_value, rank)} if rank in rules.keep_value else {}
    return _entry("match_value", rules.match_value, rank, points) | kept


def _without(entries: dict[str, int], key: str) -> dict[str, int]:
    return {other: points for other, points in entries.items() if other != key}
