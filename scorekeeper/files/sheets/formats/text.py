"""The rows of a CSV file, of pasted cells, or of a table typed with bars."""

import codecs
import csv
import io
import re
import sys
from collections import Counter
from itertools import islice

from scorekeeper.files.sheets.cell_values import Kind, kind_of
from scorekeeper.files.sheets.cells import MAX_CELLS, MAX_TEXT, TOO_MANY_CELLS, Line, lay_out
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import _, lazy

# Those that are guessed among. A rarer one, such as cp850, would often be chosen wrongly.
ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252",
    "mac-roman", "cp1250", "cp1251", "koi8-r", "cp1253", "cp1254", "cp1255", "cp1256", "cp932",
    "gb18030", "big5hkscs", "cp949",
)  # fmt: skip
_NAMED = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "space": " "}
# In order of preference: where a sheet has both, its commas are decimal marks or part cards.
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_END = "\x01"
_NOT_TEXT = lazy("This is not a plain text file. Save the sheet as .xlsx or as “CSV UTF-8”.")
_NO_ENCODING = lazy("There is no encoding called {encoding}.")
_NOT_ENCODED = lazy("This file is cut short, or is not in {encoding}. Name its “encoding”.")
_UNCLOSED = lazy("A quotation mark in row {number} is never closed. The file may be cut short.")


def decode(data: bytes, chosen: str | None, usual: str | None) -> tuple[str, str]:
    """The text, and its encoding. A group's `usual` one takes the place of a mere guess."""
    from chardet import detect  # Only an import needs it, and it stays in memory.

    guess = detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS, compat_names=False)
    found = guess["encoding"] or ""
    if not (encoding := chosen or (found if found.startswith(("utf", "asc")) else usual or found)):
        raise GolfError(_NOT_TEXT)
    try:
        return data.decode(encoding), codecs.lookup(encoding).name
    except (LookupError, ValueError) as error:
        fault = _NO_ENCODING if isinstance(error, LookupError) else _NOT_ENCODED
        raise GolfError(fault.given(encoding=quoted(encoding))) from None


def read_rows(text: str, named: str = "") -> list[Line]:
    if named and named not in _NAMED:
        raise GolfError(_("“{name}” must be {answers:or}.", name="separator", answers=[*_NAMED]))
    separators = _NAMED.get(named, _SEPARATORS)
    if declared := _SEP_LINE.match(text):
        separators, text = declared[1], text[declared.end() :]
    if not text.strip(f"{_SEPARATORS} \r\n"):
        return []
    separator = max(separators, key=lambda separator: _fit(text, separator))
    if text.count(separator) > MAX_CELLS:
        raise GolfError(TOO_MANY_CELLS)
    # An open quotation swallows the end mark. The strict reader would also refuse padding.
    last, end = (records := _split(f"{text}\n{_END}", separator)).popitem()
    if end != [_END]:
        raise GolfError(_UNCLOSED.given(number=last))
    return lay_out(records, unended=None if text.endswith(("\r", "\n")) else last - 1)


def _split(text: str, separator: str) -> dict[int, list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    records: dict[int, list[str]] = {}
    try:
        for row, texts in enumerate(reader, 1):
            if (joined := " ".join(texts).strip()) and not _is_ruled(joined):
                records[row] = [*map(sys.intern, texts)]
            if 2 * len(records) > MAX_CELLS:
                raise GolfError(TOO_MANY_CELLS)
    except csv.Error:
        raise GolfError(_("This is not a score sheet: one of its cells is far too long.")) from None
    return records


def _is_ruled(line: str) -> bool:
    return not line.strip("-=_+|: ") and any(mark * 3 in line for mark in "-=_")


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many lines this separator splits into what a table holds, then how many evenly."""
    filled = (line for line in text[:200_000].splitlines() if line.strip(f"{_SEPARATORS} "))
    lines = [line[:MAX_TEXT] for line in islice(filled, 200)]
    rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    split = [row for row in rows if len(row) > 1]
    known = sum(any(kind_of(t) not in (Kind.TEXT, Kind.BLANK) for t in row[:20]) for row in split)
    return known, max(Counter(map(len, split)).values(), default=0)
