"""What a grid's wild cards had best stand for.

What one rank scores depends only on which wild cards join it. So each rank is scored once with
each set of them, and the sets are shared out between the ranks. That is exact, and takes about a
thousand small scorings at most. `static/js/golf/wilds.js` does the same.
"""

from collections.abc import Callable
from math import inf

from scorekeeper.golf.rules.cards import Card, Grid, rank_of
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.matching import Placed


def best_reading(grid: Grid, rules: Rules, worth: Callable[[Placed], int | None]) -> Grid:
    """The grid as it scores lowest. `worth` is None for cards that cannot be played so."""
    wilds = [p for p, card in enumerate(grid) if rank_of(card) in rules.wild]
    if not wilds:
        return grid
    # Choice 0 leaves a wild card as itself.
    choices: list[Card] = list(dict.fromkeys((*rules.wild, *map(rank_of, grid))))
    base = len(choices)
    readings = base ** len(wilds)
    sets = [[p for i, p in enumerate(wilds) if bits >> i & 1] for bits in range(1 << len(wilds))]
    digits = [sum(base ** wilds.index(p) for p in joined) for joined in sets]

    def costs(choice: int) -> list[float]:
        # One number orders by points, then fewest stand-ins. Its last digits are the choices.
        rank, found = choices[choice], []
        natural = {p: card for p, card in enumerate(grid) if choice and rank_of(card) == rank}
        for joined, digit in zip(sets, digits, strict=True):
            placed = natural | {p: rank if choice else grid[p] for p in joined}
            points = worth(dict(sorted(placed.items())))
            stand_ins = len(joined) if choice else 0
            found.append(
                inf if points is None else (points * 16 + stand_ins) * readings + choice * digit
            )
        return found

    best = costs(0)
    for choice in range(1, base):
        best = _shared_out(best, costs(choice))
    chosen = {p: int(best[-1]) // base**i % base for i, p in enumerate(wilds)}
    return tuple(choices[chosen[p]] if chosen.get(p) else card for p, card in enumerate(grid))


def _shared_out(earlier: list[float], own: list[float]) -> list[float]:
    """The least cost of each set of wild cards, once one more rank may take some of them."""
    best = [inf] * len(own)
    for taken, cost in enumerate(own):
        whole = taken
        while cost < inf and whole < len(own):
            best[whole] = min(best[whole], cost + earlier[whole ^ taken])
            whole = (whole + 1) | taken
    return best
