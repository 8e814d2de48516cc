"""A tab as rows of cells that know their own address."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

from scorekeeper.files.sheets.cell_values import Kind, kind_of, read_hole, read_number
from scorekeeper.files.sheets.dates import EPOCH
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import Lazy, lazy, worded

MAX_CELLS, MAX_TEXT = 2_000_000, 1000
TOO_MANY_CELLS = lazy(
    "A sheet can span at most {most:,} cells. Import it in parts.", most=MAX_CELLS
)
_TOO_LONG = lazy("{cell} has over {most:,} characters, too many for a cell.", most=MAX_TEXT)


@dataclass(slots=True, eq=False)
class Cell:
    row: int
    column: int
    text: str
    kind: Kind

    def holding(self, text: str) -> Self:
        return type(self)(self.row, self.column, text, kind_of(text))

    @property
    def number(self) -> int | None:
        return read_number(self.text)

    @property
    def hole(self) -> int | None:
        return read_hole(self.text)

    @property
    def is_score(self) -> bool:
        """Not a year, or a workbook's count of days."""
        if self.kind is Kind.NUMBER:
            return len(self.text) < 4 or not 1900 <= (self.number or 0) < 100_000
        return self.kind is Kind.CARDS

    @property
    def may_be_score(self) -> bool:
        """Also true of a mistyped score, which must be refused rather than passed over."""
        if self.kind in (Kind.NUMBER, Kind.CARDS, Kind.ERROR):
            return True
        return self.kind is not Kind.DATE and bool(re.match(r"[^\w']*\d", self.text))

    @property
    def address(self) -> str:
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    def __str__(self) -> str:
        shown = worded(quoted(" ".join(self.text.split())))
        return f"{self.address} ({shown})" if self.text else self.address


class CellError(GolfError):
    """A refusal that names the cell at fault, which the page marks."""

    def __init__(self, cell: Cell, message: Lazy, **facts: object) -> None:
        super().__init__(message.given(cell=cell, **facts))
        self.cell = cell


class CutOff(Cell):
    """The file stops, with no line end, before this cell."""

    __slots__ = ()


Line = tuple[Cell, ...]
"""A row or a column."""


class Tab(NamedTuple):
    name: str | None
    """None for a text file."""
    rows: list[Line]
    epoch: date = EPOCH


def lay_out(records: dict[int, list[str]], unended: int | None = None) -> list[Line]:
    """The rows that hold anything, all made one length. It empties `records`, to save memory."""
    width = max(map(len, records.values()), default=0)
    if width * len(records) > MAX_CELLS:
        raise GolfError(TOO_MANY_CELLS)
    rows = []
    for row in list(records):
        texts = (t.replace("\ufeff", "").replace("\u200b", "").strip() for t in records.pop(row))
        cells = [_cell(row, column, text) for column, text in enumerate(texts)]
        blank = CutOff if row == unended else Cell
        cells += [blank(row, column, "", Kind.BLANK) for column in range(len(cells), width)]
        if any(cell.kind not in (Kind.BLANK, Kind.DASH) for cell in cells):
            rows.append(tuple(cells))
    return rows


def _cell(row: int, column: int, text: str) -> Cell:
    if len(text) > MAX_TEXT:
        raise CellError(Cell(row, column, text, Kind.TEXT), _TOO_LONG)
    return Cell(row, column, text, kind_of(text))


def has(line: Iterable[Cell], *kinds: Kind) -> bool:
    return any(cell.kind in kinds for cell in line)


def filled(line: Iterable[Cell]) -> Line:
    return tuple(cell for cell in line if cell.text)


def first_filled(line: Line) -> Cell:
    return next(cell for cell in line if cell.text)
