"""The forms for joining, seating, changing and leaving."""

from typing import Any

from wtforms import BooleanField, Field, HiddenField, StringField

from scorekeeper.golf.errors import plain_errors
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Seat
from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.text.language import _, lazy, lazy_pgettext
from scorekeeper.text.terms import Terms
from scorekeeper.web.forms.base import (
    NAME_INPUT,
    Form,
    HiddenNumber,
    RadioField,
    WholeNumber,
    worded_choices,
)

# In the order of `--player-N` in the stylesheet.
_COLOURS = (
    lazy("Red"),
    lazy("Blue"),
    lazy("Gold"),
    lazy("Purple"),
    lazy("Teal"),
    lazy("Pink"),
    lazy("Olive"),
    lazy("Slate"),
    lazy("Indigo"),
    lazy("Green"),
    lazy("Wine"),
    lazy("Brown"),
)


class OrderForm(Form):
    """Two lists of seat numbers: the wanted order, and the order that the page showed."""

    order = HiddenField()
    saw = HiddenField()


class _FirstHoleForm(Form):
    def first_hole_called(self, terms: Terms) -> Field:
        field: Field = self["first_hole"]
        field.label.text = terms.choose(_("First hole"), _("First round"))
        return field


class JoinForm(_FirstHoleForm):
    """A number left blank is worked out on joining, as play may have moved on by then."""

    name = StringField(lazy("Name"), render_kw=NAME_INPUT)
    first_hole = WholeNumber(lazy("First hole"), 1, MAX_HOLES)
    start = WholeNumber(lazy("Starting total"))
    claim = BooleanField(lazy("This is their phone"))


class LastHoleForm(Form):
    last_hole = WholeNumber("", 1, MAX_HOLES, required=True)


class EndForm(LastHoleForm):
    hands = HiddenNumber()
    """How many hands the game had when the page was drawn."""


class PlayerForm(_FirstHoleForm):
    name = StringField(lazy("Name"), render_kw=NAME_INPUT)
    everywhere = BooleanField(lazy("Rename in every game"))
    colour = RadioField(
        lazy("Colour"),
        choices=worded_choices(
            {str(n): name for n, name in enumerate(_COLOURS)} | {"": lazy_pgettext("colour", "Any")}
        ),
    )
    first_hole = WholeNumber(lazy("First hole"), 1, MAX_HOLES, required=True)
    start = WholeNumber(lazy("Starting total"))
    saw = HiddenField()

    @staticmethod
    def showing(seat: Seat) -> dict[str, Any]:
        is_typed = not seat.starts_level and (seat.start or seat.first_hole > 1)
        return {
            "name": seat.name,
            "colour": "" if seat.colour is None else str(seat.colour),
            "first_hole": seat.first_hole,
            "start": seat.start if is_typed else None,
        }

    def touched(self, seat: Seat) -> set[str]:
        """The fields that were edited. Only these are saved, to keep another phone's changes."""
        with plain_errors():
            saw = Seat.model_validate_json(self.saw.data) if self.saw.data else seat
        sent = {name: self[name].data for name in self.showing(saw)}
        sent["colour"] = sent["colour"] or ""
        return {name for name, shown in self.showing(saw).items() if sent[name] != shown}

    def joining(self, seat: Seat) -> dict[str, Any]:
        """The edits to the seat's first hole and starting total, as fields of `Seat`."""
        touched, fields = self.touched(seat), {}
        if "first_hole" in touched:
            fields["first_hole"] = self.first_hole.data
        if "start" in touched or (fields and self.showing(seat)["start"] is None):
            fields |= moves.starting_on(self.start.data)
        return fields
