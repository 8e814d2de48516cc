"""The forms for importing a file."""

from io import BytesIO
from typing import IO, Any
from urllib.parse import parse_qsl, urlencode

from flask import request
from flask_wtf.file import FileField
from wtforms import HiddenField, StringField, TextAreaField
from wtforms.validators import ValidationError

from scorekeeper.files.imports import Choices
from scorekeeper.files.sheets.questions import Answers, without_outdated
from scorekeeper.golf.limits import MAX_HOLES, MAX_NAME
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.specs import parse_rules
from scorekeeper.text.language import _, lazy
from scorekeeper.web.forms.base import DayField, Form, WholeNumber
from scorekeeper.web.forms.game import RulesSelect

# The prefix of each <select> that matches a name in the sheet to one of the group's players.
WHO = "is:"
# The prefix of each field that is typed into, and then the name of its answer.
TYPED = "typed:"


class ChooseFileForm(Form):
    file = FileField(lazy("File"))
    pasted = TextAreaField(lazy("Or paste rows"), render_kw={"rows": 4, "wrap": "off"})
    rules = RulesSelect(lazy("Rules, for a score sheet"))

    def validate_file(self, field: FileField) -> None:
        if bool(field.data) == bool((self.pasted.data or "").strip()):
            both = _("Choose a file or paste rows, but not both.")
            raise ValidationError(
                both if field.data else _("Choose a file first, or paste some rows.")
            )

    def open(self) -> IO[bytes]:
        if self.file.data:
            return self.file.data.stream  # type: ignore[no-any-return]
        return BytesIO(f"{self.pasted.data}\n".encode(errors="replace"))


class SaveFileForm(Form):
    packed = HiddenField()
    rules = HiddenField()
    answers = HiddenField()
    most_new = HiddenField()
    """How many games were shown as new, beside some that are to be corrected."""
    name = StringField(lazy("The group’s name"), render_kw={"maxlength": MAX_NAME})
    played = DayField(lazy("Played on, if you know"))
    holes = WholeNumber(lazy("Holes in a game that has only final scores"), 1, MAX_HOLES)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        given = dict(parse_qsl(self.answers.data or ""))
        given |= {
            n[len(TYPED) :]: text.strip() for n, text in request.form.items() if n.startswith(TYPED)
        }
        # A control that was changed sends "name=value", and the others send nothing.
        for name, value in parse_qsl("&".join(request.form.getlist("answer")), True):
            given = without_outdated(given, name) | {name: value}
        self.given = {name: value for name, value in given.items() if value}
        self.answers.data = urlencode(self.given)

    def choices(self) -> Choices:
        rules = parse_rules(self.rules.data or "")
        if self.holes.data and not self.holes.errors:
            rules = amend(rules, {"holes": self.holes.data})
        played = None if self.played.errors else self.played.data
        return Choices(rules, Answers(self.given, asking=True), played)

    def details(self) -> dict[str, str]:
        """What was entered below the games, to be kept while a refusal hides them."""
        own = (self.name.name, self.played.name, self.holes.name)
        return {n: text for n, text in request.form.items() if n in own or n.startswith(WHO)}

    def chosen_players(self) -> dict[str, str]:
        return {
            name_key(field.removeprefix(WHO)): clean_name(player)
            for field, player in request.form.items()
            if field.startswith(WHO) and player
        }
