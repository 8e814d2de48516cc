"""What the forms share."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

import wtforms
from flask import g, request
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import Field, FileField
from wtforms.widgets import HiddenInput, TextInput

from scorekeeper.golf.days import EARLIEST
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.lazy import cached_property
from scorekeeper.golf.limits import MAX_TOTAL
from scorekeeper.golf.rules.notation import plain_minus
from scorekeeper.text.language import Words, _, worded
from scorekeeper.text.words import number
from scorekeeper.web.http.errors import status_of

NAME_INPUT = {"autocomplete": "off", "autocapitalize": "words"}


class Form(FlaskForm):
    class Meta:
        @cached_property
        def csrf(self) -> bool:
            # A URL with a group's key needs no CSRF token, since a forger cannot know the key.
            # Such a form also still works after the cookies are cleared.
            return "visit" not in g

        def wrap_formdata(self, form: "Form", formdata: Any) -> Any:
            if formdata is None or isinstance(formdata, MultiDict):
                return formdata
            if not form.is_submitted():
                return None
            # Flask-WTF would hand any JSON value, or a file, to a text field. It would also take
            # an empty body for no submission, and so skip the check that a number is there.
            sent: MultiDict[str, Any] = request.form.copy()
            for field in form:
                if isinstance(field, FileField):
                    sent.setlist(field.name, request.files.getlist(field.name))
            return sent

    refusal = 400

    if TYPE_CHECKING:
        # Flask-WTF has no annotations.
        def __init__(self, formdata: Any = ..., **options: Any) -> None: ...
        def is_submitted(self) -> bool: ...
        def validate_on_submit(self, extra_validators: Any = None) -> bool: ...

    @property
    def status(self) -> int:
        return self.refusal if self.errors else 200

    @contextmanager
    def showing_refusals(self, field: Field | None = None) -> Iterator[None]:
        """Show a `GolfError` on the form, so that forms need not repeat the game's checks."""
        try:
            yield
        except GolfError as error:
            self.refusal = status_of(error)
            if field is None:
                self.form_errors.append(worded(error))
            else:
                field.errors = [*field.errors, worded(error)]

    def require_valid(self) -> None:
        """Raise if invalid. This is for forms of hidden fields, with no page to show errors on."""
        if not self.validate():
            raise GolfError(
                _("That form was not complete. Go back, reload the page and try again.")
            )


def worded_choices(choices: Mapping[Any, Words]) -> Callable[[], dict[Any, str]]:
    """WTForms takes only plain strings as labels, and calls this for each form."""
    return lambda: {value: str(label) for value, label in choices.items()}


class RadioField(wtforms.RadioField):
    """Gives None if nothing is ticked, where WTForms' field would give its default."""

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = valuelist[0] if valuelist else None

    def pre_validate(self, form: Any) -> None:
        if self.data is not None:
            super().pre_validate(form)


class DayField(wtforms.DateField):
    """A date that is not in the future. Blank gives None."""

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = None
        if "".join(valuelist).strip():
            super().process_formdata(valuelist)
        # The phone's today may be the server's tomorrow.
        tomorrow = (datetime.now(UTC) + timedelta(days=1)).date()
        if self.data and not EARLIEST.date() < self.data <= tomorrow:
            raise ValueError(_("Choose a day from {first} up to today.", first=EARLIEST.year))


class WholeNumber(Field):
    """An integer, written with any kind of minus sign. Blank gives None."""

    widget: Any = TextInput()
    data: int | None

    def __init__(
        self,
        label: Words = "",
        low: int = -MAX_TOTAL,
        high: int = MAX_TOTAL,
        required: bool = False,
        **options: Any,
    ) -> None:
        keypad = {"inputmode": "numeric", "autocomplete": "off", "class": "number"}
        super().__init__(label, render_kw=keypad, **options)
        self.low, self.high, self.required = low, high, required

    def process_formdata(self, valuelist: list[str]) -> None:
        text = "".join(plain_minus("".join(valuelist[:1])).split())
        self.data = int(text) if re.fullmatch("[-+]?[0-9]{1,9}", text) else None
        fits = self.data is not None and self.low <= self.data <= self.high
        if not fits and (text or self.required):
            raise ValueError(
                _(
                    "Enter a whole number from {lowest} to {highest}.",
                    lowest=number(self.low),
                    highest=self.high,
                )
            )

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else number(self.data)


class HiddenNumber(WholeNumber):
    widget = HiddenInput()

    def __init__(self, **options: Any) -> None:
        super().__init__(low=-(10**9), high=10**9, required=True, **options)
