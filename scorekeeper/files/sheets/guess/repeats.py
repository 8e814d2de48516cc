"""Tables that only sum up the others: a summary, one year's copy, the standings."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from statistics import median
from typing import NamedTuple

from scorekeeper.files.fingerprint import fingerprint
from scorekeeper.files.sheets.cells import Cell
from scorekeeper.files.sheets.questions import Answers
from scorekeeper.golf.errors import quoted
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.names import name_key
from scorekeeper.text.language import _, lazy

_SUMMING_UP = re.compile(r"average|summary|standings|stats|statistics|leaderboard", re.IGNORECASE)
_ODD_TABLE = lazy("The table at {cell} could hold final scores, or standings of some other kind.")
_ODD_TAB = lazy("The tab {tab} could hold final scores, or standings of some other kind.")


class SheetGame(NamedTuple):
    game: Game
    day: date | None


class Found(NamedTuple):
    """The games of one table."""

    games: list[SheetGame]
    tab: str | None
    corner: Cell
    is_worded: bool
    """Its scores are under words such as "Won" and "Lost", and not under holes or names."""

    @property
    def rank(self) -> tuple[bool, bool]:
        """Holes and dates come first, so that it is the copy without them which goes."""
        return self.games[0].game.result, not any(day for _, day in self.games)


def each_game_once(tables: list[Found], answers: Answers, notes: list[str]) -> Iterator[SheetGame]:
    if len(tables) == 1:
        yield from tables[0].games
        return
    kept, sizes = _without_repeats(tables)
    if repeats := sum(len(table.games) for table in tables) - sum(map(len, kept)):
        notes.append(_("Games that are in two places count once: {repeats:,}.", repeats=repeats))
    ranks = [(len(table.games), not table.rank[0]) for table in tables]
    largest = ranks.index(max(ranks))
    plain_tabs = {table.tab for table in tables if not table.is_worded}
    for table, games, size in zip(tables, kept, sizes, strict=True):
        are_results, is_undated = table.rank
        is_lone = len(table.games) == 1 and ranks[largest] != (1, False)
        looks_so = is_undated and (is_lone or _SUMMING_UP.search(table.tab or ""))
        is_odd = are_results and (looks_so or size < sizes[largest] / 2)
        is_odd = is_odd or (table.is_worded and table.tab in plain_tabs)
        if not (games and is_odd) or _holds_games(table, answers):
            yield from games


def _holds_games(table: Found, answers: Answers) -> bool:
    tab, cell = table.tab, table.corner
    cause = _ODD_TAB.given(tab=quoted(tab, 31)) if tab else _ODD_TABLE.given(cell=cell)
    return answers.counts(cell, lazy("Is {what} a table of games?"), cause, tab=tab)


def _without_repeats(tables: list[Found]) -> tuple[list[list[SheetGame]], list[float]]:
    """Each table's games, less those that another has, and the usual size of its totals."""
    seen: dict[object, Counter[date | None]] = {}
    kept: list[list[SheetGame]] = [[] for _ in tables]
    sizes = [0.0] * len(tables)
    order = sorted(range(len(tables)), key=lambda at: tables[at].rank)
    # The cards of one tab are each a game, however alike.
    for _tab, together in groupby(order, lambda at: at if tables[at].rank[0] else tables[at].tab):
        marked = []
        for at in together:
            taken, every = Counter[tuple[object, date | None]](), []
            for each in tables[at].games:
                card = Scorecard(each.game)
                totals = tuple(sorted((name_key(s.seat.name), s.total) for s in card.standings))
                mark = totals if each.game.result else fingerprint(card)
                known_on = seen.get(mark, Counter())
                days = (each.day, None) if each.day else known_on
                if same := [day for day in days if known_on[day] > taken[mark, day]]:
                    taken[mark, same[0]] += 1
                else:
                    kept[at].append(each)
                marked += [(known, each.day) for known in {totals, mark}]
                every += [total for _, total in totals]
            sizes[at] = median(every)
        for known, day in marked:
            seen.setdefault(known, Counter())[day] += 1
    return kept, sizes
