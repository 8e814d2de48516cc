"""Where a tab's first table begins, and which way round it lies."""

from scorekeeper.files.sheets.cell_values import HEADINGS, LABELS, SUMS, Kind
from scorekeeper.files.sheets.cells import Cell, Line, filled, first_filled, has
from scorekeeper.files.sheets.guess.roles import counts_holes
from scorekeeper.files.sheets.mapping import Place

_SEARCHED, _HEADING_ROWS = 200, 10
_VALUES = (Kind.DATE, Kind.NUMBER, Kind.HOLE, Kind.GAME, Kind.DITTO)
_UNITS = (Kind.SCORE_HEADING, *SUMS)


def find_place(rows: list[Line], may_turn: bool = True) -> Place | None:
    """The heading is the nearest row over the first scores, with any rows of labels above it."""
    if (first := _first_scores(rows[:_SEARCHED])) is None:
        return None
    row, above = rows[first], rows[max(0, first - _HEADING_ROWS) : first]
    heading = next((each for each in reversed(above) if _heads(each, row)), None)
    is_player = _is_named(row) and heading and has(heading, *HEADINGS, Kind.HOLE)
    is_over_names = any(map(_is_named, rows[first + 1 : first + 3]))
    if is_over_names and not is_player and _numbers_holes(row):
        heading, row = row, next(filter(_is_named, rows[first + 1 :]))
    top = heading or row
    # With one game down the side, "Date" has a single date beside it.
    fewest = 1 if len(filled(row)) == 2 and _is_named(row) and not has(top, *_UNITS) else 2
    higher = (each for each in above if each[0].row < top[0].row)
    labels = [each[0].row for each in higher if _labels(each, row, fewest)]
    if may_turn and (labels or _lies_down_the_side(top, row)):
        return Place(min([*labels, top[0].row]), turned=True)
    return Place(top[0].row, headed=bool(heading))


def _scores(row: Line) -> list[Cell]:
    return [cell for cell in row if cell.is_score]


def _is_named(row: Line) -> bool:
    return any(has(row[: cell.column], Kind.TEXT, Kind.FIGURE) for cell in _scores(row)[:2])


def _numbers_holes(row: Line) -> bool:
    return [cell.hole for cell in _scores(row)[:2]] == [1, 2] and counts_holes(_scores(row))


def _first_scores(rows: list[Line]) -> int | None:
    """Not "Week, 1, 2" or "Par, 4, 4", nor a detail such as "Cards, 6" over a wider table."""
    scored = [at for at, row in enumerate(rows) if _scores(row)]
    scored = [at for at in scored if first_filled(rows[at]).kind not in (*LABELS, Kind.ASIDE)]
    for count, at in enumerate(scored):
        most = max(len(_scores(rows[later])) for later in scored[count : count + 4])
        is_pair = len(filled(rows[at])) <= 2 and len(_scores(rows[at])) == 1
        if not is_pair or (most == 1 and at + 1 in scored):
            return at
    return None


def _heads(above: Line, row: Line) -> bool:
    """Whether it covers this row's scores, and is no "Score, Score", "Par" or mistyped game."""
    scores, (corner, *rest) = _scores(row), filled(above)
    if all(cell.kind in _UNITS for cell in (corner, *rest)) or not rest:
        return False
    if corner.kind is Kind.ASIDE and _scores(above) and not _numbers_holes(above):
        return False
    if corner.kind is first_filled(row).kind is Kind.DATE:
        return False
    covered = sum(bool(above[cell.column].text) for cell in scores)
    is_plain = has(above, Kind.NAME_HEADING) and has(above, *_UNITS)
    return is_plain or covered >= max(len(scores) / 2, min(len(scores), 2))


def _labels(above: Line, row: Line, fewest: int) -> bool:
    """Such as "Week, 1, 1, 2, 2". Side by side, each table has its own "Date" or date."""
    corner, *rest = above[first_filled(row).column :]
    if len(words := filled(rest)) < fewest or corner.kind in _VALUES:
        return False
    are_values = all(cell.kind in _VALUES for cell in words[:2])
    return are_values or (corner.kind in LABELS and not has(words, *HEADINGS))


def _lies_down_the_side(top: Line, row: Line) -> bool:
    """Whether the first column has the headings: "Date" and the names, or "Player" and "Score"."""
    corner, *rest = top[first_filled(row).column :]
    if corner.text and corner.text in [cell.text for cell in rest]:
        return False  # Tables side by side.
    names = [cell.text for cell in rest if cell.kind is Kind.TEXT]
    is_repeated = corner.kind is Kind.NAME_HEADING and len({*names}) < len(names)
    if is_repeated or sum(cell.hole == 1 for cell in rest) > 1 or first_filled(row).kind in _UNITS:
        return True
    over = next(iter(filled(rest)), corner)
    is_keyed = corner.kind in (Kind.DATE_HEADING, Kind.GAME_HEADING) and over.kind in _VALUES
    is_games = is_keyed or over.kind in (Kind.DATE, Kind.GAME, Kind.SUBTOTAL)
    return is_games and len(filled(row[: over.column])) == 1
