"""The house-rules form.

The rules chosen are those of the ticked preset or saved set, changed by each control that was
touched.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wtforms import Field, HiddenField

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import nearest_preset, parse_rules, resolve_rules, write_rules
from scorekeeper.golf.scoring.score import Score
from scorekeeper.text import rule_sheet
from scorekeeper.text.language import Lazy, Words, worded
from scorekeeper.text.presets import PRESET_TEXT, rules_title
from scorekeeper.text.rulebook.controls import EXCEPTIONS, Label
from scorekeeper.text.terms import terms_of
from scorekeeper.web.forms.base import Form, RadioField
from scorekeeper.web.forms.controls import (
    CONTROLS,
    EXCEPTION_CONTROLS,
    EXCLUSIVE_PAIRS,
    SHORTCUTS,
    behind_other,
    controls_in,
    field_for,
    shortcuts_in,
)
from scorekeeper.web.house_rules import has_own_length, is_plain, summary

# Another preset keeps what was touched, apart from these.
_CARDS_OF_A_PRESET = ("layout", "deck", "numbers", "kamikaze", "kamikaze_others")


class PresetOption(NamedTuple):
    """A preset or a saved rule set, to start from."""

    spec: str
    title: Words
    summary: Words


class RulesForm(Form):
    preset = RadioField(validate_choice=False)
    """An option's value is its rules, so that reading the form needs no group."""
    tile = HiddenField()
    """The option that was ticked when the controls were last set."""
    shown = HiddenField()
    """The rules that the controls were last set from. What differs from them was touched."""
    typed = HiddenField()
    """Every control touched so far, which the script lists so that another preset keeps them."""
    opened = HiddenField()
    """The rules when the page was opened, which another phone may have changed since."""

    controls_in = staticmethod(controls_in)
    shortcuts_in = staticmethod(shortcuts_in)
    behind_other = staticmethod(behind_other)
    exception_sections = EXCEPTIONS

    def __init__(
        self, rules: Rules | None = None, saved: Sequence[Rules] = (), **options: Any
    ) -> None:
        self.rules = rules or resolve_rules()
        self.preset_options, ticked = _preset_options(self.rules, saved)
        self.touched: list[str] = []
        self.excluded: list[str] = []
        """Controls that were on, and were switched off by one that excludes them."""
        self.withdrawn: list[str] = []
        """Controls that were on, and no longer make sense."""
        start = {"preset": ticked, "tile": ticked, "opened": write_rules(self.rules)}
        super().__init__(data=control_values(self.rules) | start, **options)

    def choose(self, latest: str = "") -> Rules | None:
        """The rules that were submitted, or None with the reason on the form.

        `latest` is the control that has just been changed, which wins over any that it excludes.
        """
        valid = self.validate()
        with self.showing_refusals(self.shown):
            shown = self.rules = parse_rules(self.shown.data or write_rules(self.rules))
            if self.preset_changed:
                self.rules = self._ticked(shown)
            if any(self[name].errors for name in CONTROLS):
                return None
            self.touched = self._touched(shown)
            self.excluded = self._excluded(latest)
            rules = self._chosen()
            if rules:
                self.rules = rules
                self.withdrawn = [] if self.preset_changed else self._withdrawn(shown)
            return rules if valid else None
        return None

    @property
    def preset_changed(self) -> bool:
        return self.preset.data not in (None, self.tile.data)

    @property
    def withheld(self) -> list[str]:
        """The controls that make no sense for these rules."""
        fields = self.rules.model_dump(mode="json")
        return [name for name, control in CONTROLS.items() if not control.offered(fields)]

    @property
    def withheld_shortcuts(self) -> list[str]:
        fields, withheld = self.rules.model_dump(mode="json"), set(self.withheld)
        return [s.name for s in SHORTCUTS if not s.offered(fields) or withheld >= {*s.controls}]

    @property
    def exceptions(self) -> dict[str, int | None]:
        """The exceptions that these rules make, each with the value that would take it out."""
        usual = {f"value_{card}": value for card, value in self.rules.deck_info.values.items()}
        values = control_values(self.rules)
        made = (n for n in EXCEPTION_CONTROLS if _blank_as_none(values[n]) != usual.get(n))
        return {name: usual.get(name) for name in made}

    def label_text(self, label: Label) -> str:
        """A label in the words of these rules' game."""
        return str(terms_of(self.rules).choose(*label) if isinstance(label, tuple) else label)

    @staticmethod
    def filling(answer: dict[str, object]) -> dict[str, object]:
        """What a shortcut puts in its controls, with any words in the reader's language."""
        return {name: str(v) if isinstance(v, Lazy) else v for name, v in answer.items()}

    def label_of(self, name: str) -> str:
        return self.label_text(CONTROLS[name].label)

    def field(self, name: str) -> Field:
        field: Field = self[name]
        field.label.text = self.label_of(name)
        return field

    @property
    def faulty(self) -> list[str]:
        return [name for name in (*CONTROLS, "shown") if self[name].errors]

    @property
    def extras(self) -> list[str]:
        """What has been added to the ticked option, apart from the length and the name."""
        try:
            base = parse_rules(self.preset.data or "")
        except GolfError:
            return []
        same = {name: getattr(self.rules, name) for name in ("holes", "target", "name", "notes")}
        base = resolve_rules(base.model_dump() | same)
        return rule_sheet.differences(base, self.rules, players=2)

    @property
    def example(self) -> Score | None:
        return rule_sheet.example(self.rules)

    def _ticked(self, shown: Rules) -> Rules:
        rules = parse_rules(self.preset.data)
        keeps_length = is_plain(rules) and not (has_own_length(rules) or has_own_length(shown))
        length = {"holes": shown.holes, "target": shown.target} if keeps_length else {}
        return resolve_rules(rules.model_dump() | length)

    def _touched(self, shown: Rules) -> list[str]:
        before, typed = shown.model_dump(mode="json"), (self.typed.data or "").split()
        brought = _CARDS_OF_A_PRESET if self.preset_changed else ()
        controls = {name: control for name, control in CONTROLS.items() if name not in brought}
        return [
            name
            for name, control in controls.items()
            if name in typed
            or (
                _blank_as_none(self[name].data) != _blank_as_none(control.read(before))
                # A hidden control holds its value in case it comes back, until the preset changes.
                and (control.offered(before) or not self.preset_changed)
            )
        ]

    def _withdrawn(self, shown: Rules) -> list[str]:
        """The cards and their values do not count as rules that are on."""
        before, now = control_values(shown), control_values(self.rules)
        optional = (
            name
            for name in self.withheld
            if not name.startswith(("value_", "deck", "numbers", "kamikaze_"))
        )
        return [
            n for n in optional if _blank_as_none(before[n]) is not None and before[n] != now[n]
        ]

    def _excluded(self, latest: str) -> list[str]:
        def weight(name: str) -> tuple[bool, bool]:
            return name == latest, name in self.touched

        values = control_values(self.rules) | {name: self[name].data for name in self.touched}
        return [
            min(pair, key=weight)
            for pair in EXCLUSIVE_PAIRS
            if all(_blank_as_none(values[name]) is not None for name in pair)
            and weight(pair[0]) != weight(pair[1])
        ]

    def _chosen(self) -> Rules | None:
        """A refusal goes beside the control that first makes the rules impossible."""
        # Those that were on show go first, since they decide whether the others are offered.
        touched = sorted(self.touched, key=self.withheld.__contains__)
        refusal = None
        for count in range(len(touched), -1, -1):
            try:
                rules = self._applying(touched[:count])
            except GolfError as error:
                refusal = error
                continue
            if refusal is None:
                return rules
            self[touched[count]].errors = [worded(refusal)]
            break
        return None

    def _applying(self, touched: list[str]) -> Rules:
        if not touched:
            return self.rules
        fields = self.rules.model_dump(mode="json")
        for name in touched:
            CONTROLS[name].write(fields, self[name].data)
        for name, control in CONTROLS.items():
            if name in self.excluded or not control.offered(fields):
                control.write(fields, None)
        return resolve_rules(fields)


for _name, _control in CONTROLS.items():
    setattr(RulesForm, _name, field_for(_control))


def control_values(rules: Rules) -> dict[str, Any]:
    fields = rules.model_dump(mode="json")
    values = {name: control.read(fields) for name, control in CONTROLS.items()}
    return values | {"shown": write_rules(rules)}


def _blank_as_none(value: object) -> object:
    """An empty box or a switch that is off, but not 0."""
    return None if value is False or value == "" else value


def _preset_options(rules: Rules, saved: Sequence[Rules]) -> tuple[list[PresetOption], str]:
    """The group's own rules and then the presets, and the one that these rules are."""
    own = list(saved)
    ticked = next((o for o in own if o.name == rules.name), None)
    if ticked is None and not is_plain(rules):
        own.insert(0, ticked := rules)
    options = [
        PresetOption(write_rules(other), rules_title(other), summary(other)) for other in own
    ]
    options += [PresetOption(name, *PRESET_TEXT[name]) for name in PRESETS]
    return options, write_rules(ticked) if ticked else nearest_preset(rules)
