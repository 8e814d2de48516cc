"""The forms for importing a file."""

from datetime import UTC, datetime, timedelta

from flask_wtf.file import FileField, FileRequired
from wtforms import DateField, HiddenField, SelectField
from wtforms.validators import Optional, ValidationError

from scorekeeper.files.archive import EARLIEST
from scorekeeper.text.presets import PRESET_CHOICES
from scorekeeper.web.forms.base import Form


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
