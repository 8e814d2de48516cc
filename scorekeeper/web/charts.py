"""The geometry of line charts. `partials/chart.html` draws it as SVG."""

from dataclasses import dataclass
from itertools import accumulate
from math import ceil, floor

from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.text.words import number

Point = tuple[float, float]

WIDTH = 360
_LEFT, _TOP, _FOOT = 34, 12, 24
_LABEL_WIDTH, _LABEL_HEIGHT, _LABEL_LETTERS = 108, 15, 9
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 500_000)


@dataclass(frozen=True)
class Series:
    label: str
    points: list[Point]
    label_y: float


@dataclass(frozen=True)
class Chart:
    height: int
    left: int
    right: int
    series: list[Series]
    levels: list[tuple[int, float]]
    marks: list[tuple[int, float]]


def totals_chart(scorecard: Scorecard) -> Chart | None:
    """Each player's total after each hole that play has moved on from."""
    lines = []
    for seat in scorecard.players:
        if holes := [
            h for h in range(1, scorecard.played + 1) if (h, seat.number) in scorecard.hands
        ]:
            scores = (scorecard.hands[hole, seat.number].total for hole in holes)
            totals = list(accumulate(scores, initial=seat.start))
            short = len(seat.name) <= _LABEL_LETTERS
            name = seat.name if short else f"{seat.name[: _LABEL_LETTERS - 1]}…"
            points: list[Point] = list(zip([seat.first_hole - 1, *holes], totals, strict=True))
            lines.append((f"{name} {number(totals[-1])}", points))
    return _chart(lines, max(190, 70 + 18 * len(lines)), _LABEL_WIDTH) if lines else None


def form_chart(averages: list[float]) -> Chart | None:
    """One player's average per hole, game by game."""
    return _chart([("", list(enumerate(averages, 1)))], 130, 12) if len(averages) > 1 else None


def _chart(lines: list[tuple[str, list[Point]]], height: int, label_width: int) -> Chart:
    xs, ys = zip(*(point for _, points in lines for point in points), strict=True)
    step = next(step for step in _STEPS if (max(0, *ys) - min(0, *ys)) / step <= 4)
    low = floor(min(0, *ys) / step) * step
    high = max(ceil(max(0, *ys) / step) * step, low + step)
    first, last = int(min(xs)), int(max(xs))
    right, bottom = WIDTH - label_width, height - _FOOT

    def place(x: float, y: float) -> Point:
        across = _LEFT + (x - first) / (last - first) * (right - _LEFT)
        return round(across, 1), round(bottom - (y - low) / (high - low) * (bottom - _TOP), 1)

    placed = [[place(*point) for point in points] for _, points in lines]
    label_ys = _spread([points[-1][1] for points in placed], bottom)
    every = ceil((last - first) / 9)
    return Chart(
        height=height,
        left=_LEFT,
        right=right,
        series=[Series(lines[i][0], points, label_ys[i]) for i, points in enumerate(placed)],
        levels=[(level, place(first, level)[1]) for level in range(low, high + 1, step)],
        marks=[(x, place(x, 0)[0]) for x in range(every, last + 1, every) if x >= first],
    )


def _spread(wanted: list[float], bottom: float) -> list[float]:
    """Move labels apart, in the order of their lines, until none overlaps another."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    ys = list(wanted)
    limit = float(_TOP)
    for i in order:
        ys[i] = max(ys[i], limit)
        limit = ys[i] + _LABEL_HEIGHT
    limit = bottom
    for i in reversed(order):
        ys[i] = min(ys[i], limit)
        limit = ys[i] - _LABEL_HEIGHT
    return ys
