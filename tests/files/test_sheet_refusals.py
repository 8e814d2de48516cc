"""Files that cannot be used, or could be read two ways."""

import random

import pytest

from scorekeeper.files.sheets.reader import Sheet
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import check_game
from scorekeeper.golf.rules.specs import resolve_rules

CLASSIC = resolve_rules("classic")
TOP = "Hole,Ann,Bob\n1,17,4\n"
SHEETS = {
    "wrong total": (TOP + "2,0,12\nTotal,17,15\n", "C4 .* add up to 16"),
    "wrong total down": ("Name,1,2,Total\nAnn,17,0,18\nBob,4,12,16\n", "D2 .* add up to 17"),
    "formula": (TOP + "2,=5+7,12\n", "B3 .* formula"),
    "error": (TOP + "2,#REF!,12\n", "B3 .* error"),
    "two names a row": ("Player,Score,Player,Score\nAl,50,Bo,60\nCy,5,Di,7\n", "No table"),
    "opponents": ("Name,Against,Total\nAl,Bo,50\nBo,Al,60\nCy,Di,70\nDi,Cy,40\n", "B1 .* together"),
    "a blank card": ("Ann,Bob\n,\n0,0\n", "no scores"),
    "wrong out": (TOP + "Out,17,5\n2,0,12\n", "C3 .* add up to 4"),
    "wrong sum of a hole": ("Hole,Ann,Bob,Total\n1,17,4,22\n", "D2 .* add up to 21"),
    "rows count blanks and titles": ("sep=,\nGolf\n\n" + TOP + "2,x,1\n", "B5"),
    "word": (TOP + "2,about 5,1\n", "B3"),
    "fraction": (TOP + "2,17.5,1\n", "B3"),
    "thousand or one": (TOP + "2,1.000,1\n", "B3"),
    "too high": (TOP + "2,1000,1\n", "B3 .* 999"),
    "huge number": (TOP + f"2,{'9' * 900},1e999999\n", "B3"),
    "five cards": (TOP + "2,5 K J / 5 2,1\n", "B3 .* has 5"),
    "joker": (TOP + "2,5 K J / 5 2 X,1\n", "B3 .* no jokers"),
    "dash between holes": (TOP + "2,-,1\n3,4,5\n", "B3 .* 0 or a missing hand"),
    "score with no name": (TOP + "2,17,0,4,0\n", "D3 .* nobody.* D1"),
    "hole twice": (TOP + "1,0,12\n", "A3 .* A2 .* both hole 1"),
    "hole left out": (TOP + "3,0,12\n", "A3 .* no hole 2"),
    "gap under another word": ("Tur,Ann,Bob\n1,5,6\n2,7,1\n3,9,2\n4,0,4\n6,1,1", "no hole 5"),
    "unknown row": (TOP + "Penalty,5,0\n2,0,12\n", "A3"),
    "new names half way": (TOP + ",Bob,Ann\n2,0,12\n", "B3"),
    "two tables": ("Name,1,2\nAnn,5,6\nBob,7,8\nName,1,2\nCy,1,2\n", "B5 .* 2 to 12 players"),
    "only sums": ("Name,Front 9,Back 9\nAnn,40,50\nBob,30,20\n", "no holes"),
    "37 holes": (TOP + "".join(f"{h},1,1\n" for h in range(2, 38)), "A38 .* at most 36"),
    "holes or scores": ("Ann,Bob,Cara\n1,5,6\n2,7,8\n", "A2 .* hole’s number or a score"),
    "holes or scores down": ("Ann,1,2\nBob,5,7\nCara,6,8\n", "B1 .* hole’s number or a score"),
    "holes or names": ("Hole,1,2\n1,5,6\n2,7,8\n", "what each column holds"),
    "names both ways": ("Who,First,Second\nAnn,5,6\nBob,7,8\n", "A2 .* a player or a hole"),
    "hole or total": ("Ann,Bob\n5,6\n7,8\n4,1\n16,14\n", "A5 .* or the total"),
    "running totals": ("Ann,Bob\n17,4\n30,26\n42,51\n66,58\n", "A5 .* running total"),
    "note or player": ("Name,1,2,3\nAnn,5,6,7\nBob,7,8,9\n\nSheet,3\n", "A5 .* note or a player"),
    "one name twice": ("Hole,Ann, ann \n1,5,6\n", "B2 .* Two players"),
    "long name": (f"Hole,Ann,{'B' * 41}\n1,5,6\n", "C1 .* 40 characters"),
    "one player": ("Hole,Ann\n1,5\n2,6\n", "two or more players"),
    "13 players": (",".join("BCDEFGHLMNOPS") + "\n" + "5," * 13 + "\n", "2 to 12 players"),
    "no names": ("17,4\n0,12\n", "what each column holds"),
    "no scores": ("Hole,Ann,Bob\n", "No table of scores"),
    "a letter": ("Dear Ann,\nSee you on Friday.\n", "No table of scores"),
    "cut in a row": (TOP + "2,0", "C3.* cut short"),
    "cut in a quotation": (TOP + '2,0,"5 K', "row 3 .* cut short"),
}
FILES = {
    "empty": (lambda: b" \r\n,,\r\n", "empty"),
    "xlsx": (lambda: b"PK\x03\x04" + bytes(99), "workbook"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "workbook"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(999), "not a plain text"),
    "nul": (lambda: TOP.encode() + b"2,0\x00,1\n", "B3"),
    "many cells": (lambda: b"1," * 2_000_001, "2,000,000 cells"),
    "one wide row": (lambda: b"1," * 2000 + b"\n1,2" * 1000, "2,000,000 cells"),
    "long cell": (lambda: b"Ann," + b"9" * 5000, "B1 .* 1,000 characters"),
    "huge cell": (lambda: b"9" * 900_000, "far too long"),
    "cut in a character": (lambda: TOP.encode("utf-16")[:-1], "cut short"),
}
PIECES = [
    *',,,;\t"\n\n\r-0129 é\x00',
    *["Total", "Hole", "Out", "In", "Start", "Notes", "R2", "Ann", "5 K J / 5 2 9", "sep=;\n", ""],
]


@pytest.mark.parametrize(("text", "message"), SHEETS.values(), ids=SHEETS)
def test_a_faulty_sheet_is_refused_with_its_cell_or_cause(text, message):
    with pytest.raises(GolfError, match=message):
        Sheet(CLASSIC).read(text.encode())


@pytest.mark.parametrize(("make", "message"), FILES.values(), ids=FILES)
def test_a_file_that_is_no_sheet_is_refused_with_its_cause(make, message):
    with pytest.raises(GolfError, match=message):
        Sheet(CLASSIC).read(make())


def mangled(rng):
    text = rng.choice([text for text, _ in SHEETS.values() if len(text) < 80])
    for _ in range(rng.randint(1, 5)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 0, 1, 4]) :]
    return text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")


def test_a_mangled_sheet_gives_a_sound_game_or_a_short_sentence():
    rng = random.Random(0)
    games, refusals = [], []
    for _ in range(2000):
        try:
            games += [game for game, _ in Sheet(CLASSIC).read(mangled(rng)).games]
        except GolfError as error:
            refusals.append(str(error))
    for game in games:
        check_game(game)
    assert len(games) > 50
    assert all(text.endswith(".") and len(text) < 300 and "None" not in text for text in refusals)
