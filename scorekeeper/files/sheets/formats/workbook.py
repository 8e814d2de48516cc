"""The tabs of an .xlsx, .xls or .ods file."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from scorekeeper.files.sheets.cells import MAX_CELLS, Line, Tab, lay_out
from scorekeeper.files.sheets.dates import EPOCH, MAC_EPOCH
from scorekeeper.files.sheets.formats.text import read_rows
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import _, lazy, sentences

MAX_UNPACKED = 300 * 2**20
# A workbook stores a text once however many cells show it, so its size does not bound this.
MAX_TEXT_IN_ALL = 40 * 2**20
# Splitting a column of pasted rows takes several copies of it.
MAX_PASTED = 15_000_000
MAX_SECONDS = 60

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Calamine allows for a count of days from 1904 only in cells that have a date's format.
_FROM_1904 = re.compile(rb'date1904="(1|true)"|null-date table:date-value="1904')
_OLD_FROM_1904 = b"\x22\x00\x02\x00\x01\x00"
_DAMAGED = lazy("This workbook is cut short or damaged. Save it again as .xlsx, .xls or .ods.")
_LOCKED = lazy("This workbook has a password. Save a copy without one, and import that.")
_UNPACKS = lazy("A workbook can unpack to at most {most} MB.")
_SLOW = lazy("This workbook takes over {most} seconds to open.", most=MAX_SECONDS)
_PASTED = lazy("The tab {name} holds over {most:,} characters.")
_LARGE = lazy("This workbook holds over {size} MB of text or spans over {most:,} cells.")
_LARGE_BY = lazy(
    "This workbook holds over {size} MB of text or spans over {most:,} cells by the tab {tab}."
)
_TRIM = lazy("Delete long notes and anything that lies far from the scores, or import it in parts.")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_tabs(data: bytes) -> Iterator[Tab]:
    suffix, epoch = _inspect_zip(data) if data.startswith(_ZIP) else _inspect_xls(data)
    with TemporaryDirectory() as folder:
        (file := Path(folder, f"workbook{suffix}")).write_bytes(data)
        output, report = _read_here(file) if sys.platform == "emscripten" else _read_apart(file)
    if report:
        raise GolfError(_refusal(report, output))
    records: dict[int, list[str]] = {}
    values = map(json.loads, BytesIO(output + b'""'))  # One more name ends the last tab.
    name = next(values)
    for value in values:
        if isinstance(value, list):
            records[value[0]] = [*map(sys.intern, value[1:])]
        else:
            yield Tab(name, _rows(name, records), epoch)
            name, records = value, {}


def _inspect_xls(data: bytes) -> tuple[str, date]:
    if "EncryptedPackage".encode("utf-16-le") in data:  # An .xlsx, wrapped in the older format.
        raise GolfError(_LOCKED)
    return "", MAC_EPOCH if _OLD_FROM_1904 in data[:20_000] else EPOCH


def _inspect_zip(data: bytes) -> tuple[str, date]:
    """Its suffix, without which calamine would not say what is wrong, and its first day."""
    try:
        archive = ZipFile(BytesIO(data))
        names, parts = {*archive.namelist()}, archive.infolist()
        is_locked = "encrypted-package" in names or any(part.flag_bits & 1 for part in parts)
        settings = () if is_locked else names & {"xl/workbook.xml", "content.xml"}
        is_mac = any(_FROM_1904.search(archive.open(name).read(2**20)) for name in settings)
    except Exception:
        raise GolfError(_DAMAGED) from None
    if is_locked:
        raise GolfError(_LOCKED)
    if "content.xml" not in names and not any(name.startswith("xl/") for name in names):
        raise GolfError(_("This is no workbook that can be read. Save it as .xlsx, .xls or .ods."))
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise GolfError(_UNPACKS.given(most=MAX_UNPACKED // 2**20))
    return ".ods" if "content.xml" in names else "", MAC_EPOCH if is_mac else EPOCH


def _read_here(file: Path) -> tuple[bytes, bytes]:
    """The lines that could be read, and a report of what stopped them, if anything did."""
    from scorekeeper.files.sheets.formats.workbook_process import write

    try:
        write(output := BytesIO(), str(file), MAX_CELLS, MAX_TEXT_IN_ALL)
    except Exception as error:
        return output.getvalue(), repr(error).encode()
    return output.getvalue(), b""


def _read_apart(file: Path) -> tuple[bytes, bytes]:
    arguments = Path(__file__).with_name("workbook_process.py"), file, MAX_CELLS, MAX_TEXT_IN_ALL
    command = [sys.executable, "-P", *map(str, arguments)]
    try:
        run = subprocess.run(command, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise GolfError(_SLOW) from None
    return run.stdout, (run.stderr or b"killed") if run.returncode else b""


def _refusal(report: bytes, output: bytes) -> object:
    if not re.search(rb"MemoryError|memory allocation|limit exceeded", report):
        return _LOCKED if b"PasswordError" in report else _DAMAGED
    tabs = [quoted(json.loads(line), 31) for line in BytesIO(output) if line.startswith(b'"')]
    fault, size = _LARGE_BY if tabs else _LARGE, MAX_TEXT_IN_ALL // 2**20
    return sentences(fault.given(size=size, most=MAX_CELLS, tab=tabs and tabs[-1]), _TRIM)


def _rows(name: str, records: dict[int, list[str]]) -> list[Line]:
    if {*map(len, records.values())} != {1}:
        return lay_out(records)
    # Text that was pasted into one column, with its separators still in it.
    if sum(len(text) for (text,) in records.values()) > MAX_PASTED:
        raise GolfError(_PASTED.given(name=quoted(name, 31), most=MAX_PASTED))
    lines = (records.get(row, [""])[0] for row in range(1, max(records) + 1))
    return read_rows("\n".join(line.replace('"', "") for line in lines) + "\n")
