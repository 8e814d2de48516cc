"""Sheets as families keep them are read with no answers given, whichever way round they lie."""

import random
from datetime import date

import pytest

from tests.files.kept_sheets import any_sheet
from tests.files.seasons import read, totals

MARCH_1, MARCH_8 = date(2024, 3, 1), date(2024, 3, 8)
SEASON = [(MARCH_1, {"Al": 71, "Bo": 55}), (MARCH_8, {"Al": 48, "Bo": 62})]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
def test_any_usual_sheet_gives_its_games(seed):
    chance = random.Random(seed)
    for _ in range(250):
        text, games = any_sheet(chance)
        assert totals(text) == games, text


@pytest.mark.parametrize(
    "text",
    [
        "No.,Date,Al,Bo\n1,2024-03-01,71,55\n2,2024-03-08,48,62\n\nSum,,119,117\n",
        "Date,Al's score,Bo's score,Winning score\n2024-03-01,71,55,55\n2024-03-08,48,62,48\n",
        "Date,Where,Who,Score\n2024-03-01,Home,Al,71\n,Home,Bo,55\n"
        "2024-03-08,Pub,Al,48\n,Pub,Bo,62\n",
        "2024-03-01,,,,2024-03-08\nKierros,Al,Bo,,Kierros,Al,Bo\n"
        + "".join(f"{n},{a},9,,{n},8,{b}\n" for n, a, b in ((1, 31, 2), (2, 20, 9), (3, 5, 20)))
        + "4,6,9,,4,8,1\n5,9,19,,5,16,30\n",
    ],
)
def test_less_usual_sheets(text):
    assert totals(text) == SEASON


def test_a_number_that_lines_share_parts_their_games():
    rows = "No.,Player,Score\n1,Al,71\n1,Bo,55\n2,Cy,48\n2,Bo,62\n"
    assert [game for _, game in totals(rows)] == [{"Al": 71, "Bo": 55}, {"Cy": 48, "Bo": 62}]


def test_a_surname_comes_last_wherever_its_column_is():
    [(_, game)] = totals("Surname,First name,1,2\nLee,Ann,5,6\nRay,Bob,1,2\n")
    assert game == {"Ann Lee": 11, "Bob Ray": 3}


def test_the_page_first_leaves_out_a_line_of_bests_but_not_a_named_game():
    games = "Date,Al,Bo\n2024-03-01,71,55\n2024-03-08,48,62\n"
    counts = [len(read(games + line, asking=True).games) for line in ("Low,48,55", "Easter,80,41")]
    assert counts == [2, 3]
