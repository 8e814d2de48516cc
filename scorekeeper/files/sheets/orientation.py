"""Where a sheet's table begins, and whether its players run across or down."""

from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.files.sheets.cell_values import SUMS, Kind, read_hole
from scorekeeper.files.sheets.cells import Cell, Line
from scorekeeper.golf.errors import GolfError


@dataclass(frozen=True)
class Frame:
    """The table, turned if need be so that the players run across it."""

    names: Line
    lines: list[Line]
    across: bool
    titles: list[Line]


def find_frame(rows: list[Line]) -> Frame:
    for at, row in enumerate(rows):
        titles, below = rows[:at], rows[at + 1 :]
        if _is_row_of_names(row, below):
            _check_one_row_of_names(row, titles)
            return Frame(row, below, True, titles)
        if _is_row_of_holes(row, below) or _is_first_player(row, below):
            columns = list(zip(*rows[at:], strict=True))
            names = _column_of_names(columns)
            return Frame(names, [line for line in columns if line is not names], False, titles)
        worded = _has(row, Kind.TEXT, Kind.ASIDE, Kind.CORNER)
        if sum(cell.is_score for cell in row) > 1 and not worded:
            score = next(cell for cell in row if cell.is_score)
            raise GolfError(
                f"The scores start at {score}, but the names of two or more players "
                "are not above or beside them."
            )
    raise GolfError(
        "No table of scores was found. A score sheet has the names of two or more players "
        "in a row or a column, then their scores, with commas, semicolons or tabs between cells."
    )


def counts_holes(cells: list[Cell]) -> bool:
    """Whether these run 1, 2, 3, give or take the odd slip."""
    holes = [hole for cell in cells if (hole := read_hole(cell.text)) is not None]
    if len(holes) < 4:
        return bool(holes) and sorted(holes) == list(range(1, len(holes) + 1))
    steps = [after - before for before, after in pairwise(holes)]
    return max(steps.count(1), steps.count(-1)) >= len(steps) * 2 / 3


def _is_row_of_names(row: Line, below: list[Line]) -> bool:
    names = [cell.column for cell in row if cell.kind is Kind.TEXT]
    if len(names) < 2 or len(names) <= len(_numbers(row)) or not below:
        return False
    # A title with a comma in it is two cells of text, and may stand over a row of hole numbers.
    if not _has(row, Kind.CORNER) and _is_row_of_holes(below[0], below[1:]):
        return False
    first = next((line for line in below if not _is_units(line)), below[0])
    labels = [c for c in first if c.column < names[0] or row[c.column].kind is Kind.CORNER]
    under = [first[column] for column in names if first[column].text]
    scores = sum(cell.is_score or cell.kind is Kind.DASH for cell in under)
    labelled = counts_holes(labels) or _has(tuple(labels), Kind.HOLE, Kind.START)
    return labelled or scores > 1 or scores == len(under) == 1


def _is_row_of_holes(row: Line, below: list[Line]) -> bool:
    holes = _numbers(row)
    players = sum(_is_player(line) for line in below[:3])
    if _has(row, Kind.CORNER) and (len(holes) > 1 or _has(row, *SUMS)):
        return players > 0 or counts_holes(holes)
    return players > 1 and counts_holes(holes) and (len(holes) > 1 or not _has(row, Kind.TEXT))


def _is_first_player(row: Line, below: list[Line]) -> bool:
    if not (below and _is_player(row) and _is_player(below[0])):
        return False
    scores = [sum(cell.is_score for cell in line) for line in (row, below[0])]
    return scores[0] > 1 or (scores[1] > 1 and below[0][0].row == row[0].row + 1)


def _is_player(row: Line) -> bool:
    return _has(row, Kind.TEXT) and any(cell.is_score for cell in row)


def _is_units(row: Line) -> bool:
    return all(cell.kind in (Kind.BLANK, Kind.CORNER, Kind.ASIDE, *SUMS) for cell in row)


def _check_one_row_of_names(row: Line, titles: list[Line]) -> None:
    if not titles or titles[-1][0].row != row[0].row - 1 or _has(row, Kind.CORNER):
        return
    pairs = [pair for pair in zip(titles[-1], row, strict=True) if pair[1].kind is Kind.TEXT]
    if sum(above.kind is Kind.TEXT for above, _ in pairs) >= max(len(pairs) - 1, 2):
        above, name = next(pair for pair in reversed(pairs) if pair[0].kind is Kind.TEXT)
        raise GolfError(f"Either {above} or {name} could be a name. Remove one of the two rows.")


def _column_of_names(columns: list[Line]) -> Line:
    def likelihood(column: Line) -> tuple[bool, int]:
        scored = (cell for at, cell in enumerate(column) if any(c[at].is_score for c in columns))
        return column[0].kind is Kind.CORNER, sum(cell.kind is Kind.TEXT for cell in scored)

    worded = [column for column in columns if _has(column, Kind.TEXT)]
    if not worded:
        number = next(column[0] for column in columns if _numbers(column[:1]))
        raise GolfError(
            f"{number} could be a hole or a player, because the sheet has no names. "
            "Give the players names that are not numbers."
        )
    return max(worded, key=likelihood)


def _numbers(line: Line) -> list[Cell]:
    return [cell for cell in line if cell.kind in (Kind.NUMBER, Kind.HOLE)]


def _has(line: Line, *kinds: Kind) -> bool:
    return any(cell.kind in kinds for cell in line)
