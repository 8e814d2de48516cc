"""Parts a tab into its tables, which are stacked or side by side."""

from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.files.sheets.cell_values import LABELS, Kind
from scorekeeper.files.sheets.cells import Line, filled, first_filled, has
from scorekeeper.files.sheets.guess.roles import counts_holes
from scorekeeper.files.sheets.mapping import Place


def split(rows: list[Line], first: Place) -> Iterator[tuple[list[Line], Place]]:
    """Each table's rows, with its titles, and its place. All lie the same way as the first."""
    heads = [sum(row[0].row < first.top for row in rows[:-1])]
    for at in range(heads[0] + 2, len(rows) - 1) if first.headed else ():
        if _is_heading(rows[at], rows[at + 1], rows[heads[-1]], first.turned):
            heads.append(at)
    start = 0
    for at, following in pairwise([*heads, len(rows)]):
        end = _end_of(rows, at, following) if following < len(rows) else following
        for left, right in pairwise([0, *_beside(rows[at:end]), len(rows[at])]):
            block = [row[left:right] for row in rows[start:end] if filled(row[left:right])]
            yield block, first._replace(top=rows[at][0].row)
        start = end


def _beside(rows: list[Line]) -> list[int]:
    """Where the heading's first word comes again, another table begins, unless it is a name."""
    corner = first_filled(rows[0])
    again = [cell.column for cell in rows[0] if cell.text == corner.text][1:]
    # "Player, Score, Player, Score" is a game on each row.
    if not again or again[0] <= corner.column + 2 or corner.kind not in (*LABELS, Kind.TEXT):
        return []
    is_name = corner.kind is Kind.TEXT and _is_names(rows[0])
    return [] if is_name and not counts_holes([row[corner.column] for row in rows]) else again


def _repeats(row: Line, heading: Line, turned: bool) -> bool:
    """Whether it begins as this heading does, or is a copy but for "Saturday" or "Table 2"."""
    top, own = first_filled(heading), first_filled(row)
    if (own.kind, own.column) != (top.kind, top.column) or len(filled(row)) < 2:
        return False
    if turned and filled(row)[1].kind is filled(heading)[:2][-1].kind is Kind.DATE:
        return True  # Another season.
    same_start, *same_rest = _alike(row, heading)[own.column :]
    if own.kind is Kind.TEXT:
        return all(same_rest) and (same_start or not has(row, Kind.NUMBER))
    # Down the side, "Week" and "Table" may both label one table.
    return same_start or (not turned and (own.kind in LABELS or all(same_rest)))


def _is_heading(row: Line, below: Line, heading: Line, turned: bool) -> bool:
    """It repeats the first heading, or has new names with a new game under them."""
    if turned or not _is_names(heading):
        return _repeats(row, heading, turned)
    corners = first_filled(heading).kind, first_filled(row).kind
    # Beside "Hole", someone may be called "R2" or "007".
    is_labelled = corners[1] in LABELS and has(row, Kind.TEXT) and len(filled(row)) > 2
    if not (is_labelled or _is_names(row)) or corners == (Kind.DATE_HEADING, Kind.DATE):
        return False
    names = [cell.column for cell in row if cell.kind is Kind.TEXT]
    holes = (c.hole for c in below[: names[0]] if heading[c.column].kind is not Kind.GAME_HEADING)
    is_new_game = {*holes} <= {None, 0, 1}
    if _repeats(row, heading, turned):
        return is_new_game or not all(_alike(row, heading))
    return is_new_game and sum(below[column].may_be_score for column in names) > 1


def _alike(row: Line, other: Line) -> list[bool]:
    return [a.text.casefold() == b.text.casefold() for a, b in zip(row, other, strict=True)]


def _is_names(row: Line) -> bool:
    names = sum(cell.kind is Kind.TEXT and not cell.may_be_score for cell in row)
    holes = sum(cell.kind is Kind.HOLE for cell in row)
    return names > max(1, holes) and not has(row, Kind.NUMBER, Kind.CARDS)


def _end_of(rows: list[Line], head: int, following: int) -> int:
    """Words between two tables are the titles of the second, unless they touch only the first."""

    def is_title(row: Line) -> bool:
        is_detail = first_filled(row).kind in (Kind.GAME_HEADING, Kind.DATE_HEADING)
        return not any(cell.is_score for cell in row) or (is_detail and len(filled(row)) <= 2)

    end = following
    while head + 1 < end and is_title(rows[end - 1]):
        end -= 1
    gaps = (at for at in range(end - 1, following) if rows[at + 1][0].row > rows[at][0].row + 1)
    return next(gaps, end - 1) + 1
