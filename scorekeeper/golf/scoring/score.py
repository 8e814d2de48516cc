"""What a grid is worth. This is the only place where cards become points."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.golf.rules.cards import Card, Grid, rank_of
from scorekeeper.golf.rules.notation import read_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.matching import Match, find_matches, readings


class Bonus(NamedTuple):
    kind: str
    """Either "set" or "block"."""
    rank: Card
    positions: tuple[int, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    rules: Rules
    grid: Grid
    played: Grid
    """The grid with each wild card replaced by the rank that it stands for."""
    matches: tuple[Match, ...]
    points: tuple[int, ...]
    """What each card scores, by position."""
    bonuses: tuple[Bonus, ...]
    total: int

    @property
    def matched(self) -> list[int]:
        return sorted({p for match in self.matches for p in match.positions})

    @property
    def matched_columns(self) -> list[int]:
        return [match.positions[0] for match in self.matches if match.kind == "column"]

    @property
    def column_sums(self) -> list[int]:
        return [sum(self.points[c :: self.rules.columns]) for c in range(self.rules.columns)]


def score_grid(grid: Grid, rules: Rules) -> Score:
    """The lowest score that the grid can be read as."""
    scores = (
        add_up(grid, played, find_matches(grid, played, rules), rules)
        for played in readings(grid, rules)
    )
    return min(filter(_stand_ins_match, scores), key=lambda score: score.total)


def _stand_ins_match(score: Score) -> bool:
    """A wild card may stand for another rank only if that puts it in a match."""
    if score.played == score.grid:
        return True
    matched = score.matched
    return all(p in matched for p, card in enumerate(score.grid) if card != score.played[p])


@lru_cache(maxsize=8192)
def score_stored(cards: str, rules: Rules) -> Score:
    """Score a stored hand. Every change rescores its whole game, so the answers are kept."""
    return score_grid(read_grid(cards, rules), rules)


def add_up(grid: Grid, played: Grid, matches: tuple[Match, ...], rules: Rules) -> Score:
    """The score once it is settled which cards match."""
    matched = {p for match in matches for p in match.positions}
    points = tuple(
        matched_points(card, rules) if p in matched else rules.values[card]
        for p, card in enumerate(played)
    )
    bonuses = _bonuses(played, matches, sorted(matched), rules)
    total = sum(points) + sum(bonus.points for bonus in bonuses)
    return Score(rules, grid, played, matches, points, bonuses, total)


def matched_points(card: Card, rules: Rules) -> int:
    return rules.values[card] if rank_of(card) in rules.keep_value else 0


def set_bonus(count: int, rules: Rules) -> int | None:
    """What so many matched cards of one rank earn: the bonus of the largest size reached."""
    sizes = [size for size in rules.set_bonus if int(size) <= count]
    return rules.set_bonus[max(sizes, key=int)] if sizes else None


def _bonuses(
    played: Grid, matches: tuple[Match, ...], matched: list[int], rules: Rules
) -> tuple[Bonus, ...]:
    if not rules.set_bonus and rules.block_bonus is None:
        return ()
    by_rank: dict[Card, list[int]] = {}
    for p in matched:
        by_rank.setdefault(rank_of(played[p]), []).append(p)
    paid = []
    for rank, positions in by_rank.items():
        earned = []
        if (points := set_bonus(len(positions), rules)) is not None:
            earned.append(Bonus("set", rank, tuple(positions), points))
        blocks = [m for m in matches if m.kind == "block" and m.positions[0] in positions]
        if blocks and rules.block_bonus is not None:
            earned.append(Bonus("block", rank, blocks[0].positions, rules.block_bonus))
        if earned:
            paid.append(min(earned, key=lambda bonus: bonus.points))
    return tuple(paid)
