"""The forms of a group's settings."""

from wtforms import SelectField, StringField
from wtforms.validators import ValidationError

from scorekeeper.web.forms.base import NAME_INPUT, Form


class GroupNameForm(Form):
    name = StringField("Group name", render_kw=NAME_INPUT)


class ReplaceKeyForm(Form):
    which = SelectField(choices={"edit": "To play", "watch": "To watch"})


class EraseForm(Form):
    word = StringField("Type ERASE to confirm", render_kw={"autocomplete": "off"})

    def validate_word(self, field: StringField) -> None:
        if (field.data or "").strip().upper() != "ERASE":
            raise ValidationError("Nothing was erased. To go ahead, type the word ERASE.")
