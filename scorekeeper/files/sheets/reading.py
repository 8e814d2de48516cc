"""Reads one table: guesses what nobody has chosen, and builds its games."""

import re
from dataclasses import dataclass, field

from scorekeeper.files.sheets.building import Builder
from scorekeeper.files.sheets.cards import Card, gather
from scorekeeper.files.sheets.cells import Line, filled
from scorekeeper.files.sheets.guess.checks import check_columns
from scorekeeper.files.sheets.guess.columns import guess_columns
from scorekeeper.files.sheets.guess.dating import Calendar, Dated
from scorekeeper.files.sheets.guess.doubts import without_oddities
from scorekeeper.files.sheets.guess.meanings import with_lines, with_meanings
from scorekeeper.files.sheets.guess.place import find_place
from scorekeeper.files.sheets.mapping import Mapping, Place, Role, Table
from scorekeeper.files.sheets.questions import Answers, Choices, NoScoresError
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _

_USUAL_HAND = 6


@dataclass
class Reading:
    """It keeps each step, so that the page can show how far a table got."""

    prefix: str
    """What the names of its own answers begin with."""
    tab: str | None
    rows: list[Line]
    table: Table
    mapping: Mapping
    answers: Answers
    unused: list[Line] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    dates: list[Dated | None] = field(default_factory=list)
    refusal: GolfError | None = None

    def read(self, rules: Rules, calendar: Calendar, is_alone: bool) -> None:
        cards = self._gather() if self.mapping.literal else self._guess(rules)
        calendar.take_titles(self.table, self.unused)
        builder = Builder(self.mapping, rules, is_alone and len(cards) == 1)
        for card in cards:
            if game := builder.game(card):
                self.games.append(game)
                self.dates.append(calendar.date_of(card.about.get(Role.DATE)))
        if not self.games:
            raise NoScoresError(_("No table of scores was found: there are names, but no scores."))

    def _gather(self) -> list[Card]:
        cards, self.unused = gather(self.table, self.mapping)
        return cards

    def _guess(self, rules: Rules) -> list[Card]:
        """Returns the cards that it gathered on the way, which the finished mapping gives too."""
        table, answers = self.table, self.answers
        self.mapping = guess_columns(table, self.mapping.place, answers)
        self.mapping = check_columns(table, self.mapping, answers)
        hand = rules.layout_info.dealt or _USUAL_HAND
        self.mapping = first = with_lines(table, self.mapping, hand, answers)
        self.mapping = without_oddities(table, first, cards := self._gather(), answers)
        cards = cards if self.mapping == first else self._gather()
        self.mapping = with_meanings(self.mapping, cards, answers)
        return cards


def chosen_place(rows: list[Line], guess: Place | None, chosen: Choices) -> Place:
    """`top` is the heading's row, or the first row with a minus sign if there is no heading."""
    place = guess or Place(next((row for row in rows if len(filled(row)) > 1), rows[0])[0].row)
    if chosen.get("turned") == "no" and place.turned:
        place = find_place(rows, may_turn=False) or place
    if top := re.fullmatch(r"(-?)([0-9]{1,7})", chosen.get("top", "")):
        there = find_place([row for row in rows if row[0].row >= int(top[2])]) or place
        place = Place(int(top[2]), there.turned, headed=not top[1])
    return place._replace(turned=chosen["turned"] == "yes") if "turned" in chosen else place
