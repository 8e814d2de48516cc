"""The forms of a group's settings."""

from wtforms import SelectField, StringField
from wtforms.validators import ValidationError

from scorekeeper.text.language import _, lazy
from scorekeeper.web.forms.base import NAME_INPUT, Form

_ERASE = lazy("ERASE")


class GroupNameForm(Form):
    name = StringField(lazy("Group name"), render_kw=NAME_INPUT)


class ReplaceKeyForm(Form):
    which = SelectField(choices={"edit": "edit", "watch": "watch"})


class EraseForm(Form):
    word = StringField(
        lazy("Type {word} to confirm", word=_ERASE), render_kw={"autocomplete": "off"}
    )

    def validate_word(self, field: StringField) -> None:
        if (field.data or "").strip().upper() not in ("ERASE", str(_ERASE).upper()):
            raise ValidationError(
                _("Nothing was erased. To go ahead, type the word {word}.", word=_ERASE)
            )
