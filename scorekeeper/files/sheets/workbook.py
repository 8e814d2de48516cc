"""The tabs of an .xlsx, .xls or .ods file."""

import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.files.sheets.cells import MAX_CELLS, Line, Tab, lay_out
from scorekeeper.files.sheets.dates import EPOCH, MAC_EPOCH
from scorekeeper.files.sheets.text_rows import read_rows
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import _, lazy, sentences

MAX_UNPACKED = 300 * 2**20
# A workbook stores a text once however many cells show it, so its size does not bound this.
MAX_TEXT_IN_ALL = 40 * 2**20
# Splitting a column of pasted rows takes several copies of it.
MAX_PASTED = 15_000_000
MAX_SECONDS = 60

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FROM_1904 = re.compile(rb'date1904="(1|true)"|null-date table:date-value="1904')
_OLD_FROM_1904 = b"\x22\x00\x02\x00\x01\x00"  # The record that says so in an .xls file.
_PROCESS = Path(__file__).with_name("workbook_process.py")
_HAS_PROCESSES = sys.platform != "emscripten"
_DAMAGED = lazy("This workbook is cut short or damaged. Save it again as .xlsx, .xls or .ods.")
_LOCKED = lazy("This workbook has a password. Save a copy without one, and import that.")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_tabs(data: bytes) -> Iterator[Tab]:
    # An .xlsx with a password is wrapped in the older format.
    if data.startswith(_OLD_EXCEL) and "EncryptedPackage".encode("utf-16-le") in data:
        raise GolfError(_LOCKED)
    suffix = _kind_of_zip(data) if data.startswith(_ZIP) else ""
    name, records, epoch = None, dict[int, list[str]](), _epoch(data)
    for line in BytesIO(_unpacked(data, suffix)):
        if isinstance(value := json.loads(line), list):
            records[value[0]] = [sys.intern(text) for text in value[1:]]
            continue
        if name is not None:
            yield Tab(name, _rows(name, records), epoch)
        name, records = value, {}
    yield Tab(name or "", _rows(name or "", records), epoch)


def _epoch(data: bytes) -> date:
    """Calamine allows for it only in cells that have a date's format."""
    if data.startswith(_OLD_EXCEL):
        return MAC_EPOCH if _OLD_FROM_1904 in data[:20_000] else EPOCH
    with suppress(Exception), zipfile.ZipFile(BytesIO(data)) as archive:
        for name in {"xl/workbook.xml", "content.xml"} & {*archive.namelist()}:
            with archive.open(name) as part:
                if _FROM_1904.search(part.read(2**20)):
                    return MAC_EPOCH
    return EPOCH


def _rows(name: str, records: dict[int, list[str]]) -> list[Line]:
    if records and all(len(texts) == 1 for texts in records.values()):
        # Text that was pasted into one column, with its separators still in it.
        if sum(len(text) for (text,) in records.values()) > MAX_PASTED:
            raise GolfError(
                _(
                    "The tab {name} holds over {most:,} characters.",
                    name=quoted(name, 31),
                    most=MAX_PASTED,
                )
            )
        lines = (records.get(row, [""])[0] for row in range(1, max(records) + 1))
        return read_rows("\n".join(line.replace('"', "") for line in lines) + "\n")
    return lay_out(records)


def _kind_of_zip(data: bytes) -> str:
    """Left to guess the kind, calamine would not say what is wrong with a file."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise GolfError(_DAMAGED) from None
    names = {part.filename for part in parts}
    if "encrypted-package" in names or any(part.flag_bits & 1 for part in parts):
        raise GolfError(_LOCKED)
    if "content.xml" not in names and not any(name.startswith("xl/") for name in names):
        raise GolfError(_("This is no workbook that can be read. Save it as .xlsx, .xls or .ods."))
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise GolfError(
            _("A workbook can unpack to at most {most} MB.", most=MAX_UNPACKED // 2**20)
        )
    return ".ods" if "content.xml" in names else ""


def _unpacked(data: bytes, suffix: str) -> bytes:
    with TemporaryDirectory() as folder:
        (file := Path(folder, f"workbook{suffix}")).write_bytes(data)
        return _read_in_a_process(file) if _HAS_PROCESSES else _read_here(file)


def _read_here(file: Path) -> bytes:
    from python_calamine import PasswordError

    from scorekeeper.files.sheets.workbook_process import lines

    output = BytesIO()
    try:
        output.writelines(lines(str(file), MAX_CELLS, MAX_TEXT_IN_ALL))
    except PasswordError:
        raise GolfError(_LOCKED) from None
    except Exception as error:
        raise _refusal(repr(error).encode(), output.getvalue()) from None
    return output.getvalue()


def _read_in_a_process(file: Path) -> bytes:
    command = [sys.executable, "-P", str(_PROCESS), str(file), str(MAX_CELLS), str(MAX_TEXT_IN_ALL)]
    try:
        run = subprocess.run(command, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise GolfError(
            _("This workbook takes over {most} seconds to open.", most=MAX_SECONDS)
        ) from None
    if not run.returncode:
        return run.stdout
    if run.stderr.strip() == b"password":
        raise GolfError(_LOCKED)
    raise _refusal(run.stderr, run.stdout)


def _refusal(report: bytes, output: bytes) -> GolfError:
    if not any(
        sign in report for sign in (b"MemoryError", b"memory allocation", b"limit exceeded")
    ):
        return GolfError(_DAMAGED)
    tabs = [json.loads(line) for line in output.splitlines() if line.startswith(b'"')]
    limits = {"size": MAX_TEXT_IN_ALL // 2**20, "most": MAX_CELLS}
    fault = _("This workbook holds over {size} MB of text or spans over {most:,} cells.", **limits)
    if tabs:
        fault = _(
            "This workbook holds over {size} MB of text or spans over {most:,} cells by the tab "
            "{tab}.",
            tab=quoted(tabs[-1], 31),
            **limits,
        )
    advice = _(
        "Delete long notes and anything that lies far from the scores, or import it in parts."
    )
    return GolfError(sentences(fault, advice))
