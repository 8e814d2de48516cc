"""The games in a file that someone kept in a spreadsheet.

    bytes ─formats─▶ cells ─guess─▶ Mapping ─cards, building─▶ games

`reading` takes one table from its cells to its games. Dates and repeats are then settled for the
whole file.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from zlib import crc32

from scorekeeper.files.sheets import notes
from scorekeeper.files.sheets.cell_values import Kind
from scorekeeper.files.sheets.cells import Line, Tab, has
from scorekeeper.files.sheets.formats.text import decode, read_rows
from scorekeeper.files.sheets.formats.workbook import is_workbook, read_tabs
from scorekeeper.files.sheets.guess.dating import Calendar, read_days
from scorekeeper.files.sheets.guess.exports import own_mapping
from scorekeeper.files.sheets.guess.place import find_place
from scorekeeper.files.sheets.guess.repeats import Found, SheetGame, each_game_once
from scorekeeper.files.sheets.guess.tables import split
from scorekeeper.files.sheets.mapping import Mapping, Place, Role, Table
from scorekeeper.files.sheets.memory import Memory
from scorekeeper.files.sheets.questions import Answers, DoubtError, NoScoresError, leaving_out
from scorekeeper.files.sheets.reading import Reading, chosen_place
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, lazy, sentences, worded

MAX_BYTES = 20 * 2**20
MAX_GAMES = 25_000
_TOO_MANY = lazy("A sheet can hold at most {most:,} games. Import it in parts.", most=MAX_GAMES)
_REMEMBERED = lazy("Some columns or rows are read as this group chose before.")
_LIKELY_AGAIN = ("dates", "scores", "dash", "zero")


@dataclass
class Sheet:
    """A file's games, and all that a person needs to check how they were read."""

    rules: Rules
    answers: Answers = field(default_factory=Answers)
    memory: Memory = field(default_factory=Memory)
    """It learns what is chosen for this file."""
    is_text: bool = False
    encoding: str = ""
    separator: str = ""
    tabs: dict[str, bool] = field(default_factory=dict)
    """Each of a workbook's tabs, and whether it is read."""
    tables: list[Reading] = field(default_factory=list)
    games: list[SheetGame] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def read(self, data: bytes) -> "Sheet":
        """Or a GolfError that names the cell or the cause. `tables` then shows how far it got."""
        self.is_text = bool(data.strip()) and not is_workbook(data)
        tabs = read_tabs(data) if is_workbook(data) else [self._text(data)]
        for number, tab in enumerate(tabs, 1):
            if self._is_wanted(tab, number) and tab.rows:
                self._read_tab(tab, number)
        if not (tables := [each for each in self.tables if each.games]):
            why = [_in_tab(each.tab, each.refusal) for each in self.tables[:1]]
            none = self.tabs and _("No tab of this workbook has scores.")
            raise GolfError(sentences(none, *why) or _("This file is empty."))
        if sum(len(each.games) for each in tables) > MAX_GAMES:
            raise GolfError(_TOO_MANY)
        self.games = list(each_game_once(self._dated(tables), self.answers, self.notes))
        if not self.games:
            raise GolfError(_("No game is left to import."))
        self.notes += notes.on_tables(self.tables, self.tabs)
        self.notes += notes.on_games([game for game, _ in self.games], self.rules)
        return self

    def _text(self, data: bytes) -> Tab:
        given, usual = self.answers.given, self.memory.file
        start = crc32(data[:16].split(b"\n")[0].strip())  # Next month's first line may be longer.
        usual |= {f"{n} {start}": given[n] for n in ("encoding", "separator") if given.get(n)}
        text, self.encoding = decode(data, given.get("encoding"), usual.get(f"encoding {start}"))
        self.separator = usual.get(f"separator {start}", "")
        self.notes += notes.on_encoding(self.encoding)
        return Tab(None, read_rows(text, self.separator))

    def _is_wanted(self, tab: Tab, number: int) -> bool:
        if tab.name is None:
            return True
        # A tab that has changed may have been mended, so it is read again.
        key = f"tab {crc32(ascii([[cell.text for cell in row] for row in tab.rows]).encode())}"
        if (use := self.answers.offered(leaving_out(number, tab.name))) and self.answers.asking:
            self.memory.file[key] = use
        self.tabs[tab.name] = (use or self.memory.file.get(key)) != "skip"
        return self.tabs[tab.name]

    def _read_tab(self, tab: Tab, number: int) -> None:
        own, calendar, columns = own_mapping(tab.rows), Calendar(tab), self.answers.columns
        first = own.place if own else find_place(tab.rows, may_turn=not columns)
        blocks: Sequence[tuple[list[Line], Place | None]] = [(tab.rows, first)]
        if first and not own:
            # Where a person has moved the first table, the others follow it.
            first = self._chosen(f"t{number}.1.", *next(split(tab.rows, first)))[0]
            blocks = list(split(tab.rows, first))
        for count, (rows, place) in enumerate(blocks, 1):
            is_alone = len(blocks) == 1 and not any(each.games for each in self.tables)
            self.tables.append(reading := self._laid_out(f"t{number}.{count}.", tab, rows, place))
            if own and not (columns or reading.answers.chosen):
                reading.mapping = own
            try:
                reading.read(self.rules, calendar, is_alone)
                self._learn(reading)
            except NoScoresError as error:
                reading.refusal = error
            except GolfError as error:
                reading.refusal, cause = error, _in_tab(tab.name, error)
                if isinstance(error, DoubtError) or tab.name is None or self.answers.asking:
                    raise GolfError(cause) from None
                raise DoubtError(cause, leaving_out(number, tab.name), "skip") from None

    def _chosen(self, prefix: str, rows: list[Line], place: Place | None) -> tuple[Place, Answers]:
        """Where a table lies, and the answers for it that are given now or were remembered."""
        given, asking = dict(self.answers.given.items()), self.answers.asking
        chosen = {name[len(prefix) :]: given[name] for name in given if name.startswith(prefix)}
        is_free = not (self.answers.columns or {"top", "turned"} & chosen.keys())
        place, known = (is_free and self.memory.recall(rows)) or (place, {})
        usual = {name: known.pop(name) for name in _LIKELY_AGAIN if name in known}
        self.answers.usual |= usual
        if known and str(_REMEMBERED) not in self.notes:
            self.notes.append(str(_REMEMBERED))
        # On the page, an answer for one table is the likeliest for the next.
        for before in self.tables[-1:] if asking else ():
            given = {name: doubt.answer for name, doubt in before.answers.doubts.items()} | given
        chosen = known | chosen
        return chosen_place(rows, place, chosen), Answers(given, asking, chosen, usual)

    def _laid_out(self, prefix: str, tab: Tab, rows: list[Line], place: Place | None) -> Reading:
        place, answers = self._chosen(prefix, rows, place)
        table = Table.of(rows, place)
        names = tuple(cell.text for cell in table.heading)
        unread = Mapping(place, (Role.SKIP,) * len(names), names)
        return Reading(prefix, tab.name, rows, table, unread, answers)

    def _learn(self, reading: Reading) -> None:
        """At once, so that a like table below is read as it will be in next month's copy."""
        answers = reading.answers
        dates = {name: text for name, text in self.answers.given.items() if name == "dates"}
        if answers.chosen or (dates and answers.asking):
            choices = answers.usual | answers.chosen | dates
            self.memory.learn(reading.table, reading.mapping.place, choices)

    def _dated(self, tables: list[Reading]) -> list[Found]:
        dates = [date for each in tables for date in each.dates]
        one_game = len(dates) == 1 and not tables[0].games[0].result
        days, found = iter(read_days(dates, one_game, self.answers, self.notes)), []
        for each in tables:
            dated = zip(each.games, days, strict=False)
            if games := [SheetGame(game, day) for game, (day, is_kept) in dated if is_kept]:
                tops = each.mapping.pick(each.table.heading, Role.SCORE)
                found.append(Found(games, each.tab, each.table.corner, has(tops[:1], Kind.TEXT)))
        return found


def _in_tab(name: str | None, refusal: GolfError | None) -> str:
    if name is None:
        return worded(refusal)
    return _("In the tab {tab}: {cause}", tab=quoted(name, 31), cause=refusal)
