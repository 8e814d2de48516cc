"""Each column's role, from its heading and its cells."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from scorekeeper.files.sheets.cell_values import HEADINGS, MARKS, SUMS, Kind, read_name
from scorekeeper.files.sheets.cells import Cell, Line, filled, first_filled, has
from scorekeeper.files.sheets.dates import stored_date
from scorekeeper.files.sheets.mapping import KEYS, Role, Table

# A player may score 1, 2, 3, 4, but a longer run is the holes' numbers.
_SURE_COUNT = 5
_OWNED = [re.compile(rf"(?i)(.+?){of}(?:score|points|total)s?") for of in ("['’]s? ", "[ _]")]
_BY_HEADING = {
    Kind.SURNAME_HEADING: Role.NAME,
    Kind.TEAM_HEADING: Role.TEAM,
    Kind.TITLE_HEADING: Role.TITLE,
    Kind.NOTE_HEADING: Role.NOTE,
    Kind.ASIDE: Role.SKIP,
}
_POINTS = {Kind.START: Role.START, Kind.PLAYOFF: Role.PLAYOFF} | dict.fromkeys(SUMS, Role.TOTAL)
_COUNTED = {Kind.HOLE, Kind.GAME, Kind.DATE}

Roles = dict[int, Role]
Columns = dict[int, Line]
"""The filled cells of each column that has no role yet."""


def column_names(heading: Line) -> list[str]:
    """Beside another like it, "Ann's score" is Ann."""
    names = [read_name(cell.text) for cell in heading]
    for pattern in _OWNED if not has(heading, Kind.NAME_HEADING) else ():
        owned = [
            (at, pattern.fullmatch(c.text)) for at, c in enumerate(heading) if c.kind not in SUMS
        ]
        firsts = {found[1]: at for at, found in reversed(owned) if found}
        if len(firsts) > 1 and not firsts.keys() & names:
            owners = {at: owner for owner, at in firsts.items()}
            return [owners.get(at, name) for at, name in enumerate(names)]
    return names


def counts_holes(cells: Sequence[Cell]) -> bool:
    """Whether these run 1, 2, 3, give or take the odd slip."""
    holes = [hole for cell in cells if (hole := cell.hole) is not None]
    if len(holes) < 4:
        return bool(holes) and sorted(holes) == list(range(1, len(holes) + 1))
    steps = [after - before for before, after in pairwise(holes)]
    return max(steps.count(1), steps.count(-1)) >= len(steps) / 2


def is_plain(heading: Line) -> bool:
    """Whether it says "Player" and "Score"."""
    return has(heading, Kind.NAME_HEADING) and has(heading, Kind.SCORE_HEADING, *SUMS)


def guess_roles(table: Table) -> list[Role]:
    lines = (line for line in table.lines if first_filled(line).kind is not Kind.ASIDE)
    body = [n for n in lines if any(c.may_be_score or c.kind is Kind.HOLE for c in n)]
    named = zip(table.heading, column_names(table.heading), strict=True)
    heading = tuple(c if name == read_name(c.text) else c.holding(name) for c, name in named)
    columns = [filled(line[at] for line in body) for at in range(len(heading))]
    columns = columns[: _first_block(heading, columns)]
    is_across = not has(heading, Kind.NUMBER, *_COUNTED)
    labels = (_label(top, cells, is_across) for top, cells in zip(heading, columns, strict=False))
    roles = {at: role for at, role in enumerate(labels) if role}
    # Another date says when the line was written down.
    dates = [at for at, role in roles.items() if role is Role.DATE]
    dates.sort(key=lambda at: not re.search("(?i)date|played", heading[at].text))
    roles |= dict.fromkeys(dates[1:], Role.SKIP)
    free = {at: cells for at, cells in enumerate(columns) if at not in roles}
    is_dated = not filled(heading) and any(has(title, Kind.DATE) for title in table.titles[-1:])
    roles |= _long(roles, heading, columns, free, is_dated) or _wide(roles, heading, free)
    return [roles.get(at, Role.SKIP) for at in range(len(heading))]


def _first_block(heading: Line, columns: list[Line]) -> int:
    """After a gap, the same names again, "Player" or "Card, Points" begins another table."""
    for at, (before, cell) in enumerate(pairwise(heading), 1):
        if not before.text and not columns[at - 1]:
            names = [each.text for each in heading[:at] if each.kind is Kind.TEXT]
            is_whole = len(names) > 1 or is_plain(heading[:at])
            after = heading[at + 1 : at + 2]
            is_key = _is_worded(columns[at]) and has(after, Kind.SCORE_HEADING, Kind.NUMBER)
            if is_whole and (cell.text in names or cell.kind is Kind.NAME_HEADING or is_key):
                return at
    return len(heading)


def _label(heading: Cell, cells: Line, is_across: bool) -> Role | None:
    """None for a column that may hold names or scores. `is_across`: the names may be on top."""
    if heading.kind in (Kind.NUMBER, Kind.HOLE):
        return None
    kinds, word = {cell.kind for cell in cells}, heading.text.lower()
    counted = kinds & _COUNTED
    is_corner = heading.kind is Kind.HOLE_HEADING
    may_name = heading.kind is Kind.NAME_HEADING or (is_corner and not is_across)
    if word == "holes played" or (word == "holes" and not counts_holes(cells)):
        return Role.HOLES if kinds <= {Kind.NUMBER} else Role.SKIP
    is_number = word in ("no", "no.")
    if is_number and len({cell.text for cell in cells[:2]}) < len(cells[:2]):
        return Role.GAME  # A number that lines share is no line's own.
    counts = counted if is_number else counted - {Kind.HOLE}  # Under "Place", "1st" is no hole.
    if heading.kind in _BY_HEADING and not (heading.kind is Kind.ASIDE and counts):
        return _BY_HEADING[heading.kind]
    if may_name and _is_worded(cells) and 2 * sum(c.kind in counted for c in cells) <= len(cells):
        return Role.NAME
    is_dated = counted == {Kind.DATE} and Kind.NUMBER not in kinds
    if heading.kind is Kind.DATE_HEADING:
        is_dated = any(not cell.is_score or stored_date(cell.text) for cell in cells)
    if is_dated:
        return Role.DATE
    has_holes = Kind.HOLE in kinds or counts_holes([cell for cell in cells if cell.is_score])
    if heading.kind is Kind.GAME_HEADING or (Kind.GAME in kinds and not has_holes):
        return Role.GAME
    is_corner |= may_name and any(cell.hole == 1 for cell in cells)
    is_hole = Kind.HOLE in kinds or (is_corner and kinds & {Kind.NUMBER, Kind.START})
    return Role.HOLE if is_hole else None


def _is_worded(cells: Line) -> bool:
    return has(cells, Kind.TEXT) and 2 * sum(cell.is_score for cell in cells) < len(cells)


def _is_numeric(cells: Line) -> bool:
    return any(cell.may_be_score or cell.kind in MARKS for cell in cells)


def _long(roles: Roles, heading: Line, columns: list[Line], free: Columns, is_dated: bool) -> Roles:
    """The other roles if each line is one player's, and none if it is not."""
    scores = _scores(heading, free)
    kind = heading[scores[0]].kind if scores else Kind.TEXT
    names = [at for at, role in roles.items() if role is Role.NAME]
    players = [at for at in free if heading[at].kind is Kind.TEXT and _is_numeric(free[at])]
    is_wide = kind is Kind.TEXT or (kind is not Kind.SCORE_HEADING and len(players) > len(scores))
    if not (names or is_wide) and (scores[1:] or roles or is_dated):
        # Names change from line to line, while a place is the same for a whole game.
        worded = [at for at in free if _is_worded(free[at]) and not scores[0] <= at <= scores[-1]]
        names = sorted(worded, key=lambda at: -len([*groupby(c.text for c in free[at])]))[:1]
    if not names:
        return {}
    found = dict.fromkeys(names, Role.NAME) | dict.fromkeys(scores, Role.SCORE)
    if kind in (Kind.NUMBER, Kind.HOLE, Kind.BLANK):
        found |= {at: _POINTS[heading[at].kind] for at in free if heading[at].kind in _POINTS}
    for at in (at for at, role in roles.items() if role in (Role.GAME, Role.HOLE)):
        # A label that would leave every player alone, as a row's number would, is no label.
        if kind is Kind.DATE or len({cell.text for cell in columns[at]}) == len(columns[names[0]]):
            found[at] = Role.SKIP
        elif len(scores) > 1:
            found[at] = Role.GAME
    return found


def _scores(heading: Line, free: Columns) -> list[int]:
    """The columns that would be the scores, if each line is one player's."""

    def headed(*kinds: Kind) -> list[int]:
        return [at for at in free if heading[at].kind in kinds and _is_numeric(free[at])]

    if headed(Kind.HOLE, Kind.NUMBER) or (counts_holes(heading) and not headed(Kind.GAME)):
        return [at for at in free if heading[at].kind in (Kind.NUMBER, Kind.HOLE)]
    if headed(Kind.GAME, Kind.DATE):
        return headed(Kind.GAME, Kind.DATE, Kind.TEXT)
    if all(cell.kind in (*SUMS, Kind.NAME_HEADING) for cell in filled(heading)):
        return headed(Kind.BLANK) or headed(Kind.TOTAL)
    points, totals = headed(Kind.SCORE_HEADING), headed(Kind.TOTAL)
    plain = [at for at in points if "score" in heading[at].text.lower()]
    parts = [free[at][0].number or 0 for at in headed(Kind.TEXT)]
    if not plain and parts[1:] and any(free[at][0].number == sum(parts) for at in totals):
        return headed(Kind.TEXT)  # "Friday, Saturday, Total"
    best = plain or totals or points
    return [at for at in best if heading[at].text == heading[best[0]].text] or headed(Kind.TEXT)


def _wide(roles: Roles, heading: Line, free: Columns) -> Roles:
    """The other roles if each player has a column."""
    holes = [at for at, role in roles.items() if role is Role.HOLE] or _holes(roles, heading, free)
    # Beside plain names, someone may be called "R2", "42" or "?".
    names = [at for at in free if heading[at].kind is Kind.TEXT]
    odd = [at for at in free if names and heading[at].kind not in (Kind.BLANK, *HEADINGS, *_POINTS)]
    players = [at for at in odd if _is_numeric(free[at])]
    # After the holes' numbers, a name with nothing under it has yet to play.
    players += [at for at in names if holes and at > holes[0] and not free[at]]
    totals = [at for at in free if heading[at].kind in SUMS and _is_numeric(free[at])]
    found = dict.fromkeys(players, Role.PLAYER) | dict.fromkeys(holes, Role.HOLE)
    return found | {totals[0]: Role.TOTAL} if len(totals) == 1 else found


def _holes(roles: Roles, heading: Line, free: Columns) -> list[int]:
    """The first or last column may count the holes, or the first may label only the sums."""
    used, is_keyed = [at for at in free if free[at]], bool({*KEYS} & {*roles.values()})
    for at in used[:1] + used[-1:]:
        cells, kind = free[at], heading[at].kind
        is_sure = len(cells) >= _SURE_COUNT or not all(cell.is_score for cell in cells)
        may_count = is_sure and not is_keyed if kind is Kind.TEXT else kind not in SUMS
        if may_count and counts_holes(cells):
            return [at]
    for at in used[: not is_keyed]:
        words = {cell.kind for cell in free[at]} - {*HEADINGS}
        is_card = Kind.SUBTOTAL in words or len(free[used[-1]]) > 1
        if is_card and words and words <= {Kind.START, *SUMS}:
            return [at]
    return []
