"""Guesses which columns and lines hold scores, apart from what a person has chosen.

It may be wrong, since the page shows it. Where a wrong guess could change a winner unseen, the API
refuses the sheet unless the request settles it.
"""

import re
from collections import Counter
from dataclasses import replace
from statistics import median

from scorekeeper.files.sheets.cards import WORDS, label_of
from scorekeeper.files.sheets.cell_values import HEADINGS, MARKS, SUMS, Kind
from scorekeeper.files.sheets.cells import Line, filled, has
from scorekeeper.files.sheets.mapping import KEYS, POINTS, Mapping, Place, Role, Table
from scorekeeper.files.sheets.questions import IS_A_PLAYER, NAME_THE_COLUMNS, Answers
from scorekeeper.files.sheets.roles import column_names, counts_holes, guess_roles
from scorekeeper.golf.errors import GolfError
from scorekeeper.text.language import _, lazy, sentences

_HOLE_OR_SCORE = lazy("{cell} could be a hole’s number or a score for {heading}.")
_SPELT = re.compile(r"\d|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|\w*te+n|\w+ty)\b")
_HOLE_SIZED = 25


def guess_columns(table: Table, place: Place, answers: Answers) -> Mapping:
    names, chosen = column_names(table.heading), answers.chosen
    given = {
        at: Role.read(chosen[f"role{at}"]) for at in range(len(names)) if f"role{at}" in chosen
    }
    # Calling one column the names, or a player's, changes what the other scores are.
    change = (
        {Role.NAME: Role.SKIP, Role.SCORE: Role.PLAYER} if Role.PLAYER in given.values() else {}
    )
    change = {Role.PLAYER: Role.SCORE} if Role.NAME in given.values() else change
    roles = (given.get(at) or change.get(role, role) for at, role in enumerate(guess_roles(table)))
    for at, name in enumerate(names):
        named = chosen.get(f"name{at}") or chosen.get(f"role{at}", "").partition(":")[2]
        names[at] = named.strip() or name
    mapping = Mapping(place, tuple(roles), tuple(names))
    strays = _wide_strays(table, mapping) if mapping.is_wide else _long_strays(table, mapping)
    numbers = (
        (table.number(line[0]), stray) for line, stray in zip(table.lines, strays, strict=True)
    )
    left_out = (n for n, stray in numbers if chosen.get(f"row{n}", "skip" * stray) == "skip")
    return replace(mapping, left_out=frozenset(left_out))


def _wide_strays(table: Table, mapping: Mapping) -> list[bool]:
    """Whether each line is a remark, a repeated heading, or a figure such as "Par" or "Place"."""
    scored = [any(cell.is_score for cell in mapping.pick(line, *POINTS)) for line in table.lines]
    last_scored = max((at for at, is_scored in enumerate(scored) if is_scored), default=0)
    strays, after_total = [], False
    for at, line in enumerate(table.lines):
        cells, label = mapping.pick(line, *POINTS), label_of(line, mapping)
        if label and (label.kind in WORDS or label.hole is not None):
            is_stray = after_total and not cells and label.kind in (Kind.HOLE, Kind.GAME)
        else:
            # Other names among the scores may be a fault, so the builder must meet them.
            moved = [
                c
                for c in cells
                if c.kind is Kind.TEXT
                and c.text.casefold() != table.heading[table.column_of(c)].text.casefold()
            ]
            is_fault = len(moved) > 1 and at < last_scored
            is_remark = after_total or not (scored[at] or has(cells, *MARKS, Kind.ERROR))
            is_figure = has(mapping.pick(line, Role.HOLE, *KEYS) or line[:1], *HEADINGS)
            is_stray = is_figure or (_numbers(cells) < 2 and is_remark and not is_fault)
        strays.append(is_stray)
        after_total = after_total if is_stray else bool(label and label.kind is Kind.TOTAL)
    return strays


def _long_strays(table: Table, mapping: Mapping) -> list[bool]:
    def is_stray(line: Line) -> bool:
        name, cells = line[mapping.having(Role.NAME)[0]], mapping.pick(line, *POINTS)
        is_keyed = any(cell.kind not in SUMS for cell in mapping.pick(line, Role.HOLE, *KEYS))
        if name.kind in (Kind.FIGURE, Kind.BLANK):
            is_figure = not is_keyed and bool(name.text or label_of(line, mapping))
        else:
            is_figure = name.kind in (*HEADINGS, *SUMS, Kind.START)
        return is_figure or not (
            _numbers(cells) or any(_SPELT.search(c.text.lower()) for c in cells)
        )

    return list(map(is_stray, table.lines))


def _numbers(cells: Line) -> int:
    return sum(cell.may_be_score or cell.kind in MARKS for cell in cells)


def check_columns(table: Table, mapping: Mapping, answers: Answers) -> Mapping:
    """Raises the doubts about columns whose roles were guessed."""
    lines = [
        line for line in table.kept(mapping) if any(c.is_score for c in mapping.pick(line, *POINTS))
    ]
    used = [at for at in range(len(table.heading)) if any(line[at].text for line in lines)]
    for at in (at for at in used if f"role{at}" not in answers.chosen):
        heading, role, cells = (
            table.heading[at],
            mapping.roles[at],
            filled(line[at] for line in lines),
        )
        if role is Role.PLAYER and at == used[0] and len(cells) > 1 and counts_holes(cells):
            cause = _HOLE_OR_SCORE.given(cell=cells[0], heading=heading)
            if not answers.counts(heading, IS_A_PLAYER, cause):
                mapping = mapping.with_role(at, Role.HOLE)
        is_unknown = role in (Role.SKIP, Role.NAME) and heading.kind in (Kind.BLANK, Kind.TEXT)
        if is_unknown and not answers.asking and (cause := _unread(table, mapping, lines, at)):
            raise GolfError(sentences(cause, NAME_THE_COLUMNS))
    return mapping


def _unread(table: Table, mapping: Mapping, lines: list[Line], at: int) -> str:
    """Why leaving this column out, or taking it for the names, could be wrong, if it could."""
    heading, cells = table.heading[at], filled(line[at] for line in lines)
    scores = mapping.having(Role.PLAYER, Role.SCORE)
    if mapping.roles[at] is Role.NAME:
        others = [cell for cell in filled(table.heading) if cell is not heading]
        is_short = heading.text and 0 < len(others) < 4 and all(cell.is_score for cell in others)
        return _HOLE_OR_SCORE.given(cell=others[0], heading=heading) if is_short else ""
    if not has(cells, Kind.NUMBER, Kind.CARDS):
        if scores[0] < at < scores[-1] and not heading.text:
            return _("{cell} is among the scores, but is not one.", cell=cells[0])
        if at < scores[0] and not mapping.having(Role.NAME, Role.HOLE, *KEYS, Role.TITLE):
            return _("{cell} could be a player or a hole.", cell=cells[0])
        return _("{heading} could say who played together.", heading=heading) * _names_players(
            mapping, lines, at
        )
    if mapping.is_wide:
        is_apart = heading.text or {*mapping.roles[max(at - 1, 0) : at + 2]} == {Role.SKIP}
        return (
            ""
            if is_apart
            else _(
                "{cell} belongs to nobody: there is no name in {heading}.",
                cell=cells[0],
                heading=heading,
            )
        )
    sums = [sum(line[n].number or 0 for n in scores) for line in lines]
    if len(scores) > 1:
        is_total = sums == [line[at].number for line in lines]
        return (
            "" if is_total else _("{heading} could be a hole, or something else.", heading=heading)
        )
    is_plain = Role.HOLE in mapping.roles or median(sums) >= _HOLE_SIZED
    return "" if is_plain else _("{heading} could say which hole a score is for.", heading=heading)


def _names_players(mapping: Mapping, lines: list[Line], at: int) -> bool:
    """Whether these words are each line's opponent, or come once under every date as names do."""
    by = Role.DATE if mapping.is_wide else Role.NAME
    pairs = [(cell.text, line[at].text) for line in lines for cell in mapping.pick(line, by)[:1]]
    counts, words = Counter(own for own, _ in pairs), {word for _, word in pairs}
    if not mapping.is_wide:
        return words <= counts.keys() and all(own != word for own, word in pairs)
    recur = len(words) < len(pairs) == len({*pairs}) and not words & {"", *mapping.names}
    return recur and min(counts.values()) > 1 and Role.HOLE not in mapping.roles
