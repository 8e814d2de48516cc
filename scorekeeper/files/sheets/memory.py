"""What a group remembers of its sheets: a table's choices, found again by its headings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypedDict

from scorekeeper.files.sheets.cell_values import Kind
from scorekeeper.files.sheets.cells import Line, filled, first_filled
from scorekeeper.files.sheets.mapping import Place, Table
from scorekeeper.files.sheets.questions import Choices

_MOST_KEPT, _ROWS, _COLUMNS = 30, 20, 60
_NUMBERED = re.compile(r"(role|name|row)(\d+)")


class KnownTable(TypedDict):
    turned: bool
    headed: bool
    headings: list[str]
    choices: Choices
    """A column or a line is named by its words, since next month's copy may have more of them."""


@dataclass
class Memory:
    """It is stored as JSON."""

    tables: list[KnownTable] = field(default_factory=list)
    file: Choices = field(default_factory=dict)
    """The encoding and the separator by how a file begins, and whether to read each tab."""

    def learn(self, table: Table, place: Place, choices: Choices) -> None:
        names, headings = dict(_lasting_names(table, place)), _headings(table, place)
        lasting = {
            names.get(name, name): choice
            for name, choice in choices.items()
            if name in names or not (_NUMBERED.fullmatch(name) or name == "top")
        }
        known = KnownTable(
            turned=place.turned, headed=place.headed, headings=headings, choices=lasting
        )
        others = [each for each in self.tables if not _is_like(each, headings)]
        self.tables = [known, *others][:_MOST_KEPT]

    def recall(self, rows: list[Line]) -> tuple[Place, Choices] | None:
        # A table that was kept with no headings is not one that has some.
        first = next((at for at, row in enumerate(rows) if len(filled(row)) > 1), 0)
        for known in self.tables:
            for at, row in enumerate(rows[: _ROWS if known["headed"] else first + 1]):
                place = Place(row[0].row, known["turned"], known["headed"])
                sample = [each[:_COLUMNS] for each in rows[at : at + _COLUMNS * place.turned + 1]]
                if _is_like(known, _headings(Table.of(sample, place), place)):
                    names, choices = _lasting_names(Table.of(rows, place), place), known["choices"]
                    renamed = {now: choices[was] for now, was in names if was in choices}
                    return place, choices | renamed
        return None


def _is_like(known: KnownTable, headings: list[str]) -> bool:
    """The same first heading, and most of the others. With none, the same kinds of column."""
    before = known["headings"]
    if not known["headed"]:
        return headings == before
    return headings[0] == before[0] and 4 * len({*before} & {*headings}) >= 3 * len(before)


def _headings(table: Table, place: Place) -> list[str]:
    """A table that has none is known by the kinds of its first cells. Repeats are numbered."""
    line = (table.heading if place.headed else table.lines[0])[:_COLUMNS]
    seen, marks = Counter[str](), []
    for word in (cell.text.casefold() if place.headed else cell.kind.name for cell in line):
        seen[word] += 1
        marks.append(f"{word} {seen[word]}")
    return marks


def _lasting_names(table: Table, place: Place) -> Iterator[tuple[str, str]]:
    """Each choice's name in this copy of the sheet, and the name that it is remembered by."""
    for at, heading in enumerate(_headings(table, place)):
        yield from ((f"{part}{at}", f"{part} of {heading}") for part in ("role", "name"))
    # A line is known by its first words if they are a name that no other line has, or else whole.
    firsts = Counter(first_filled(line).text for line in table.lines)
    for line in table.lines:
        first = first_filled(line)
        words = [first] if first.kind is Kind.TEXT and firsts[first.text] == 1 else filled(line)
        yield f"row{table.number(first)}", f"line {'|'.join(cell.text for cell in words)}"
