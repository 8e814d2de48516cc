from itertools import combinations_with_replacement

import pytest

from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.golf.scoring.score import score_grid

COMMON = {"A": 1, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}
COURT = {"J": 10, "Q": 10, "K": 0}


@pytest.mark.parametrize(
    ("preset", "worth", "distinct"),
    [
        ("classic", COMMON | COURT | {"2": -2}, 129_766),
        ("jokers", COMMON | COURT | {"2": 2, "X": -2}, 198_485),
    ],
    ids=["classic", "jokers"],
)
def test_a_hand_is_the_sum_of_its_unpaired_columns(preset, worth, distinct):
    rules = resolve_rules(preset)
    assert set(rules.cards) == set(worth)
    columns = [
        (top, bottom, 0 if top == bottom else worth[top] + worth[bottom])
        for top, bottom in combinations_with_replacement(worth, 2)
    ]
    seen = 0
    for (a, d, left), (b, e, middle), (c, f, right) in combinations_with_replacement(columns, 3):
        grid = (a, b, c, d, e, f)
        assert score_grid(grid, rules).total == left + middle + right, grid
        seen += 1
    assert seen == distinct
