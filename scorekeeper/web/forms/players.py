"""The forms for joining, seating and changing a player."""

from wtforms import BooleanField, HiddenField, StringField

from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.web.forms.base import NAME_INPUT, Form, WholeNumber


class OrderForm(Form):
    order = HiddenField()


class JoinForm(Form):
    name = StringField("Name", render_kw=NAME_INPUT)
    start = WholeNumber("Starting total")
    claim = BooleanField("This is their phone")


class PlayerForm(Form):
    name = StringField("Name", render_kw=NAME_INPUT)
    everywhere = BooleanField("Use this name in the group’s other games too")
    start = WholeNumber("Starting total", required=True)
    first_hole = WholeNumber("Plays from hole", 1, MAX_HOLES, required=True)
    last_hole = WholeNumber("Leaves after hole", 1, MAX_HOLES)
