"""The forms for joining, seating and changing a player."""

from wtforms import BooleanField, HiddenField, StringField

from scorekeeper.golf.errors import plain_errors
from scorekeeper.golf.game.model import Seat
from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.web.forms.base import NAME_INPUT, Form, WholeNumber

_SEAT_FIELDS = ("name", "start", "first_hole", "last_hole")


class OrderForm(Form):
    """Seat numbers round the table: as they are to be, and as the page showed them."""

    order = HiddenField()
    saw = HiddenField()


class JoinForm(Form):
    """A number left blank is worked out on joining, as play may have moved on by then."""

    name = StringField("Name", render_kw=NAME_INPUT)
    first_hole = WholeNumber("First hole", 1, MAX_HOLES)
    start = WholeNumber("Starting total")
    claim = BooleanField("This is their phone")


class PlayerForm(Form):
    name = StringField("Name", render_kw=NAME_INPUT)
    everywhere = BooleanField("Rename in every game")
    start = WholeNumber("Starting total", required=True)
    first_hole = WholeNumber("First hole", 1, MAX_HOLES, required=True)
    last_hole = WholeNumber("Leaves after hole", 1, MAX_HOLES)
    saw = HiddenField()

    def touched(self) -> dict[str, object]:
        """What differs from the seat that the page showed. Another phone may have set the rest."""
        with plain_errors():
            saw = Seat.model_validate_json(self.saw.data) if self.saw.data else None
        sent = {name: self[name].data for name in _SEAT_FIELDS}
        return {name: now for name, now in sent.items() if not saw or now != getattr(saw, name)}
