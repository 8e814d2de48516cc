"""The forms behind a game's single buttons."""

from wtforms import BooleanField, HiddenField

from scorekeeper.golf.limits import MAX_DECKS
from scorekeeper.web.forms.base import Form, HiddenNumber, WholeNumber


class AdoptForm(Form):
    rules = HiddenField()


class SeatChoiceForm(Form):
    seat = HiddenNumber()


class DecksForm(Form):
    decks = WholeNumber("", 1, MAX_DECKS, required=True)


class LengthForm(Form):
    hole = HiddenNumber()


class UndoForm(Form):
    confirmed = BooleanField()
