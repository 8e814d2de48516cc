"""The geometry of a line chart. `partials/chart.html` draws it as SVG."""

from dataclasses import dataclass
from datetime import tzinfo
from math import ceil, floor
from statistics import fmean

from scorekeeper.golf.days import day_of
from scorekeeper.golf.records import PlayerRecord, Records
from scorekeeper.text.language import _
from scorekeeper.text.words import day_and_month, month_and_year, number, ordinal

Point = tuple[float, float]

_HEIGHT = 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 348, 12, 126
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 500_000)
_MAX_LINES, _MAX_POINTS = 6, 14


@dataclass(frozen=True)
class Chart:
    lines: dict[str, list[Point]]
    """Each player's points, by name. A chart of one unnamed line has it under ""."""
    y_ticks: list[tuple[str, float]]
    x_ticks: list[tuple[str, float]]
    height: int = _HEIGHT
    left: int = _LEFT
    right: int = _RIGHT


def average_chart(averages: list[float]) -> Chart | None:
    """One player's average per hole, game by game."""
    count = len(averages)
    if count < 2:
        return None
    least, most = min(0, *averages), max(0, *averages)
    step = next(step for step in _STEPS if (most - least) / step <= 4)
    low = floor(least / step) * step
    high = max(ceil(most / step) * step, low + step)
    every = ceil((count - 1) / 9)
    return Chart(
        {"": [(_x(at, count), _y(value, high, low)) for at, value in enumerate(averages)]},
        [(number(level), _y(level, high, low)) for level in range(low, high + 1, step)],
        [(str(game), _x(game - 1, count)) for game in range(every, count + 1, every)],
    )


def form_chart(
    records: Records, zone: tzinfo | None, players: list[PlayerRecord] | None = None
) -> Chart | None:
    """Recent average place, of these players or of those who played most. First is at the top."""
    regulars = players or sorted(records.by_wins, key=lambda p: -len(p.results))[:_MAX_LINES]
    forms = {p.name: form for p in regulars if len(form := records.form(p)) > 1}
    count = len(records.games)
    if not forms or count < 2:
        return None
    worst = max(2, ceil(max(place for form in forms.values() for _, place in form)))
    lines = {}
    for name, form in forms.items():
        lines[name] = [(_x(at, count), _y(place, 1, worst)) for at, place in _smoothed(form)]
    places = range(1, worst + 1, ceil(worst / 6))
    y_ticks = [(ordinal(place), _y(place, 1, worst)) for place in places]
    return Chart(lines, y_ticks, _date_ticks(records, zone))


def _smoothed(form: list[tuple[int, float]]) -> list[tuple[int, float]]:
    """Downsample a long series by averaging runs of games. The last point is kept as it is."""
    step = ceil(len(form) / _MAX_POINTS)
    stretches = [form[at : at + step] for at in range(0, len(form) - 1, step)]
    return [(each[0][0], fmean(place for _, place in each)) for each in stretches] + form[-1:]


def _date_ticks(records: Records, zone: tzinfo | None) -> list[tuple[str, float]]:
    """Label the first, middle and last games. Games are evenly spaced, whatever their dates."""
    count = len(records.games)
    moments = {at: records.games[at][0].total.when for at in (0, count // 2, count - 1)}
    days = {at: day_of(when, zone) for at, when in moments.items() if when}
    if len({*days.values()}) < 2:
        return [(_("Game {number:,}", number=at + 1), _x(at, count)) for at in moments]
    one_year = len({day.year for day in days.values()}) == 1
    return [
        (day_and_month(day, is_short=True) if one_year else month_and_year(day), _x(at, count))
        for at, day in days.items()
    ]


def _x(at: int, count: int) -> float:
    return round(_LEFT + at / (count - 1) * (_RIGHT - _LEFT), 1)


def _y(value: float, top: float, bottom: float) -> float:
    return round(_TOP + (value - top) / (bottom - top) * (_BOTTOM - _TOP), 1)
