"""The kinds of input on the house-rules form. `web/forms/controls.py` makes a field of each."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple

from scorekeeper.golf.limits import MAX_POINTS
from scorekeeper.golf.rules.layouts import LAYOUTS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import Lazy, Words, lazy

RuleFields = dict[str, Any]
"""A rule set as JSON, which may contradict itself until every control has been applied."""
Section = Literal[
    "length", "values", "matches", "bonuses", "knock", "totals",
    "card values", "kept matches", "match values", "other bonuses",
    "cards", "play", "table", "name",
]  # fmt: skip
"""The parts of `templates/rules/form.html`, from the top."""
EXCEPTIONS: dict[Section, Lazy] = {
    "card values": lazy("A card’s value"),
    "kept matches": lazy("A match that does not cancel"),
    "match values": lazy("A match with a score of its own"),
    "other bonuses": lazy("Bonuses and wild cards"),
}
"""The sections under "Add an exception". Their controls show only while they are in use."""
Label = Lazy | tuple[Lazy, ...]
"""With several, the game's `Terms` choose."""


def always(fields: RuleFields) -> bool:
    return True


def has_cards(fields: RuleFields) -> bool:
    return bool(fields["layout"] != "totals")


def is_grid(fields: RuleFields) -> bool:
    return LAYOUTS[fields["layout"]].kind == "grid"


def has_playing_cards(fields: RuleFields) -> bool:
    return has_cards(fields) and fields["deck"] == "standard"


def beyond_golf(name: str) -> Callable[[RuleFields], bool]:
    """For a rule of Golf's relatives. Golf's own form shows it only if it is already on."""

    def offered(fields: RuleFields) -> bool:
        is_on = fields[name] != Rules.model_fields[name].default
        return is_on or not is_grid(fields) or isinstance(fields["deck"], dict)

    return offered


@dataclass(frozen=True)
class Control:
    name: str
    label: Label
    section: Section
    _: KW_ONLY
    path: str = ""
    """The field of `Rules` that it sets, as in "knock.fail_add", if that is not its name."""
    offered: Callable[[RuleFields], bool] = always
    """Whether it makes sense with the other rules. If not, it is hidden and switched off."""
    excludes: tuple[str, ...] = ()
    """The controls that cannot be on with it."""

    def read(self, fields: RuleFields) -> Any:
        name, _, key = (self.path or self.name).partition(".")
        return fields[name].get(key) if key else fields[name]

    def write(self, fields: RuleFields, value: Any) -> None:
        """Writing None switches the rule off."""
        name, _, key = (self.path or self.name).partition(".")
        if not key:
            fields[name] = value
        elif value is None:
            fields[name].pop(key, None)
        else:
            fields[name][key] = value


class Switch(Control):
    def write(self, fields: RuleFields, value: Any) -> None:
        super().write(fields, bool(value))


@dataclass(frozen=True, kw_only=True)
class ListSwitch(Switch):
    """On when the list at `path` holds `item`."""

    item: str

    def read(self, fields: RuleFields) -> bool:
        return self.item in fields[self.path]

    def write(self, fields: RuleFields, value: Any) -> None:
        if value and not self.read(fields):
            fields[self.path].append(self.item)
        elif not value and self.read(fields):
            fields[self.path].remove(self.item)


@dataclass(frozen=True, kw_only=True)
class Number(Control):
    low: int = -MAX_POINTS
    high: int = MAX_POINTS
    required: bool = False


@dataclass(frozen=True, kw_only=True)
class Choice(Control):
    choices: Mapping[Any, Words]
    dropdown: bool = False

    def write(self, fields: RuleFields, value: Any) -> None:
        super().write(fields, value or self.read(fields))


@dataclass(frozen=True, kw_only=True)
class Text(Control):
    multiline: bool = False
    attributes: dict[str, object] = field(default_factory=dict)
    """For the HTML element."""

    def write(self, fields: RuleFields, value: Any) -> None:
        super().write(fields, value or "")


class Cards(Text):
    """Typed cards, which the form shows and reads in the phone's own letters."""


Answers = dict[Words, dict[str, object]]


class Shortcut(NamedTuple):
    """A row of buttons with the usual answers. They fill exceptions, or controls behind "Other"."""

    name: str
    label: Label
    section: Section
    answers: Answers
    """For each button, the value of every control that the shortcut covers."""
    offered: Callable[[RuleFields], bool] = always

    @property
    def controls(self) -> list[str]:
        return list(next(iter(self.answers.values())))
