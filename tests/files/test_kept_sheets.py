"""Sheets as families keep them are read with no answers given, whichever way round they lie."""

import random
from datetime import date

import pytest

from scorekeeper.golf.errors import GolfError
from tests.files.kept_sheets import any_sheet
from tests.files.seasons import asked, read, totals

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


ACROSS = "Hole,Al,Bo\n1,12,4\n2,7,15\n3,0,8\n"
DOWN = "Player,1,2,3\nAl,12,7,0\nBo,4,15,8\n"
RESULTS = "Date,Al,Bo\n2024-03-01,19,27\n"


@pytest.mark.parametrize("table", [ACROSS, DOWN, RESULTS])
@pytest.mark.parametrize(
    "above",
    [
        "Cards,6,6,4",
        "Age,41,43",
        "Golf night,Table,2",
        "Handicap,0,5",
        "Card,Points\nAce,1\nKing,0\n",
        "1,Lowest score wins\n2,Kings are zero",
        "-,did not play",
        "Season,2024\nEntry fee,5\n",
        "Week,3\nBuy-in,5",
        "Event,Christmas\nCards,6",
        "Lowest ever,12,Al\nHighest ever,99,Bo\n",
        "Card,Value\nAce,1\nTwo,-2\nKing,0\nJack,10\nJoker,-5\n",
    ],
)
def test_numbers_above_the_heading_are_not_scores(above, table):
    assert [game for _, game in totals(f"{above}\n{table}")] == [{"Al": 19, "Bo": 27}]


@pytest.mark.parametrize("above", ["Season,2023,2024", "Players,Al,Bo", "Players:,Bo,Al"])
def test_words_above_dated_results_do_not_turn_them(above):
    assert totals(f"{above}\n{RESULTS}") == [(MARCH_1, {"Al": 19, "Bo": 27})]


@pytest.mark.parametrize("answers", [{}, {"columns": "name,score"}])
@pytest.mark.parametrize("away", ["Bo,absent", "Bo,DNP", "Bo,"])
@pytest.mark.parametrize("line", [0, 1])
def test_someone_who_was_away_does_not_hide_the_heading(line, away, answers):
    rows = ["Al,41", "Cy,55"]
    rows.insert(line, away)
    text = "\n".join(["Player,Score", *rows, ""])
    assert totals(text, **answers) == [(None, {"Al": 41, "Cy": 55})]


@pytest.mark.parametrize("name", ["R2", "007", "Jan 2", "?"])
def test_a_name_may_look_like_a_hole_a_number_or_a_date(name):
    assert totals(f"Date,Al,Bo,{name}\n2024-03-01,60,72,40\n")[0][1][name] == 40


@pytest.mark.parametrize(
    "text",
    [
        "#,Date,Al,Bo\n1,2024-03-01,60,72\n2,2024-03-02,61,70\n\n"
        "#,Date,Cy,Di\n3,2024-03-08,50,55\n4,2024-03-09,44,55\n",
        f"{DOWN}\nName,1,2,3\nCy,2,7,0\nDi,4,5,8\n",
        "Spring,2024-01-05,2024-01-12\nAl,45,60\nBo,52,41\n\nSummer,2024-07-05\nCy,35\nDi,52\n",
        "Hole,Al,Bo\n1,12,4\nHole,Cy,Di\n1,1,4\n2,7,15\nHole,Cy,Di\n3,0,8\n",
        "Friday,R1,R2\nAl,12,7\nBo,4,15\n\nSaturday,R1,R2\nCy,2,7\nDi,4,5\n",
    ],
)
def test_a_second_heading_begins_a_table_with_its_own_players(text):
    first, *_, last = ([*game] for _, game in totals(text))
    assert (first, last) == (["Al", "Bo"], ["Cy", "Di"])


@pytest.mark.parametrize(
    "text", [f"{ACROSS}Hole,Bo,Al\n4,0,20\n", f"{DOWN}\nPlayer,4,5,6\nAl,20,1,1\nBo,0,1,1\n"]
)
def test_a_game_that_goes_on_under_another_heading_is_refused(text):
    with pytest.raises(GolfError, match="is hole 4, but there is no hole 1"):
        read(text)


def test_words_among_the_scores_are_no_heading_for_the_players_below():
    rows = "Golfer,Strokes\nAl,45\nBo,52\nCy,DNF\nDi,58\nEd,61\n"
    assert totals(rows, columns="name,score") == [(None, {"Al": 45, "Bo": 52, "Di": 58, "Ed": 61})]


def test_a_dash_may_stand_in_the_corner():
    assert totals(ACROSS.replace("Hole", "-")) == [(None, {"Al": 19, "Bo": 27})]


@pytest.mark.parametrize("name", ["Betty", "Kid 2", "Kirsten"])
def test_a_line_of_who_dealt_is_no_score_in_words(name):
    text = f"{DOWN}Shuffled,Al,Bo,Al\n".replace("Bo", name)
    assert totals(text) == [(None, {"Al": 19, name: 27})]


def test_a_figure_may_stand_over_a_table_whose_first_player_was_away():
    text = "Cards,6\n\nPlayer,2024-03-01,2024-03-08\nCy,,\nAl,71,48\nBo,55,62\n"
    assert totals(text) == SEASON


@pytest.mark.parametrize("name", ["R2", "007", "2Pac"])
def test_a_later_heading_may_have_a_name_with_figures_in_it(name):
    [_, (_, game)] = totals(f"{ACROSS}\nHole,Bo,{name}\n1,8,2\n2,3,25\n")
    assert game == {"Bo": 11, name: 27}


def test_a_last_line_may_add_up_every_column_of_a_log():
    rows = "Date,Round,Player,Score\n2024-03-01,1,Al,17\n2024-03-01,1,Bo,4\nTotal,2,,21\n"
    assert totals(rows) == [(MARCH_1, {"Al": 17, "Bo": 4})]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Al,Bo\nTotal,119,117\nAverage,59.5,58.5\n2024-03-01,71,55\n2024-03-08,48,62\n",
        "Date,Al,Bo,,Card,Value\n2024-03-01,71,55,,King,0\n2024-03-08,48,62,,Ace,1\n",
        "Date,Al,Bo,,Prize,Points\n2024-03-01,71,55,,First,3\n2024-03-08,48,62,,Second,1\n",
        "Date,Player,Score,,Player,Total\n2024-03-01,Al,71,,Al,119\n2024-03-01,Bo,55,,Bo,117\n"
        "2024-03-08,Al,48\n2024-03-08,Bo,62\n",
        "2024-03-01\nAl,71\nBo,55\n\n2024-03-08\nAl,48\nBo,62\n",
    ],
)
def test_totals_on_top_a_table_at_the_side_and_dates_for_headings(text):
    assert totals(text) == SEASON


@pytest.mark.parametrize(
    "text",
    [
        "Date,Al,Bo\nTotal,119,117\nGames,2,2\nMarch\n2024-03-01,71,55\n2024-03-08,48,62\n",
        "Al,Bo,,Where,Date\n71,55,,Pub,2024-03-01\n48,62,,Home,2024-03-08\n",
        "Date,Tom,,Cy,Al,Bo\n2024-03-01,,,at work,71,55\n2024-03-08,,,,48,62\n",
        "Player ID,Place,Player,Date,Score\n101,2nd,Al,2024-03-01,71\n102,1st,Bo,2024-03-01,55\n"
        "101,1st,Al,2024-03-08,48\n102,2nd,Bo,2024-03-08,62\n",
        "Date,2024-03-01\nAl,71\nBo,55\n\nDate,2024-03-08\nPlayer,Score\nAl,48\nBo,62\n",
    ],
)
def test_what_lies_among_the_scores_hides_no_player_date_or_game(text):
    assert totals(text) == SEASON


@pytest.mark.parametrize(
    "text",
    [
        f"{ACROSS}Total,19,27\nPlace,1st,2nd\n",
        f"{DOWN}\n1st,Al\n2nd,Bo\n",
        "Player,Team,Out,In,Total\nAl,,12,7,19\nBo,,12,15,27\n",
        "Player,Early,Late,Total\nAl,12,7,19\nBo,12,15,27\n",
    ],
)
def test_places_are_no_holes_and_holes_in_words_are_no_players(text):
    assert totals(text) == [(None, {"Al": 19, "Bo": 27})]


def test_a_night_may_have_a_column_for_each_game():
    text = "Date,Player,Game 1,Game 2\n2024-03-01,Al,71,48\n2024-03-01,Bo,55,62\n"
    assert totals(text) == [(MARCH_1, game) for _, game in SEASON]


def test_wins_and_losses_below_the_games_are_asked_about():
    text = f"{RESULTS}\nPlayer,Won,Lost\nAl,1,0\nBo,0,1\n"
    assert len(totals(text, **{asked(text, "standings"): "no"})) == 1


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Round,Al,Bo\nFirst,12,4\nSecond,7,15\nThird,0,8\n", "skip,player,player"),
        ("Round,I,II,III\nAl,12,7,0\nBo,4,15,8\n", "name,score,score,score"),
    ],
)
def test_words_both_down_and_across_need_their_columns_named(text, columns):
    with pytest.raises(GolfError, match=r"could be a player or a hole.*“columns”"):
        read(text)
    assert totals(text, columns=columns) == [(None, {"Al": 19, "Bo": 27})]


@pytest.mark.parametrize(
    "text",
    [
        "Date,March,2024-03-01,2024-03-08\nAl,,71,48\nBo,,55,62\n",
        "Date,Total,2024-03-01,2024-03-08\nAl,119,71,48\nBo,117,55,62\n",
        "Date,Al,Bo,,Card,Value\n2024-03-01,71,55,,King,0\n2024-03-08,48,62,,Jack,10\n",
        "Date,Al,Bo,,Standings,Points,Wins\n2024-03-01,71,55,,Al,119,1\n2024-03-08,48,62,,Bo,117,1\n",
        "Date,Al,,Host,Bo\n2024-03-01,71,,Al,55\n2024-03-08,48,,Bo,62\n",
        "Date,Player,Score,Ante,Fines,Total\n2024-03-01,Al,71,5,3,8\n2024-03-01,Bo,55,5,1,6\n"
        "2024-03-08,Al,48,5,0,5\n2024-03-08,Bo,62,5,2,7\n",
    ],
)
def test_months_fines_and_standings_are_neither_players_nor_holes(text):
    assert totals(text) == SEASON


def test_a_programs_log_may_call_its_scores_values():
    text = "game,round,player,value\n1,1,Al,9\n1,1,Bo,12\n1,2,Al,10\n1,2,Bo,15\n"
    assert totals(text) == [(None, {"Al": 19, "Bo": 27})]


def test_a_nights_games_may_be_called_rounds():
    text = "Date,Round,Al,Bo\n" + "".join(
        f"{day},Early,71,55\n{day},Late,48,62\n" for day in (MARCH_1, MARCH_8)
    )
    assert [game for _, game in totals(text, lines="games")] == [game for _, game in SEASON] * 2
