"""How a sheet was read, laid out for a person to check and correct."""

from collections import Counter
from typing import NamedTuple

from scorekeeper.files.sheets.cells import Cell, CellError, Line, filled
from scorekeeper.files.sheets.mapping import Role
from scorekeeper.files.sheets.questions import LINES, SETTINGS, Doubt, Question, leaving_out
from scorekeeper.files.sheets.reader import Sheet
from scorekeeper.files.sheets.reading import Reading
from scorekeeper.golf.errors import quoted
from scorekeeper.text.language import Lazy, Words, _, lazy, lazy_pgettext, worded

ROLES = {
    Role.PLAYER: lazy("Player"),
    Role.NAME: lazy("Names"),
    Role.SCORE: lazy_pgettext("a column", "Score"),
    Role.DATE: lazy("Date"),
    Role.GAME: lazy("Game"),
    Role.HOLE: lazy("Hole"),
    Role.TOTAL: lazy("Total"),
    Role.START: lazy_pgettext("starting totals", "Start"),
    Role.PLAYOFF: lazy("Playoff"),
    Role.HOLES: lazy("Length"),
    Role.TEAM: lazy("Team"),
    Role.TITLE: lazy("Title"),
    Role.NOTE: lazy("Note"),
    Role.SKIP: lazy_pgettext("a column", "Skip"),
}
_ENCODINGS: dict[str, Words] = {
    "ascii": lazy("Plain English"),
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "cp1252": lazy("Western European"),
    "mac-roman": lazy("Western European, Mac"),
    "cp850": lazy("Western European, DOS"),
    "cp1250": lazy("Central European"),
    "cp1251": lazy("Cyrillic"),
    "koi8-r": lazy("Cyrillic, KOI8"),
    "cp1253": lazy("Greek"),
    "cp1254": lazy("Turkish"),
    "cp1255": lazy("Hebrew"),
    "cp1256": lazy("Arabic"),
    "cp932": lazy("Japanese"),
    "gb18030": lazy("Chinese, simplified"),
    "big5hkscs": lazy("Chinese, traditional"),
    "cp949": lazy("Korean"),
}
_TURNED = Question(
    "turned", lazy("The headings are"), {"no": lazy("Along the top"), "yes": lazy("Down the side")}
)
_SEPARATOR = {
    "": lazy("Guessed"),
    "comma": lazy("A comma"),
    "semicolon": lazy("A semicolon"),
    "tab": lazy("A tab"),
    "bar": lazy("A bar"),
    "space": lazy("A space"),
}
_FIRST_LINES, _MOST_LINES, _COLUMNS, _TABLES, _TABS, _TOPS = 4, 30, 100, 40, 200, 12
_OFFERED = 300


class Choice(NamedTuple):
    name: str
    question: Question
    answer: str
    cause: str = ""


class ShownLine(NamedTuple):
    number: int
    cells: tuple[Cell, ...]
    is_used: bool
    follows_gap: bool


class ShownTable(NamedTuple):
    reading: Reading
    title: str
    columns: list[int]
    lines: list[ShownLine]
    other_lines: dict[int, str]
    """The last of those that are not shown, which a menu can leave out."""
    fault: Cell | None
    refusal: str
    doubts: list[Choice]
    more: list[Choice]


class ColumnsPage(NamedTuple):
    tables: list[ShownTable]
    unshown: int
    doubts: list[Choice]
    more: list[Choice]
    tabs: list[Choice]
    roles: dict[Role, Lazy]


def columns_page(sheet: Sheet) -> ColumnsPage:
    # Of many tables, those that need a look come first.
    tables = sheet.tables
    if len(tables) > _TABLES:
        tables = sorted(tables, key=lambda each: (bool(each.games), not each.answers.doubts))
    in_tab = Counter(each.tab for each in tables)
    given, more = sheet.answers.given, []
    if sheet.is_text:
        encoding = given.get("encoding") or sheet.encoding
        encodings = {encoding: encoding or _("Not known"), **_ENCODINGS}
        more = [
            Choice("encoding", Question("", _("Encoding"), encodings), encoding),
            Choice("separator", Question("", _("Between cells"), _SEPARATOR), sheet.separator),
        ]
    tabs = [
        Choice(f"tab{number}", leaving_out(number, name), "read" if is_read else "skip")
        for number, (name, is_read) in enumerate(list(sheet.tabs.items())[:_TABS], 1)
    ]
    return ColumnsPage(
        [_shown(each, in_tab[each.tab] > 1) for each in tables[:_TABLES]],
        max(0, len(tables) - _TABLES),
        [_asked("", doubt) for doubt in sheet.answers.doubts.values()],
        more,
        tabs,
        ROLES,
    )


def _asked(prefix: str, doubt: Doubt) -> Choice:
    return Choice(prefix + doubt.question.name, doubt.question, doubt.answer, doubt.cause)


def _shown(reading: Reading, is_among_others: bool) -> ShownTable:
    table, mapping, prefix = reading.table, reading.mapping, reading.prefix
    doubts = reading.answers.doubts
    settings = [
        Choice(prefix + q.name, q, getattr(mapping, q.name))
        for q in SETTINGS
        if q.name not in doubts
    ]
    top = f"{'' if mapping.place.headed else '-'}{mapping.place.top}"
    more = [
        Choice(f"{prefix}top", _tops(reading, top), top),
        Choice(f"{prefix}turned", _TURNED, "yes" if table.turned else "no"),
        *(each for each in settings if each.question is not LINES),
    ]
    asked = [each for each in settings if each.question is LINES]
    fault = reading.refusal.cell if isinstance(reading.refusal, CellError) else None
    used = {
        table.column_of(c) for line in (table.heading, *table.lines[:200]) for c in filled(line)
    }
    where = _("From {cell}", cell=table.corner.address) if is_among_others else ""
    lines = _lines(reading, fault)
    shown = {line.number for line in lines}
    others = ((table.number(line[0]), _words(line)) for line in table.lines[-_OFFERED:])
    return ShownTable(
        reading,
        ": ".join(filter(None, [reading.tab, where])),
        sorted(used)[:_COLUMNS],
        lines,
        {number: words for number, words in others if number not in shown},
        fault,
        worded(reading.refusal or ""),
        [*asked, *(_asked(prefix, doubt) for doubt in list(doubts.values())[:_MOST_LINES])],
        more,
    )


def _words(line: Line) -> str:
    return worded(quoted(" ".join(cell.text for cell in filled(line)[:4]), 30))


def _tops(reading: Reading, top: str) -> Question:
    choices = {
        str(row[0].row): _("Row {number}: {text}", number=row[0].row, text=_words(row))
        for row in reading.rows[:_TOPS]
    }
    first = top.lstrip("-")
    return Question(
        "",
        _("The table begins at"),
        {first: _("Row {number}", number=first)}
        | choices
        | {f"-{first}": _("Row {number}, with no headings", number=first)},
    )


def _lines(reading: Reading, fault: Cell | None) -> list[ShownLine]:
    """The first and the last, and those that are left out, chosen by hand or at fault."""
    table, before = reading.table, -1
    shown: list[ShownLine] = []
    unused = reading.mapping.left_out | {table.number(line[0]) for line in reading.unused}
    for at, line in enumerate(table.lines):
        number = table.number(line[0])
        is_notable = number in unused or f"row{number}" in reading.answers.chosen
        is_needed = at < _FIRST_LINES or at == len(table.lines) - 1 or (fault and fault in line)
        if is_needed or (is_notable and len(shown) < _MOST_LINES):
            shown.append(ShownLine(number, line, number not in unused, at > before + 1))
            before = at
    return shown
