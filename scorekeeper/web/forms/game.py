"""The forms behind a game's single buttons."""

from wtforms import BooleanField

from scorekeeper.web.forms.base import Form, HiddenNumber


class SeatChoiceForm(Form):
    seat = HiddenNumber()


class UndoForm(Form):
    confirmed = BooleanField()
