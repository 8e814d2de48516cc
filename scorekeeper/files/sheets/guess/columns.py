"""A first mapping: each column's role, and the lines that are no scores. Choices come first."""

import re
from dataclasses import replace

from scorekeeper.files.sheets.cards import WORDS, label_of
from scorekeeper.files.sheets.cell_values import HEADINGS, MARKS, SUMS, Kind
from scorekeeper.files.sheets.cells import Line, has
from scorekeeper.files.sheets.guess.roles import column_names, guess_roles
from scorekeeper.files.sheets.mapping import KEYS, POINTS, Mapping, Place, Role, Table
from scorekeeper.files.sheets.questions import (
    SETTINGS,
    Answers,
    Choices,
    NoScoresError,
)
from scorekeeper.golf.errors import GolfError
from scorekeeper.text.language import lazy

_SPELT = re.compile(r"\d|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|\w*te+n|\w+ty)\b")
_WIDTH = lazy("“columns” has {count} roles, and the table has {width} columns.")


def guess_columns(table: Table, place: Place, answers: Answers) -> Mapping:
    if answers.columns:
        answers.chosen |= _as_chosen(table, answers)
    names, chosen = column_names(table.heading), answers.chosen
    given = {at: Role.read(role) for at in range(len(names)) if (role := chosen.get(f"role{at}"))}
    # Calling one column the names, or a player's, changes what the other scores are.
    swaps = {Role.NAME: Role.SKIP, Role.SCORE: Role.PLAYER} if Role.PLAYER in given.values() else {}
    swaps = {Role.PLAYER: Role.SCORE} if Role.NAME in given.values() else swaps
    roles = (given.get(at) or swaps.get(role, role) for at, role in enumerate(guess_roles(table)))
    for at, name in enumerate(names):
        named = chosen.get(f"name{at}") or chosen.get(f"role{at}", "").partition(":")[2]
        names[at] = named.strip() or name
    mapping = Mapping(place, tuple(roles), tuple(names))
    strays = _wide_strays(table, mapping) if mapping.is_wide else _long_strays(table, mapping)
    numbers = zip((table.number(line[0]) for line in table.lines), strays, strict=True)
    left_out = (n for n, stray in numbers if chosen.get(f"row{n}", "skip" * stray) == "skip")
    return replace(mapping, left_out=frozenset(left_out))


def _as_chosen(table: Table, answers: Answers) -> Choices:
    """The API's `columns`, as the choices that a person would have made."""
    if not (roles := table.placed(answers.columns)):
        has_scores = any(cell.is_score for line in table.lines[:50] for cell in line)
        cause = _WIDTH.given(count=len(answers.columns), width=len(table.heading))
        raise (GolfError if has_scores else NoScoresError)(cause)
    settings = {each.name: given for each in SETTINGS if (given := answers.given.get(each.name))}
    return {f"role{at}": role for at, role in enumerate(roles)} | settings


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
            texts = (cell for cell in cells if cell.kind is Kind.TEXT)
            moved = sum(c.text.casefold() != table.heading_of(c).text.casefold() for c in texts)
            is_remark = after_total or not (scored[at] or has(cells, *MARKS, Kind.ERROR))
            is_remark &= _numbers(cells) < 2 and (moved < 2 or at >= last_scored)
            words = mapping.pick(line, Role.HOLE, *KEYS) or mapping.pick(line, Role.SKIP)[:1]
            is_stray = is_remark or has(words or line[:1], *HEADINGS) or has(words, *SUMS)
        strays.append(is_stray)
        after_total = after_total if is_stray else bool(label and label.kind is Kind.TOTAL)
    return strays


def _long_strays(table: Table, mapping: Mapping) -> list[bool]:
    at = mapping.having(Role.NAME)[0]
    names = {line[at].text for line in table.lines}

    def is_stray(line: Line) -> bool:
        name, cells = line[at], mapping.pick(line, *POINTS)
        keys = mapping.pick(line, Role.HOLE, *KEYS)
        is_keyed = bool(keys) and not has(keys, *SUMS)
        is_figure = name.kind in (*HEADINGS, *SUMS, Kind.START)
        if name.kind in (Kind.FIGURE, Kind.BLANK):
            is_figure = not is_keyed and bool(name.text or label_of(line, mapping))
        words = (cell.text.lower() for cell in cells if cell.text not in names)
        return is_figure or not (_numbers(cells) or any(map(_SPELT.search, words)))

    return list(map(is_stray, table.lines))


def _numbers(cells: Line) -> int:
    return sum(cell.may_be_score or cell.kind in MARKS for cell in cells)
