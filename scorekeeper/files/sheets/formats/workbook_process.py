"""Prints a workbook as lines of JSON: a tab's name, then each of its rows.

It is a process of its own because calamine lays every range out in memory, and aborts if it
cannot. Two cells far enough apart would otherwise stop the server.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZipFile, is_zipfile

from python_calamine import CalamineWorkbook, SheetTypeEnum

MAX_MEMORY = 400 * 2**20
_HIDDEN = {
    re.compile(rb' t="e"'): b' t="str"',
    re.compile(
        rb'(?: t="n")?(?<!t="str")><f(?:[^<>]*/>|[^<>]*>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
    ): rb' t="str"><v>=\1</v></c>',
    re.compile(rb'(?: office:string-value="[^"]*")? calcext:value-type="error"'): b"",
}


def text_of(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    # As a spreadsheet would show it, without the dust that its sums leave.
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def show_errors(path: str) -> None:
    """Calamine reads an error or a bare formula as a blank, which would be a player not there."""
    if not is_zipfile(path):
        return
    with ZipFile(BytesIO(Path(path).read_bytes())) as old:
        sheets = [n for n in old.namelist() if n.startswith("xl/worksheets/") or n == "content.xml"]
        if any(hidden.search(old.read(name)) for name in sheets for hidden in _HIDDEN):
            with ZipFile(path, "w") as new:
                for name in old.namelist():
                    part = old.read(name)
                    for hidden, shown in _HIDDEN.items() if name in sheets else ():
                        part = hidden.sub(shown, part)
                    new.writestr(name, part)


def read(path: str, cells_left: int) -> Iterator[object]:
    show_errors(path)
    workbook = CalamineWorkbook.from_path(path)
    for at, about in enumerate(workbook.sheets_metadata):
        yield about.name
        sheet = workbook.get_sheet_by_index(at) if about.typ == SheetTypeEnum.WorkSheet else None
        if not (sheet and sheet.start and sheet.end):
            continue
        if (cells_left := cells_left - sheet.height * (sheet.end[1] + 1)) < 0:
            raise MemoryError
        for number, row in enumerate(sheet.iter_rows(), 1):
            if any(value != "" for value in row):
                yield [number, *[""] * sheet.start[1], *map(text_of, row)]


def write(output: IO[bytes], path: str, cells_left: int, bytes_left: int) -> None:
    for value in read(path, cells_left):
        line = f"{json.dumps(value, ensure_ascii=False, separators=(',', ':'))}\n".encode()
        if (bytes_left := bytes_left - len(line)) < 0:
            raise MemoryError
        output.write(line)
        if isinstance(value, str):
            output.flush()  # If calamine aborts, the refusal names this tab.


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    write(sys.stdout.buffer, sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
