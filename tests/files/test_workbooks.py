"""Workbooks as other programs save them, and those that must be refused."""

import random
import shutil
import subprocess
import zipfile
from io import BytesIO

import pytest

from scorekeeper.files.sheets.formats import workbook as reading
from scorekeeper.golf.errors import GolfError
from tests.files.large import workbook_sharing
from tests.files.seasons import HOLE_LAYOUTS, RESULT_LAYOUTS, TOTALS, read, totals, workbook
from tests.server.tools import need

GOOD = workbook({"Scores": RESULT_LAYOUTS["a row a game"]})


def rezipped(data, change):
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return file.getvalue()


def with_a_cell_at(address, row):
    far = b'<row r="%d"><c r="%s%d"><v>1</v></c></row></sheetData>' % (row, address, row)
    return rezipped(GOOD, lambda _, part: part.replace(b"</sheetData>", far))


def open_document(rows, manifest=""):
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as new:
        new.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        entry = f"<manifest:file-entry>{manifest}</manifest:file-entry>"
        new.writestr("META-INF/manifest.xml", f"<manifest:manifest>{entry}</manifest:manifest>")
        new.writestr("content.xml", f'<table:table table:name="Far">{rows}</table:table>')
    return file.getvalue()


def saved_by_libreoffice(data, kind, folder, name="golf.xlsx"):
    office = need(shutil.which("soffice"), "Install LibreOffice Calc to test .xls and .ods.")
    (folder / name).write_bytes(data)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", kind, name]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return (folder / f"golf.{kind}").read_bytes()


@pytest.mark.parametrize("kind", ["xls", "ods"])
@pytest.mark.long
def test_a_workbook_that_libreoffice_saved_gives_the_same_games(kind, tmp_path):
    tabs = {"Notes": [["Bring cake"]], "Scores": [[], *HOLE_LAYOUTS["a row a score"]]}
    assert totals(saved_by_libreoffice(workbook(tabs), kind, tmp_path)) == TOTALS


def test_a_refusal_gives_the_address_that_the_spreadsheet_shows():
    rows = [[], [], ["", "", "Hole", "Ann", "Bob"], ["", "", 1, 5, 1.5]]
    with pytest.raises(GolfError, match=r"tab “Golf”: E4 \(“1\.5”\)"):
        read(workbook({"Golf": rows}))


def test_an_error_value_is_not_taken_for_an_absence():
    error = b'<c r="D3" t="e"><v>#REF!</v></c>'
    broken = rezipped(GOOD, lambda _, part: part.replace(b'<c r="D3"><v>90</v></c>', error))
    with pytest.raises(GolfError, match=r"D3 \(“#REF!”\)"):
        read(broken)


def test_text_that_was_pasted_into_one_column_is_split():
    rows = [["Player | R1 | R2"], ["----------"], ["Ann | 5 | 6"], ["Bob | 1 | 2"]]
    assert totals(workbook({"Golf": rows})) == [(None, {"Ann": 11, "Bob": 3})]


def test_a_range_that_is_only_claimed_does_no_harm():
    claim = rezipped(GOOD, lambda _, part: part.replace(b'ref="A1:D5"', b'ref="A1:XFD1048576"'))
    assert claim != rezipped(GOOD, lambda _, part: part)
    assert totals(claim) == TOTALS


REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
    'table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>'
    "</table:table-row>"
)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_a_cell_at(b"XFD", 1_048_576), "over 2,000,000 cells by the tab “Scores”"),
        (lambda: with_a_cell_at(b"E", 500_000), "over 2,000,000 cells by the tab “Scores”"),
        (lambda: open_document(REPEATED), "over 2,000,000 cells"),
        (
            lambda: open_document("", "<manifest:encryption-data></manifest:encryption-data>"),
            "password",
        ),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (lambda: GOOD[:-100], "cut short or damaged"),
        (lambda: workbook({"Notes": [["Bring cake"]]}), "No tab of this workbook has scores"),
    ],
)
def test_a_workbook_that_cannot_be_used_is_refused_by_cause(make, cause):
    with pytest.raises(GolfError, match=cause):
        read(make())


def test_a_workbook_that_unpacks_to_too_much_is_not_unpacked(monkeypatch):
    monkeypatch.setattr(reading, "MAX_UNPACKED", 2**20)
    with pytest.raises(GolfError, match="unpack to at most 1 MB"):
        read(rezipped(GOOD, lambda _, part: part.ljust(2**20)))


def test_a_text_counts_in_every_cell_and_tab_that_shows_it(monkeypatch):
    monkeypatch.setattr(reading, "MAX_TEXT_IN_ALL", 2**20)
    with pytest.raises(GolfError, match=r"over 1 MB of text .* by the tab “Sheet3”"):
        read(workbook_sharing("é" * 1000, tabs=4, rows=20))


def test_a_pasted_column_is_measured_before_it_is_split(monkeypatch):
    monkeypatch.setattr(reading, "MAX_PASTED", 20)
    with pytest.raises(GolfError, match="“Golf” holds over 20 characters"):
        read(workbook({"Golf": [["Player,R1"], ["Ann,15"], ["Bob,12"]]}))


def test_a_damaged_workbook_gives_games_or_a_sentence():
    chance, outcomes = random.Random(1), set()

    def damaged(name, part):
        at = chance.randrange(len(part))
        return part[:at] + part[at + 3 :] if "sheet1" in name or "Strings" in name else part

    for _ in range(15):
        try:
            outcomes.add(bool(read(rezipped(GOOD, damaged)).games))
        except GolfError as error:
            outcomes.add(str(error)[-1])
    assert "." in outcomes <= {True, "."}


@pytest.mark.parametrize(
    "cell",
    [
        b'<c r="C2" t="e"><v>#REF!</v></c>',
        b'<c r="C2"><f>A1+1</f></c>',
        b'<c r="C2"><f>A1</f><v></v></c>',
    ],
)
def test_an_error_or_a_formula_with_no_value_is_refused_by_its_cell(cell):
    rows = [["Date", "Ann", "Bob", "Cara"], ["2024-03-01", 70, 61, 50]]
    data = rezipped(
        workbook({"Golf": rows}), lambda _, part: part.replace(b'<c r="C2"><v>61</v></c>', cell)
    )
    with pytest.raises(GolfError, match=r"C2 .* formula with no value"):
        read(data)


@pytest.mark.long
def test_an_error_in_an_open_document_is_refused_by_its_cell(tmp_path):
    rows = b"Date,Ann,Bob,Cara\n2024-03-01,70,=1/0,50\n"
    with pytest.raises(GolfError, match=r"C2 .* error"):
        read(saved_by_libreoffice(rows, "ods", tmp_path, "golf.csv"))


def test_a_count_of_days_is_read_from_the_workbooks_own_first_day():
    data = workbook({"Golf": [["Date", "Ann", "Bob"], [43903, 70, 60]]})
    mac = rezipped(
        data, lambda _, part: part.replace(b"<workbookPr ", b'<workbookPr date1904="1" ')
    )
    assert [str(totals(each)[0][0]) for each in (data, mac)] == ["2020-03-13", "2024-03-14"]


def test_a_season_that_runs_into_a_second_year_dates_both_halves():
    rows = [["Date", "Ann", "Bob"], ["4 Dec", 70, 60], ["8 Jan", 50, 55]]
    days = [str(day) for day, _ in totals(workbook({"Season 2025-26": rows}))]
    assert days == ["2025-12-04", "2026-01-08"]
