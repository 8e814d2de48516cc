"""The forms behind a game's single buttons."""

from wtforms import BooleanField, HiddenField

from scorekeeper.web.forms.base import Form, HiddenNumber


class AdoptForm(Form):
    rules = HiddenField()


class SeatChoiceForm(Form):
    seat = HiddenNumber()


class LengthForm(Form):
    hole = HiddenNumber()


class UndoForm(Form):
    confirmed = BooleanField()
