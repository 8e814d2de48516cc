"""Our own CSV file and workbook, which are read literally, whatever the players are called."""

import re

from scorekeeper.files.sheets.cell_values import SUMS, Kind, read_name
from scorekeeper.files.sheets.cells import Line, filled
from scorekeeper.files.sheets.mapping import Mapping, Place, Role

_CSV = re.compile(r"Hole (Start )?1( \d+)* Total")
_SCORES = r"Total Place( Holes)?|(Start )?(Hole \d+ )+Total( Playoff \d)*"
_WORKBOOK = re.compile(rf"Game Date Title Player ({_SCORES}) Team Note")
# Release 1.0 put an apostrophe before fewer names, but always before these.
_NEVER_BARE = re.compile(
    r"(?i)notes?|comments?|remarks?|date|time|dealer|knocker|winner|leader|place|rank|position|pos"
    r"|par|average|avg|mean|best|worst|gap|behind|wins|scores?|points|pts|pot|diff|net|minutes|"
)


def own_mapping(rows: list[Line]) -> Mapping | None:
    place, names = Place(rows[0][0].row), tuple(read_name(cell.text) for cell in rows[0])
    if _WORKBOOK.fullmatch(" ".join(names)):
        score, lines = ("Hole", "holes") if "Hole 1" in names else ("Total", "games")
        words = {"Player": Role.NAME, "Place": Role.SKIP, score: Role.SCORE}
        roles = (words.get(name.split()[0]) or Role.read(name.split()[0]) for name in names)
        return Mapping(place, tuple(roles), names, lines=lines, literal=True)
    notes = {
        row[0].row for row in rows[1:] if len(filled(row)) == 1 and row[0].kind is not Kind.NUMBER
    }
    if _is_own_csv([row for row in rows if row[0].row not in notes]):
        players = (Role.PLAYER,) * (len(names) - 1)
        return Mapping(place, (Role.HOLE, *players), names, frozenset(notes), literal=True)
    return None


def _is_own_csv(rows: list[Line]) -> bool:
    """Whether it has just that shape. In a family's sheet a dash may be 0, but never in ours."""
    if not _CSV.fullmatch(" ".join(row[0].text for row in rows)):
        return False
    (_, *names), *holes, totals = rows
    for at, name in enumerate(names, 1):
        is_others = name.kind is Kind.FIGURE and any(
            name.text.startswith(f"{n.text} ") for n in names
        )
        is_name = not (is_others or name.kind in SUMS or _NEVER_BARE.fullmatch(name.text))
        played = "".join("x-"[row[at].kind is Kind.DASH] for row in holes if row[0].hole)
        adds_up = totals[at].number == sum(row[at].number or 0 for row in holes)
        if not (is_name and adds_up) or "-" in played.strip("-"):
            return False
    return all(sum(cell.kind is not Kind.DASH for cell in row[1:]) > 1 for row in holes)
