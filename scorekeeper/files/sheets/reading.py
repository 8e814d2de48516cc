"""Reads one table: finds where it lies, guesses what nobody has chosen, and builds its games."""

import re
from dataclasses import dataclass, field

from scorekeeper.files.sheets.building import Builder
from scorekeeper.files.sheets.cards import Card, gather
from scorekeeper.files.sheets.cells import Line, filled
from scorekeeper.files.sheets.dating import Calendar, Dated
from scorekeeper.files.sheets.doubts import without_oddities
from scorekeeper.files.sheets.guessing import check_columns, guess_columns
from scorekeeper.files.sheets.mapping import Mapping, Place, Role, Table, can_score
from scorekeeper.files.sheets.meanings import with_lines, with_meanings
from scorekeeper.files.sheets.memory import Choices
from scorekeeper.files.sheets.questions import NAME_THE_COLUMNS, Answers, NoScoresError
from scorekeeper.files.sheets.tables import find_place
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, sentences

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

    def cards(self) -> list[Card]:
        self.unused = []
        return gather(self.table, self.mapping, self.unused)

    def guess(self, rules: Rules) -> list[Card]:
        """Returns the cards that it gathered on the way, which the finished mapping gives too."""
        table, answers = self.table, self.answers
        self.mapping = guess_columns(table, self.mapping.place, answers)
        if not can_score(self.mapping.roles):
            how = _("Say what each column holds.") if answers.asking else NAME_THE_COLUMNS
            is_card = {Role.HOLE, Role.PLAYER} <= {*self.mapping.roles}
            raise (GolfError if is_card else NoScoresError)(
                sentences(
                    _(
                        "No table of scores was found. It needs a column for each of two or more "
                        "players, or else a column of names and one of scores."
                    ),
                    how,
                )
            )
        hand = rules.layout_info.dealt or _USUAL_HAND
        self.mapping = check_columns(table, self.mapping, answers)
        self.mapping = with_lines(table, self.mapping, hand, answers)
        cards = self.cards()
        if (mapping := without_oddities(table, self.mapping, cards, answers)) != self.mapping:
            self.mapping = mapping
            cards = self.cards()
        self.mapping = with_meanings(self.mapping, cards, answers)
        return cards

    def build(self, cards: list[Card], rules: Rules, calendar: Calendar, is_alone: bool) -> None:
        calendar.take_titles(self.table, self.unused)
        builder = Builder(self.mapping, rules, is_alone and len(cards) == 1)
        for card in cards:
            if game := builder.game(card):
                self.games.append(game)
                self.dates.append(calendar.date_of(card.about.get(Role.DATE)))
        if not self.games:
            raise NoScoresError(_("No table of scores was found: there are names, but no scores."))


def chosen_place(rows: list[Line], guess: Place | None, chosen: Choices) -> Place:
    """`top` is the heading's row, or the first row with a minus sign if there is no heading."""
    place = guess or Place(next((row for row in rows if len(filled(row)) > 1), rows[0])[0].row)
    if "turned" in chosen and (turned := chosen["turned"] == "yes") != place.turned:
        place = find_place(rows, turned=turned) or Place(place.top, turned)
    if top := re.fullmatch(r"(-?)([0-9]{1,7})", chosen.get("top", "")):
        there = find_place([row for row in rows if row[0].row >= int(top[2])]) or place
        turned = place.turned if "turned" in chosen else there.turned
        place = Place(int(top[2]), turned, headed=not top[1])
    return place
