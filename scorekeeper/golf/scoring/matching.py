"""Which cards of a grid match, and what its wild cards could stand for."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from scorekeeper.golf.rules.cards import Card, Grid, rank_of
from scorekeeper.golf.rules.rule_set import Rules

_MOST_PLACINGS = 1024


class Match(NamedTuple):
    kind: str
    """One of the rules' `matches`, or "block"."""
    positions: tuple[int, ...]


@cache
def shapes(rows: int, columns: int) -> tuple[Match, ...]:
    """Every group of positions that some rule could count as a match."""
    size = rows * columns
    found = [Match("column", tuple(range(c, size, columns))) for c in range(columns)]
    found += [Match("row", tuple(range(p, p + columns))) for p in range(0, size, columns)]
    if rows == columns:
        found.append(Match("diagonal", tuple(range(0, size, columns + 1))))
        found.append(Match("diagonal", tuple(range(columns - 1, size - 1, columns - 1))))
    corners = (p for p in range(size - columns) if p % columns < columns - 1)
    found += [Match("block", (p, p + 1, p + columns, p + columns + 1)) for p in corners]
    return tuple(found)


@lru_cache(maxsize=256)
def shapes_in_play(rules: Rules) -> tuple[Match, ...]:
    kinds = {*rules.matches} if rules.block_bonus is None else {*rules.matches, "block"}
    return tuple(shape for shape in shapes(rules.rows, rules.columns) if shape.kind in kinds)


def find_matches(grid: Grid, played: Grid, rules: Rules) -> tuple[Match, ...]:
    """The matches when each card of `grid` counts as the card at its position in `played`."""
    ranks = [rank_of(card) for card in played]
    found = [m for m in shapes_in_play(rules) if len({ranks[p] for p in m.positions}) == 1]
    if "anywhere" not in rules.matches:
        return tuple(found)
    # A card in a block is matched already, and a wild card that stands in pairs off first.
    bound = {p for m in found for p in m.positions}
    for rank in dict.fromkeys(ranks):
        same = [p for p, other in enumerate(ranks) if other == rank]
        if len(same) % 2 and (free := [p for p in reversed(same) if p not in bound]):
            same.remove(min(free, key=lambda p: (grid[p] != played[p], rules.values[played[p]])))
        if same:
            found.append(Match("anywhere", tuple(same)))
    return tuple(found)


def readings(grid: Grid, rules: Rules) -> list[Grid]:
    """The ways to play the wild cards that are worth scoring, the plain reading first.

    Trying every rank for every wild card takes thousands of tries. A wild card may change only
    to be in a match, so the readings are built a match at a time, which takes far fewer.
    """
    wilds = [p for p, card in enumerate(grid) if rank_of(card) in rules.wild]
    if not wilds:
        return [grid]
    ranks = [rank for rank in dict.fromkeys(map(rank_of, grid)) if rank not in rules.wild]
    found = {grid}
    for shape in shapes_in_play(rules):
        found.update([new for old in found for new in _completions(old, shape, ranks, rules)])
    if "anywhere" in rules.matches:
        wilds.sort(key=lambda p: -rules.values[grid[p]])
        found.update([new for old in found for new in _spreads(old, wilds, ranks, rules)])
        if rules.block_bonus is not None:
            found.update(_placings(grid, wilds, ranks))
    return sorted(found, key=lambda played: (sum(played[p] != grid[p] for p in wilds), played))


def _completions(played: Grid, shape: Match, ranks: list[Card], rules: Rules) -> Iterator[Grid]:
    free = [p for p in shape.positions if rank_of(played[p]) in rules.wild]
    fixed = {rank_of(played[p]) for p in shape.positions if p not in free}
    if free and len(fixed) <= 1:
        for rank in fixed or ranks:
            yield _with(played, dict.fromkeys(free, rank))


def _spreads(played: Grid, wilds: list[int], ranks: list[Card], rules: Rules) -> Iterator[Grid]:
    # Where pairs match anywhere, it matters only how many wild cards go to each rank.
    free = [p for p in wilds if rank_of(played[p]) in rules.wild]
    for count in range(1, len(free) + 1):
        for chosen in combinations_with_replacement(ranks, count):
            yield _with(played, dict(zip(free, chosen, strict=False)))


def _placings(grid: Grid, wilds: list[int], ranks: list[Card]) -> Iterator[Grid]:
    # With blocks it also matters which wild cards go where: a spread can make one by chance.
    # Only a freak hand has too many placings to try, and it is left to the spreads.
    if (len(ranks) + 1) ** len(wilds) <= _MOST_PLACINGS:
        for cards in product(*([grid[p], *ranks] for p in wilds)):
            yield _with(grid, dict(zip(wilds, cards, strict=True)))


def _with(played: Grid, cards: dict[int, Card]) -> Grid:
    return tuple(cards.get(p, card) for p, card in enumerate(played))
