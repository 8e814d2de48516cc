"""Tables that only sum up the others: a summary, one year's copy, the standings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from statistics import median
from typing import NamedTuple

from scorekeeper.files.fingerprint import fingerprint
from scorekeeper.files.sheets.questions import Answers, Question
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.summary import summarise

_SUMMING_UP = re.compile(r"average|summary|standings|stats|statistics|leaderboard", re.IGNORECASE)

Totals = tuple[tuple[str, int], ...]
Mark = Totals | str
"""What a game is known by: a result's totals, or the fingerprint of its holes."""


class SheetGame(NamedTuple):
    game: Game
    day: date | None


@dataclass
class Found:
    """The games of one table."""

    games: list[SheetGame]
    tab: str | None
    where: str
    question: Question

    @property
    def are_results(self) -> bool:
        return self.games[0].game.result

    @property
    def undated(self) -> bool:
        return not any(day for _, day in self.games)


def each_game_once(tables: list[Found], answers: Answers, notes: list[str]) -> Iterator[SheetGame]:
    if len(tables) == 1:
        yield from tables[0].games
        return
    marks = [[_marks(game) for game, _ in table.games] for table in tables]
    kept = _without_repeats(tables, marks)
    if repeats := sum(map(len, marks)) - sum(map(len, kept)):
        notes.append(f"Games that are in two places count once: {repeats:,}.")
    sizes = [median(total for totals, _ in games for _, total in totals) for games in marks]
    largest = max(
        range(len(tables)), key=lambda at: (len(tables[at].games), not tables[at].are_results)
    )
    for at, table in enumerate(tables):
        lone = len(table.games) == 1 and not table.games[0].day
        unlike = len(tables[largest].games) > 1 or not tables[largest].are_results
        named_so = _SUMMING_UP.search(table.where) and table.undated
        odd = (lone and unlike) or named_so or sizes[at] < sizes[largest] / 2
        cause = f"{table.where} could hold final scores, or standings of some other kind."
        if (
            not (table.are_results and kept[at] and odd)
            or answers.to(table.question, cause) == "yes"
        ):
            yield from kept[at]


def _without_repeats(
    tables: list[Found], marks: list[list[tuple[Totals, Mark]]]
) -> list[list[SheetGame]]:
    """Each table's games, less those that another has."""
    seen: dict[Mark, Counter[date | None]] = {}
    kept = [table.games for table in tables]
    # Holes and dates come first, so that it is the copy without them which goes.
    order = sorted(range(len(tables)), key=lambda at: (tables[at].are_results, tables[at].undated))
    # The cards of one tab are each a game, however alike.
    for _, together in groupby(order, lambda at: at if tables[at].are_results else tables[at].tab):
        before = []
        for at in together:
            kept[at] = _unseen(tables[at].games, [mark for _, mark in marks[at]], seen)
            before += [*zip(tables[at].games, marks[at], strict=True)]
        for each, both in before:
            for mark in {*both}:
                seen.setdefault(mark, Counter())[each.day] += 1
    return kept


def _marks(game: Game) -> tuple[Totals, Mark]:
    scorecard = Scorecard(game)
    totals = summarise(scorecard).final_scores
    return totals, totals if game.result else fingerprint(scorecard)


def _unseen(
    games: list[SheetGame], marks: list[Mark], seen: dict[Mark, Counter[date | None]]
) -> list[SheetGame]:
    taken: Counter[tuple[Mark, date | None]] = Counter()
    unseen = []
    for each, scores in zip(games, marks, strict=True):
        days = [day for day, count in seen.get(scores, {}).items() if count > taken[scores, day]]
        if same := [day for day in days if day == each.day or None in (day, each.day)]:
            taken[scores, same[0]] += 1
        else:
            unseen.append(each)
    return unseen
