"""A game's date, title and note, and the final scores of a result."""

from dataclasses import replace
from typing import Any

import wtforms
from wtforms import FieldList, FormField, HiddenField, StringField

from scorekeeper.golf.days import day_of
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.limits import MAX_HOLES, MAX_NOTE, MAX_PLAYERS, MAX_TITLE
from scorekeeper.golf.names import clean_note, clean_title, stored_key
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, lazy
from scorekeeper.web.forms.base import NAME_INPUT, DayField, Form, WholeNumber
from scorekeeper.web.forms.game import RulesSelect
from scorekeeper.web.zones import zone


class DetailsForm(Form):
    day = DayField(lazy("Date"))
    title = StringField(lazy("Title"), render_kw={"maxlength": MAX_TITLE, "autocomplete": "off"})
    note = StringField(lazy("Note"), render_kw={"maxlength": MAX_NOTE, "autocomplete": "off"})
    saw = HiddenField()

    @staticmethod
    def showing(game: Game) -> dict[str, Any]:
        day = game.date and day_of(game.date, zone())
        return {"day": day, "title": game.title, "note": game.note}

    def applied_to(self, game: Game) -> Game:
        day = self.day.data
        if not (day or game.imported):
            raise GolfError(_("A game that was played here needs its date."))
        if not game.started_at or day != self.showing(game)["day"]:
            game = moves.set_date(game, day)
        title, note = clean_title(self.title.data or ""), clean_note(self.note.data or "")
        return replace(game, title=title, note=note)


class _ScoreForm(wtforms.Form):
    player = StringField(lazy("Player"), render_kw=NAME_INPUT | {"list": "players"})
    total = WholeNumber(lazy("Total"))


class ResultForm(DetailsForm):
    scores = FieldList(FormField(_ScoreForm), min_entries=MAX_PLAYERS, max_entries=MAX_PLAYERS)
    rules = RulesSelect(lazy("Rules"))
    holes = WholeNumber(lazy("Holes"), 1, MAX_HOLES)

    @staticmethod
    def showing(game: Game) -> dict[str, Any]:
        scores = [{"player": seat.name, "total": seat.total} for seat in game.players]
        return DetailsForm.showing(game) | {"scores": scores, "holes": game.rules.holes}

    def result(self, rules: Rules) -> Game:
        """The game that the rows describe. A name with no total is left out."""
        totals = [((row.player.data or "").strip(), row.total.data) for row in self.scores]
        for name, total in totals:
            if total is not None and not name:
                raise GolfError(_("Say who scored {total}.", total=total))
        given = [(name, total) for name, total in totals if total is not None]
        return moves.result_of(given, amend(rules, {"holes": self.holes.data or rules.holes}))

    def applied_to(self, game: Game) -> Game:
        result = self.result(self.rules.chosen)
        # An unchanged name keeps its player id, even if that player was merged into another.
        ids = {stored_key(seat.name): seat.player for seat in game.seats.values()}
        seats = {
            number: seat.model_copy(update={"player": ids.get(stored_key(seat.name))})
            for number, seat in result.seats.items()
        }
        return super().applied_to(replace(game, rules=result.rules, seats=seats))
