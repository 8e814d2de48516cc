"""Which cards of a grid match."""

from functools import cache
from typing import NamedTuple

from scorekeeper.golf.rules.cards import Card, Grid, rank_of
from scorekeeper.golf.rules.rule_set import Rules

Placed = dict[int, Card]
"""Some or all of a grid by position, in order, with each wild card as what it stands for."""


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


def shapes_in_play(rules: Rules) -> tuple[Match, ...]:
    kinds = rules.matches if rules.block_bonus is None else (*rules.matches, "block")
    return _shapes_of(kinds, rules.rows, rules.columns)


@cache
def _shapes_of(kinds: tuple[str, ...], rows: int, columns: int) -> tuple[Match, ...]:
    return tuple(shape for shape in shapes(rows, columns) if shape.kind in kinds)


def by_rank(placed: Placed) -> dict[Card, list[int]]:
    found: dict[Card, list[int]] = {}
    for p, card in placed.items():
        found.setdefault(rank_of(card), []).append(p)
    return found


def find_matches(grid: Grid, placed: Placed, rules: Rules) -> tuple[Match, ...]:
    groups = [same for same in by_rank(placed).values() if len(same) > 1]
    sets = [set(same) for same in groups]
    found = [m for m in shapes_in_play(rules) for same in sets if same.issuperset(m.positions)]
    if "anywhere" not in rules.matches:
        return tuple(found)
    # A card in a block is matched already, and a wild card that stands in pairs off first.
    bound = {p for m in found for p in m.positions}
    for same in groups:
        has_odd = len(same) % 2 and not rules.triples
        if has_odd and (free := [p for p in reversed(same) if p not in bound]):
            same.remove(min(free, key=lambda p: (grid[p] != placed[p], rules.values[placed[p]])))
        found.append(Match("anywhere", tuple(same)))
    return tuple(found)
