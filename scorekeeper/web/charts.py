"""The geometry of a line chart. `partials/chart.html` draws it as SVG."""

from dataclasses import dataclass
from math import ceil, floor

Point = tuple[float, float]

_HEIGHT = 130
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 348, 12, 106
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 500_000)


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    levels: list[tuple[int, float]]
    marks: list[tuple[int, float]]
    height: int = _HEIGHT
    left: int = _LEFT
    right: int = _RIGHT


def form_chart(averages: list[float]) -> Chart | None:
    """One player's average per hole, game by game."""
    count = len(averages)
    if count < 2:
        return None
    least, most = min(0, *averages), max(0, *averages)
    step = next(step for step in _STEPS if (most - least) / step <= 4)
    low = floor(least / step) * step
    high = max(ceil(most / step) * step, low + step)

    def across(game: int) -> float:
        return round(_LEFT + (game - 1) / (count - 1) * (_RIGHT - _LEFT), 1)

    def down(average: float) -> float:
        return round(_BOTTOM - (average - low) / (high - low) * (_BOTTOM - _TOP), 1)

    every = ceil((count - 1) / 9)
    return Chart(
        points=[(across(game), down(average)) for game, average in enumerate(averages, 1)],
        levels=[(level, down(level)) for level in range(low, high + 1, step)],
        marks=[(game, across(game)) for game in range(every, count + 1, every)],
    )
