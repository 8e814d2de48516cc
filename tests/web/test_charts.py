"""The geometry of the charts."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings

from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.web.charts import WIDTH, form_chart, totals_chart
from tests.strategies import games

TEXT_HEIGHT = 14


def chart_of(holes, names=None):
    names = names or [f"P{seat}" for seat in range(len(holes[0]))]
    game = moves.new_game(names, resolve_rules({"preset": "classic", "holes": 36}))
    hands = {
        (hole, seat): Hand(total=total)
        for hole, totals in enumerate(holes, 1)
        for seat, total in enumerate(totals, 1)
    }
    return totals_chart(Scorecard(replace(game, hands=hands)))


def assert_readable(chart):
    points = [point for series in chart.series for point in series.points]
    top, bottom = chart.levels[-1][1], chart.levels[0][1]
    assert all(chart.left <= x <= chart.right and top <= y <= bottom for x, y in points)
    assert 0 < top < bottom < chart.height
    assert chart.right < WIDTH
    labels = [series.label_y for series in chart.series]
    assert all(top <= y <= bottom for y in labels)
    for ys in (labels, [y for _, y in chart.levels]):
        assert all(abs(a - b) >= TEXT_HEIGHT for a, b in combinations(ys, 2))
    assert all(b[1] - a[1] >= TEXT_HEIGHT for a, b in pairwise(chart.marks))
    assert 0 in dict(chart.levels)


@pytest.mark.parametrize(
    "holes",
    [
        [[0] * 8],
        [[5] * 12] * 9,
        [[-4, -3, -2, -1, 0, 1, 2, 3]] * 18,
        [[-999] * 7 + [999]] * 36,
        [[-1, -20]],
    ],
)
def test_crowded_level_and_negative_totals_stay_readable(holes):
    chart = chart_of(holes)
    assert len(chart.series) == len(holes[0])
    assert_readable(chart)


@settings(max_examples=40)
@given(games())
def test_any_game_has_a_readable_chart_once_a_hole_is_complete(game):
    scorecard = Scorecard(game)
    chart = totals_chart(scorecard)
    assert (chart is not None) == bool(scorecard.complete)
    if chart:
        assert_readable(chart)


def test_lines_are_running_totals_and_labels_name_them_in_order():
    chart = chart_of([(10, -10), (10, 0), (7,)], ["Grandma Wilhelmina", "Bob"])
    level = dict(chart.levels)
    grandma, bob = chart.series
    assert [y for _, y in grandma.points] == [level[0], level[10], level[20]]
    assert [y for _, y in bob.points] == [level[0], level[-10], level[-10]]
    assert (grandma.label, bob.label) == ("Grandma … 20", "Bob −10")
    assert grandma.label_y < bob.label_y


def test_form_needs_two_games():
    assert form_chart([8.5]) is None
    assert_readable(form_chart([8.5, -0.25, 12.0] * 10))
