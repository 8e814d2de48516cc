"""The house-rules form, alone or as part of a new game."""

from copy import deepcopy
from typing import Any

from wtforms import HiddenField

from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.cards import JOKER
from scorekeeper.golf.rules.checks import check_choice
from scorekeeper.golf.rules.presets import DEFAULT, PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import nearest_preset, parse_rules, resolve_rules, write_rules
from scorekeeper.golf.scoring.score import Score
from scorekeeper.text import rule_sheet
from scorekeeper.text.presets import PRESET_TEXT
from scorekeeper.web.forms.base import Form
from scorekeeper.web.forms.controls import CONTROLS


class RulesForm(Form):
    shown = HiddenField()
    """The rules that the controls were set from. What differs from them is what was chosen."""

    presets = PRESET_TEXT

    def __init__(self, rules: Rules | None = None, **options: Any) -> None:
        self.rules = rules or resolve_rules(DEFAULT)
        super().__init__(data=control_values(self.rules), **options)

    def choose(self) -> Rules | None:
        """The rules that were submitted, or None with the reason on the form."""
        valid = self.validate()
        with self.showing_refusals(self.shown):
            self.rules = parse_rules(self.shown.data or DEFAULT)
            if not any(self[name].errors for name in CONTROLS):
                chosen = self._chosen()
                return chosen if valid else None
        return None

    @property
    def withheld(self) -> list[str]:
        """The controls that make no sense for these rules."""
        draft = self.rules.model_dump(mode="json")
        return [name for name, control in CONTROLS.items() if not control.offered(draft)]

    @property
    def house_rules(self) -> list[str]:
        """How the rules differ from their preset, apart from the length."""
        length = {"holes": self.rules.holes, "target": self.rules.target}
        preset = amend(PRESETS[nearest_preset(self.rules)], length)
        return rule_sheet.differences(preset, self.rules, players=2)

    @property
    def example(self) -> Score:
        return rule_sheet.example(self.rules)

    def _chosen(self) -> Rules:
        before = self.rules.model_dump(mode="json")
        draft = deepcopy(before)
        touched = [name for name, c in CONTROLS.items() if self[name].data != c.read(before)]
        for name in touched:
            CONTROLS[name].write(draft, self[name].data)
        for name, control in CONTROLS.items():
            withdrawn = control.offered(before) and not control.offered(draft)
            if control.clears and withdrawn and name not in touched:
                control.write(draft, None)
        if "wild" not in touched and draft["wild"] == [JOKER] and JOKER not in draft["values"]:
            draft["wild"] = []
        rules = resolve_rules(draft)
        if touched:
            check_choice(rules)
        return rules


for _name, _control in CONTROLS.items():
    setattr(RulesForm, _name, _control.field)


def control_values(rules: Rules) -> dict[str, Any]:
    draft = rules.model_dump(mode="json")
    values = {name: control.read(draft) for name, control in CONTROLS.items()}
    return values | {"shown": write_rules(rules)}
