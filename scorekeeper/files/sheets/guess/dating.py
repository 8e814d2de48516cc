"""The day of each game in a file. Its dates are judged together, for which part is the month."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from scorekeeper.files.sheets.cell_values import MARKS, Kind
from scorekeeper.files.sheets.cells import Cell, Line, Tab, filled, first_filled, has
from scorekeeper.files.sheets.dates import Written, Year, date_in, stored_date, year_in
from scorekeeper.files.sheets.mapping import Table
from scorekeeper.files.sheets.questions import DATES, FUTURE, Answers
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import _, lazy, worded
from scorekeeper.text.words import day_and_month

_NOT_PLAYED = re.compile(
    r"\b(?:exported|printed|generated|created|updated|saved|downloaded|since|next|as of)\b", re.I
)
_YEAR_LINE = re.compile(r"(?:(?:season|year|golf) )?(?:19|20)\d\d(?:[-/–]\d+)?(?: season)?:?", re.I)
_NO_DATE = {
    "": lazy("{cell} is not a date."),
    "dmy": lazy("{cell} is not a date with the day first."),
    "mdy": lazy("{cell} is not a date with the month first."),
}
_UNREAD = lazy("{cell} does not give a day, month and year, so is no game’s date.")
_FUTURE = lazy("{cell} is a date that is still to come.")
_NEXT_YEAR = lazy("From {cell} on, the year was taken as {year}.")


class Dated(NamedTuple):
    written: Written | None
    """None for words in a column of dates."""
    source: str
    year: Year | None = None
    """The year that was given above it, for a date that has none."""


class Calendar:
    """Dates one tab's games in order, since each may take something from those before it."""

    def __init__(self, tab: Tab) -> None:
        self._tab, self._epoch = tab.name or "", tab.epoch
        self._year = year_in(self._tab)
        self._title: Dated | None = None
        self._year_lines: list[Cell] = []

    def take_titles(self, table: Table, unused: list[Line]) -> None:
        """A table's date is in a title, else in its tab's name, else in a remark."""
        above = [*table.titles[::-1], table.heading[:1]]
        titles = _usable(", ".join(cell.text for cell in filled(line)) for line in above)
        remarks = [first_filled(line) for line in unused if not any(c.is_score for c in line)]
        beside = (cell for cell in table.heading if cell.kind in (Kind.TEXT, Kind.DATE))
        remarks += [cell for cell in beside if not cell.text.startswith("'")]  # That is a name.
        self._year_lines = [cell for cell in remarks if _YEAR_LINE.fullmatch(cell.text)]
        notes = _usable(cell.text for cell in remarks)
        self._year = next(
            filter(None, [*map(year_in, titles), self._year, *map(year_in, notes)]), None
        )
        if found := next(filter(date_in, [*titles, *_usable([self._tab]), *notes]), None):
            self._title = Dated(date_in(found), worded(quoted(found, 40)), self._year)
        elif not any(has(line, Kind.GAME) for line in table.titles):
            self._title = None

    def date_of(self, cell: Cell | None) -> Dated | None:
        if not cell or cell.kind in MARKS:
            return None if cell else self._title
        before = [c for c in self._year_lines if c.row <= cell.row and c.column <= cell.column]
        self._year = year_in(before[-1].text) if before else self._year
        written = date_in(cell.text, True) or stored_date(cell.text, self._epoch)
        return Dated(written, str(cell), self._year)


def _usable(texts: Iterable[str]) -> list[str]:
    return [text for text in texts if not _NOT_PLAYED.search(text)]


def read_days(
    found: list[Dated | None], one_game: bool, answers: Answers, notes: list[str]
) -> Iterator[tuple[date | None, bool]]:
    """Each game's day, and whether it is kept. A sheet of one game can do without its date."""
    dated = filter(None, _with_years(found, "dmy", []))
    either = {d.written: d.source for d in dated if d.written and d.written.either_way}
    order, is_noted = _order(either, one_game, answers), False
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).date()
    for each in _with_years(found, order, notes):
        when, source = (each.written, each.source) if each else (None, "")
        day = when.read(order) if when and (order or not when.either_way) else None
        if when and when.year and not day and not one_game:
            raise GolfError(_NO_DATE[order if when.either_way else ""].given(cell=source))
        if each and not (day or is_noted):
            notes.append(_UNREAD.given(cell=source))
            is_noted = True
        if day and day > tomorrow:
            yield None, answers.to(FUTURE, _FUTURE.given(cell=source), "undated") != "skip"
        else:
            yield day, True


def _with_years(found: list[Dated | None], order: str, notes: list[str]) -> Iterator[Dated | None]:
    """A date with no year is in that of the one before it, unless a winter's season runs on."""
    given, year, first, last = None, 0, (0, 0), (0, 0)
    for each in found:
        if not (each and each.written and each.year):
            yield each
            continue
        now, own = each.written.month_and_day(order), each.written.year
        # Not in a list that runs backwards, nor for a game that was written down late.
        drop = last[0] - now[0] if last >= first else 0
        if own or each.year != given or each.year.runs_on:
            year, first = own or each.year.of_month(now[0]), now
        elif drop > (6 if now < first else 8):
            year, first = year + 1, now
            notes.append(_NEXT_YEAR.given(cell=each.source, year=year))
        given, last = each.year if year >= each.year.first else None, now
        yield each._replace(written=each.written._replace(year=year))


def _order(written: dict[Written, str], one_game: bool, answers: Answers) -> str:
    doubtful = [when for when in written if when.read("dmy") != when.read("mdy")]
    if not doubtful:
        return answers.offered(DATES) or "dmy"
    # One date that can be read in only one way settles them all.
    for when in doubtful:
        if len(ways := [order for order in DATES.choices if when.read(order)]) == 1:
            return answers.offered(DATES) or ways[0]
    days = [day_and_month(day) for order in DATES.choices if (day := doubtful[0].read(order))]
    cause = _("{cell} could be {days:or}.", cell=written[doubtful[0]], days=days)
    return answers.to(DATES, cause, "dmy" if answers.asking else "", one_game)
