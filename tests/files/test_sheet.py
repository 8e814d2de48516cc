"""The sheets that people keep, and the same sheet saved in other ways."""

import csv
import io
from itertools import product

import pytest

from scorekeeper.files.sheets.reader import Sheet
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.specs import resolve_rules
from tests.files.seasons import totals

CLASSIC = resolve_rules("classic")
SCORES = {"Ann": [17, 0, 8, 13], "Jürgen": [4, 12, -4, 6], "Cara": [-2, 25, 14, 19]}
ACROSS = [
    ["Hole", *SCORES],
    *([hole, *scores] for hole, scores in enumerate(zip(*SCORES.values(), strict=True), 1)),
    ["Total", *map(sum, SCORES.values())],
]
SHAPES = {
    "plain": ACROSS,
    "no total": ACROSS[:-1],
    "no labels": [row[1:] for row in ACROSS[:-1]],
    "no labels but a total": [row[1:] for row in ACROSS],
    "blank corner": [["", *SCORES], *ACROSS[1:]],
    "other words": [["Reikä", *SCORES], *ACROSS[1:-1], ["Yhteensä", *ACROSS[-1][1:]]],
    "only the total labelled": [["", *row[1:]] for row in ACROSS[:-1]] + ACROSS[-1:],
    "sums both ways": [[*ACROSS[0], "Total"], *([*row, sum(row[1:])] for row in ACROSS[1:])],
    "dealer": [[*ACROSS[0], "Dealer"], *([*row, "Ann"] for row in ACROSS[1:])],
    "places": [*ACROSS, ["Place", 2, 1, 3]],
    "last hole first": [ACROSS[0], *ACROSS[-2:0:-1], ACROSS[-1]],
}
SURROUNDINGS = {
    "nothing": lambda rows: rows,
    "title": lambda rows: [["Golf night"], *rows],
    "title with a comma": lambda rows: [["Golf night", "Friday"], [], *rows],
    "details": lambda rows: [["Kept by", "Sam"], ["Date", "2024-05-01"], ["Table", 3], [], *rows],
    "notes": lambda rows: [*rows, [], ["Thanks for the cake"], ["Winner", "Cara"]],
    "blank rows": lambda rows: [line for row in rows for line in ([], row)],
    "blank columns": lambda rows: [["", row[0], "", *row[1:], ""] for row in rows],
    "padding": lambda rows: [[f"  {cell}\xa0 " for cell in row] for row in rows],
}


def saved(rows, separator=",", encoding="utf-8", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue().encode(encoding)


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def game_in(data, rules=CLASSIC):
    [(game, _)] = Sheet(rules).read(data).games
    return game


def scores(data, rules=CLASSIC):
    scorecard = Scorecard(game_in(data, rules))
    holes = range(1, scorecard.last_hole + 1)
    return {
        s.name: [scorecard.scores(hole).get(s.number) for hole in holes] for s in scorecard.players
    }


@pytest.mark.parametrize("turn", [list, turned])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_sheet_gives_the_same_game(shape, turn):
    for name, surround in SURROUNDINGS.items():
        assert scores(saved(surround(turn(SHAPES[shape])))) == SCORES, name


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_way_of_saving_gives_the_same_game(encoding):
    for turn, separator, end in product([list, turned], ",;\t", ["\n", "\r\n", "\r"]):
        assert scores(saved(turn(ACROSS), separator, encoding, end)) == SCORES


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *product(["utf-8", "utf-8-sig"], ["Jürgen", "Zoë", "O’Neil", "Åsa"]),
        *product(["cp1252"], ["Jürgen", "Zoë", "O’Neil"]),
        ("cp1250", "Michał"),
        ("cp1251", "Дмитрий"),
        ("cp1253", "Γιώργος"),
        ("cp932", "さくら"),
    ],
)
def test_a_name_is_right_in_a_tiny_file(encoding, name):
    sheet = Sheet(CLASSIC).read(f"{name},Bob\n5,7".encode(encoding))
    assert sheet.games[0].game.seats[1].name == name
    assert any("taken to be" in note for note in sheet.notes) == ("utf" not in encoding)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "utf-16-le", "utf-16-be"])
def test_an_encoding_can_be_named(encoding):
    data = "Hole,Åsa,Zoë\r1,5,7\r".encode(encoding)
    assert totals(data, encoding=encoding) == [(None, {"Åsa": 5, "Zoë": 7})]


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_the_names(case):
    data = case(saved(ACROSS).decode()).encode()
    assert scores(data) == {case(name): points for name, points in SCORES.items()}


@pytest.mark.parametrize("separator", ";|")
def test_a_sep_line_names_the_separator(separator):
    assert scores(f"sep={separator}\r\n".encode() + saved(ACROSS, separator)) == SCORES


@pytest.mark.parametrize("label", ["Hole {}", "ROUND {}", "R{}", "{}.", "#{}", "{}.0", "Rd. {}:"])
@pytest.mark.parametrize("turn", [list, turned])
def test_holes_may_be_labelled_in_words(label, turn):
    rows = [["", *SCORES], *([label.format(row[0]), *row[1:]] for row in ACROSS[1:-1])]
    assert scores(saved(turn(rows))) == SCORES


@pytest.mark.parametrize(
    ("text", "points"),
    [
        *((text, -2) for text in ["−2", "–2", "(2)", "2-", "- 2", "-2.00", "(2,0)"]),
        *((text, 17) for text in ["17.0", "17,0", "+17", "017", "1.70E+01", "\uff11\uff17"]),
    ],
)
def test_numbers_may_be_written_in_many_ways(text, points):
    for separator in ",;":
        data = saved([["Hole", "Ann", "Bob"], [1, text, text]], separator)
        assert scores(data) == {"Ann": [points], "Bob": [points]}


@pytest.mark.parametrize("cards", ["5 K J / 5 2 9", "5,k,j;5,2,9", "5♠ king J\n5h 2 9"])
@pytest.mark.parametrize("separator", ",;\t")
def test_cards_are_kept_and_scored_by_the_chosen_rules(cards, separator):
    data = saved([["Ann", "Bob"], [cards, cards], [4, cards]], separator)
    assert game_in(data).hands[1, 1].cards == "5 K J / 5 2 9"
    assert scores(data) == {"Ann": [17, 4], "Bob": [17, 17]}
    assert scores(data, resolve_rules("jokers")) == {"Ann": [21, 4], "Bob": [21, 21]}


@pytest.mark.parametrize("turn", [list, turned])
def test_out_and_in_are_sums_wherever_they_stand(turn):
    front, back = [[h, 5, 7] for h in range(1, 10)], [[h, 2, -1] for h in range(10, 19)]
    names, out, end = ["Hole", "Ann", "Bob"], ["Out", 45, 63], [["In", 18, -9], ["TOTAL:", 63, 54]]
    for rows in ([names, *front, out, *back, *end], [names, *front, *back, out, *end]):
        assert scores(saved(turn(rows))) == {"Ann": [5] * 9 + [2] * 9, "Bob": [7] * 9 + [-1] * 9}


def test_a_full_sheet_is_a_finished_game_whatever_the_knock_and_the_target():
    rules = resolve_rules({"preset": "classic", "target": 10, "knock": {"fail_add": 10}})
    scorecard = Scorecard(game_in(saved(ACROSS), rules))
    assert (scorecard.finished, scorecard.last_hole, scorecard.provisional) == (True, 4, [])
    assert scores(saved(ACROSS), rules) == SCORES


def test_the_notes_say_what_was_understood():
    data = b"Friday\nHole,Ann,Bob,Eve\nStart,,,17\n1,17,4,-\n2,,12,3\n3,8,-,4\nTotal,25,16,24\n"
    assert Sheet(CLASSIC).read(data).notes == [
        "Left out, as not scores: what begins at A1 (“Friday”).",
        "Unfinished, with a hand missing: 1 game.",
    ]


def test_a_note_below_the_totals_is_not_a_hole():
    assert scores(saved([*ACROSS, ["Game 5"]])) == SCORES


def test_one_hole_with_a_blank_label_is_a_game():
    assert scores(b"Hole,Ann,Bob\n,17,4\n") == {"Ann": [17], "Bob": [4]}


def test_an_apostrophe_that_belongs_to_a_name_stays():
    assert list(scores(b"Hole,'Dee,Bob\n1,5,7\n")) == ["'Dee", "Bob"]
