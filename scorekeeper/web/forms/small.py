"""The forms of a few fields."""

from datetime import UTC, datetime, timedelta

from flask_wtf.file import FileField, FileRequired
from wtforms import BooleanField, DateField, HiddenField, SelectField, StringField
from wtforms.validators import Optional, ValidationError

from scorekeeper.files.archive import EARLIEST
from scorekeeper.golf.limits import MAX_DECKS, MAX_HOLES
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.web.forms.base import Form, HiddenNumber, WholeNumber

PRESET_CHOICES = {name: f"{p.title}: {p.summary.lower()}" for name, p in PRESETS.items()}
_NAME = {"autocomplete": "off", "autocapitalize": "words"}


class CountedForm(Form):
    class Meta:
        csrf = False

    counted = WholeNumber("I counted")


class CalculatorForm(CountedForm):
    rules = SelectField("Rules", validate_choice=False)
    cards = StringField("Or type them", render_kw={"autocomplete": "off"})


class AllowForm(Form):
    version = HiddenNumber()
    points = HiddenNumber()
    note = HiddenField()


class RearrangeForm(Form):
    version = HiddenNumber()
    cards = HiddenField()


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


class OrderForm(Form):
    order = HiddenField()


class JoinForm(Form):
    name = StringField("Name", render_kw=_NAME)
    start = WholeNumber("Starting total")
    claim = BooleanField("This is their phone")


class PlayerForm(Form):
    name = StringField("Name", render_kw=_NAME)
    everywhere = BooleanField("Use this name in the group’s other games too")
    start = WholeNumber("Starting total", required=True)
    first_hole = WholeNumber("Plays from hole", 1, MAX_HOLES, required=True)
    last_hole = WholeNumber("Leaves after hole", 1, MAX_HOLES)


class GroupNameForm(Form):
    name = StringField("Group name", render_kw=_NAME)


class ReplaceKeyForm(Form):
    which = SelectField(choices={"edit": "To play", "watch": "To watch"})


class EraseForm(Form):
    word = StringField("Type ERASE to confirm", render_kw={"autocomplete": "off"})

    def validate_word(self, field: StringField) -> None:
        if (field.data or "").strip().upper() != "ERASE":
            raise ValidationError("Nothing was erased. To go ahead, type the word ERASE.")


class _ImportForm(Form):
    rules = SelectField(
        "Rules, for a score sheet",
        choices=PRESET_CHOICES,
    )


class ChooseFileForm(_ImportForm):
    file = FileField("File", [FileRequired("Choose a file first.")])


class SaveFileForm(_ImportForm):
    packed = HiddenField()
    played = DateField("Played on (blank for today)", [Optional()])

    def validate_played(self, field: DateField) -> None:
        # The phone's today may be the server's tomorrow.
        tomorrow = (datetime.now(UTC) + timedelta(days=1)).date()
        if field.data and not EARLIEST.date() < field.data <= tomorrow:
            raise ValidationError(f"Choose a day from {EARLIEST.year} up to today.")
