"""The forms behind a game's single buttons, and a choice of rules by name."""

from typing import Any

from wtforms import BooleanField, SelectField

from scorekeeper.golf.rules.presets import DEFAULT
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import parse_rules, write_rules
from scorekeeper.store import games, rule_sets
from scorekeeper.store.groups import Group
from scorekeeper.text.language import Words
from scorekeeper.text.presets import preset_choices, rules_title
from scorekeeper.web import house_rules
from scorekeeper.web.forms.base import Form, HiddenNumber


class SeatChoiceForm(Form):
    seat = HiddenNumber()


class RulesSelect(SelectField):
    """An option's value is the whole rules, so it still works if the saved set is edited."""

    def __init__(self, label: Words, **options: Any) -> None:
        super().__init__(label, validate_choice=False, **options)

    def offer(self, group: Group | None, current: Rules | None = None) -> None:
        """List the group's saved rules and the presets, and select the rules that it plays now."""
        sets = rule_sets.listed(group.id) if group else []
        saved = [each.rules for each in sets]
        if group and not current and (last := games.last_games([group.id]).get(group.id)):
            usual = house_rules.usual(last.game, sets)
            # An imported game's length came from its sheet, so is no default for the next one.
            current = None if last.game.imported and house_rules.is_plain(usual) else usual
        own = {write_rules(rules): rules_title(rules) for rules in [current, *saved] if rules}
        self.choices = list((own | preset_choices()).items())
        self.data = self.data or (write_rules(current) if current else DEFAULT)

    @property
    def chosen(self) -> Rules:
        return parse_rules(self.data)


class UndoForm(Form):
    confirmed = BooleanField()
