"""A sheet's text as rows of cells that know their own address."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.files.sheets.cell_values import Kind, kind_of
from scorekeeper.golf.errors import GolfError, quoted

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 200, 100, 1000

# In order of preference: where a sheet has both, its commas are decimal marks or part cards.
_SEPARATORS = "\t;,"
_SEP_LINE = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_EMPTY = _SEPARATORS + " \r\n"
_END = "\x01"


@dataclass(frozen=True)
class Cell:
    row: int
    column: int
    text: str
    cut_off: bool = False
    """The file stops, with no line end, before this cell."""

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.text)

    @property
    def is_score(self) -> bool:
        return self.kind in (Kind.NUMBER, Kind.CARDS)

    @property
    def may_be_score(self) -> bool:
        """Also true of a mistyped score, which must be refused rather than passed over."""
        return self.is_score or bool(re.match(r"[^\w']*\d", self.text))

    @property
    def letters(self) -> str:
        before, last = divmod(self.column, 26)
        return (chr(ord("A") + before - 1) if before else "") + chr(ord("A") + last)

    @property
    def address(self) -> str:
        return f"{self.letters}{self.row}"

    def __str__(self) -> str:
        shown = quoted(" ".join(self.text.split()))
        return f"{self.address} ({shown})" if self.text else self.address


Line = tuple[Cell, ...]
"""A row, or a column of a sheet that has its players down the side."""


def read_rows(text: str) -> list[Line]:
    """The rows that hold anything, all made the same length."""
    separators = _SEPARATORS
    if declared := _SEP_LINE.match(text):
        separators, text = declared[1], text[declared.end() :]
    separator = max(separators, key=lambda separator: _fit(text, separator))
    records = _split(text, separator)
    last = max(records)
    if records.pop(last) != [_END]:
        raise GolfError(
            f"A quotation mark in row {last} is never closed. The file may be cut short."
        )
    if not records or not text.strip(_EMPTY):
        raise GolfError("This file is empty.")
    width = _width(records)
    unended = None if text.endswith(("\r", "\n")) else last - 1
    return [
        tuple(
            Cell(row, column, texts[column])
            if column < len(texts)
            else Cell(row, column, "", cut_off=row == unended)
            for column in range(width)
        )
        for row, texts in records.items()
    ]


def _split(text: str, separator: str) -> dict[int, list[str]]:
    # An open quotation swallows the end mark. The strict reader would also refuse padding.
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    records: dict[int, list[str]] = {}
    try:
        for row, texts in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
        ):
            if "".join(texts).strip():
                records[row] = [_trim(text) for text in texts]
            if len(records) > MAX_ROWS + 1:
                raise GolfError(f"This file has over {MAX_ROWS} rows, too many for a score sheet.")
    except csv.Error:
        raise GolfError("This is not a score sheet: one of its cells is far too long.") from None
    return records


def _trim(text: str) -> str:
    return text.replace("\ufeff", "").replace("\u200b", "").strip()


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many lines this separator splits into what a table holds, then how many evenly."""
    lines = [line[:MAX_CELL] for line in text.splitlines() if line.strip(_EMPTY)][:MAX_ROWS]
    rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    split = [row for row in rows if len(row) > 1]
    known = sum(any(kind_of(t) not in (Kind.TEXT, Kind.BLANK) for t in row[:20]) for row in split)
    return known, max(Counter(map(len, split)).values(), default=0)


def _width(records: dict[int, list[str]]) -> int:
    for row, texts in records.items():
        if any(texts[MAX_COLUMNS:]):
            raise GolfError(f"Row {row} has over {MAX_COLUMNS} cells, too many for a score sheet.")
        for column, text in enumerate(texts[:MAX_COLUMNS]):
            if len(text) > MAX_CELL:
                cell = Cell(row, column, text)
                raise GolfError(f"{cell} has over {MAX_CELL:,} characters, too many for a cell.")
    return min(max(map(len, records.values())), MAX_COLUMNS)
