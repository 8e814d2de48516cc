"""The rulebook's controls as WTForms fields, and their order on the house-rules form."""

from typing import Any

from wtforms import BooleanField, SelectField, StringField, TextAreaField

from scorekeeper.text.letters import read_letters, write_letters
from scorekeeper.text.rulebook import RULES
from scorekeeper.text.rulebook.controls import (
    EXCEPTIONS,
    Cards,
    Choice,
    Control,
    Number,
    Section,
    Shortcut,
    Text,
)
from scorekeeper.web.forms.base import RadioField, WholeNumber, worded_choices
from scorekeeper.web.language import card_letters

CONTROLS = {control.name: control for rule in RULES for control in rule.controls()}
EXCEPTION_CONTROLS = [name for name, control in CONTROLS.items() if control.section in EXCEPTIONS]
EXCLUSIVE_PAIRS = [(name, other) for name, c in CONTROLS.items() for other in c.excludes]
SHORTCUTS = [shortcut for rule in RULES for shortcut in rule.shortcuts()]
VARYING_LABELS = {
    name: each.label
    for name, each in (CONTROLS | {f"ask-{s.name}": s for s in SHORTCUTS}).items()
    if isinstance(each.label, tuple)
}
"""Those that change with the game's terms, by the id of the control or of the shortcut."""


class CardsField(StringField):
    """Its data is in English letters, and its box in the phone's."""

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([read_letters(text, card_letters()) for text in valuelist])

    def _value(self) -> str:
        return write_letters(self.data or "", card_letters())


def field_for(control: Control) -> Any:
    """The form gives it its label, which may depend on the rules."""
    match control:
        case Number():
            return WholeNumber("", control.low, control.high, control.required)
        case Choice():
            choice_field = SelectField if control.dropdown else RadioField
            return choice_field("", choices=worded_choices(control.choices))
        case Cards():
            return CardsField("", render_kw=control.attributes)
        case Text():
            text_field = TextAreaField if control.multiline else StringField
            return text_field("", render_kw=control.attributes)
    return BooleanField("")


def shortcuts_in(section: Section) -> list[Shortcut]:
    return [shortcut for shortcut in SHORTCUTS if shortcut.section == section]


def behind_other(shortcut: Shortcut) -> list[str]:
    return [name for name in shortcut.controls if name not in EXCEPTION_CONTROLS]


def controls_in(section: Section) -> list[str]:
    """Leaves out those that a shortcut shows behind its "Other"."""
    covered = {name for shortcut in SHORTCUTS for name in behind_other(shortcut)}
    return [n for n, control in CONTROLS.items() if control.section == section and n not in covered]
