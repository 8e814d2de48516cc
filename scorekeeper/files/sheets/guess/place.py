"""Where a tab's first table begins, and which way round it lies."""

from itertools import pairwise, takewhile

from scorekeeper.files.sheets.cell_values import HEADINGS, LABELS, MARKS, SUMS, Kind
from scorekeeper.files.sheets.cells import Cell, Line, filled, first_filled, has
from scorekeeper.files.sheets.guess.roles import counts_holes, is_plain
from scorekeeper.files.sheets.mapping import Place

_SEARCHED, _HEADING_ROWS, _DETAILS = 200, 10, 16
_VALUES = (Kind.DATE, Kind.NUMBER, Kind.HOLE, Kind.GAME)
_UNITS = (Kind.SCORE_HEADING, *SUMS)


def find_place(rows: list[Line], may_turn: bool = True) -> Place | None:
    """The heading is the row over the first scores. Rows of labels above it turn the table."""
    for at, row in enumerate(rows[:_SEARCHED]):
        if not _is_scores(row):
            continue
        above, below = rows[max(0, at - _HEADING_ROWS) : at], rows[at + 1 : at + 2 + _DETAILS]
        heading = _heading(above, row)
        is_known = heading is not None and has(heading, *HEADINGS, *_VALUES)
        player = next(filter(_is_named, below[:2]), None)
        if player and _numbers_holes(row) and not (is_known and _is_named(row)):
            return _place(above, row, player, may_turn)  # "Who, 1, 2, 3"
        if not _is_detail(row, heading, below):
            return _place(above, heading, _first_line(row, below) if heading else row, may_turn)
    return None


def _scores(row: Line) -> list[Cell]:
    return [cell for cell in row if cell.is_score or cell.kind in MARKS]


def _is_scores(row: Line) -> bool:
    """Not "Week, 1, 2", "Par, 4, 4" or "-, Ann, Bob"."""
    is_names = sum(c.kind is Kind.TEXT for c in row) > 1 and not any(c.is_score for c in row)
    return bool(_scores(row)) and not (is_names or first_filled(row).kind in (*LABELS, Kind.ASIDE))


def _is_named(row: Line) -> bool:
    return any(has(row[: cell.column], Kind.TEXT, Kind.FIGURE) for cell in _scores(row)[:2])


def _numbers_holes(row: Line) -> bool:
    return [cell.hole for cell in _scores(row)[:2]] == [1, 2] and counts_holes(_scores(row))


def _first_line(row: Line, below: list[Line]) -> Line:
    """Totals may be kept above the dated or numbered lines that they add up."""
    lines = takewhile(lambda each: all(cell.may_be_score for cell in filled(each)[1:2]), below)
    labelled = (each for each in lines if _scores(each) and first_filled(each).kind in _VALUES)
    return next(labelled, row) if first_filled(row).kind in SUMS else row


def _is_detail(row: Line, heading: Line | None, below: list[Line]) -> bool:
    """Whether it is "King, 0" over a wider table, or a lone "Age, 41, 43" over a known heading."""
    wide, lead = (each for each in below if len(filled(each)) > 1), first_filled(row)
    pairs = ((top, scores) for top, scores in pairwise(wide) if _is_scores(scores))
    later = (pair for pair in pairs if _numbers_holes(pair[0]) or _heading([pair[0]], pair[1]))
    top, scores = next(later, ((), ()))
    if not top:
        return False
    if heading and has(heading, *LABELS, Kind.DATE):
        # "Season, 2024" is a detail too, unless its like or its player comes again below.
        own, other = ([cell.kind for cell in filled(each)] for each in (heading, top))
        words = {cell.text for each in below[below.index(top) :][:4] for cell in each}
        if own == other[:2] or lead.text in words or own[2:] or Kind.NAME_HEADING in own:
            return False
        heading = None
    is_short = len(filled(row)) <= 2 or not (heading or lead.kind in _VALUES)
    if is_short and sum(cell.is_score for cell in row) < 2:
        is_wider = len(filled(scores)) > 2 or len(_scores(scores)) > 1
        return is_wider or (has(top, *LABELS) and not heading)
    is_lone = not _is_scores(below[0]) and (not heading or lead.kind is Kind.TEXT)
    return is_lone and has(top, *LABELS)


def _heading(above: list[Line], row: Line) -> Line | None:
    """The nearest that covers the scores, unless one plainly says "Player" and "Score"."""
    found = [each for each in above if not _is_scores(each) and _heads(each, row)]
    plain = list(filter(is_plain, found)) if len(_scores(row)) == 1 else []
    return next(reversed(plain or found), None)


def _heads(above: Line, row: Line) -> bool:
    """Whether it covers this row's scores, and is no "Score, Score", "Par" or mistyped game."""
    scores, (corner, *rest) = _scores(row), filled(above)
    is_units = all(cell.kind in _UNITS for cell in rest) and (corner.kind in _UNITS or rest[1:])
    has_figures = _scores(above) or all(cell.may_be_score for cell in rest)
    is_figure = corner.kind is Kind.ASIDE and has_figures and not _numbers_holes(above)
    if not rest or is_units or is_figure or corner.kind is first_filled(row).kind is Kind.DATE:
        return is_plain(above)
    covered = sum(bool(above[cell.column].text) for cell in scores)
    return is_plain(above) or covered >= max(len(scores) / 2, min(len(scores), 2))


def _place(above: list[Line], heading: Line | None, row: Line, may_turn: bool) -> Place:
    top = heading or row
    labels = [each for each in above if each[0].row < top[0].row and _labels(each, top, row)]
    # Over players who run across, only a known word labels them, and not if the lines are dated.
    lead, corners = first_filled(row), [first_filled(each) for each in labels]
    is_labelled = labels if _is_named(row) else has(corners, *LABELS)
    if may_turn and (_lies_down_the_side(top, row) or (is_labelled and lead.kind is not Kind.DATE)):
        return Place([*labels, top][0][0].row, turned=True)
    return Place(top[0].row, headed=heading is not None)


def _labels(above: Line, top: Line, row: Line) -> bool:
    """Such as "Week, 1, 1, 2, 2". Side by side, each table has its own "Date" or date."""
    corner, *rest = above[first_filled(row).column :]
    words = filled(rest)
    # With one game down the side, "Date" has a single date beside it.
    fewest = 1 if len(filled(row)) == 2 and _is_named(row) and not has(top, *_UNITS) else 2
    kinds = {cell.kind for cell in words[:2]} - {Kind.DITTO}
    if len(words) < fewest or len(kinds) > 1 or corner.kind in _VALUES:
        return False
    if has(top, *LABELS) and {cell.text for cell in words} <= {cell.text for cell in top}:
        return False  # It lists the players again.
    if corner.kind in LABELS:
        return kinds <= {*_VALUES} or not has(words, *HEADINGS)
    return _numbers_holes(above) or kinds <= {Kind.DATE, Kind.HOLE, Kind.GAME}


def _lies_down_the_side(top: Line, row: Line) -> bool:
    """Whether the first column has the headings: "Date" and the names, or "Player" and "Score"."""
    corner, *rest = top[first_filled(row).column :]
    if corner.text and corner.text in [cell.text for cell in rest]:
        return False  # Tables side by side.
    names = [cell.text for cell in rest if cell.kind is Kind.TEXT]
    is_repeated = corner.kind is Kind.NAME_HEADING and len({*names}) < len(names)
    if is_repeated or sum(cell.hole == 1 for cell in rest) > 1 or first_filled(row).kind in _UNITS:
        return True
    is_dated = has((top[cell.column] for cell in _scores(row)), Kind.DATE)
    if corner.kind is Kind.DATE_HEADING and is_dated and first_filled(row).kind is Kind.TEXT:
        return True
    over = next(iter(filled(rest)), corner)
    is_keyed = corner.kind in (Kind.DATE_HEADING, Kind.GAME_HEADING) and over.kind in _VALUES
    is_games = is_keyed or over.kind in (Kind.DATE, Kind.GAME, Kind.SUBTOTAL)
    return is_games and len(filled(row[: over.column])) == 1 and _is_named(row)
