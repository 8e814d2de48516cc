"""The form may offer no rule that the rule sheet cannot state."""

from copy import deepcopy

import pytest
from wtforms import BooleanField, Form, SelectField, StringField

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import MATCH_KINDS
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.text import how_to_play, rule_sheet
from scorekeeper.text.receipts import match_name
from scorekeeper.text.rulebook import RULES
from scorekeeper.web.forms.controls import CONTROLS, field_for
from tests.golf.tables import house
from tests.web.pages import visit

# Between them, these leave room for every control.
STARTS = [
    *PRESETS.values(),
    house(layout="2x5", matches=["row"], values={"X": -2}),
    house(deck="numbers", matches=["anywhere"]),
    house("cabo-2", matches=["anywhere"]),
    house("skyjo", layout="4x3", matches=["column", "row"]),
]


def answers(control):
    field = field_for(control).bind(Form(), "answer")
    if isinstance(field, BooleanField):
        return [True, False]
    if isinstance(field, SelectField):
        field.process(None)
        return [option.data for option in field]
    if isinstance(field, StringField):
        return [{"numbers": "0 to 13 × 5", "kamikaze": "1 2"}.get(control.name, "100 to 50")]
    return [field.low, field.high, *([] if field.required else [None])]


def choices(control):
    """Each change of rules that one answer to this control can make."""
    for old in STARTS:
        shown = old.model_dump(mode="json")
        for answer in answers(control) if control.offered(shown) else ():
            fields = deepcopy(shown)
            control.write(fields, answer)
            try:
                new = resolve_rules(fields)
            except GolfError:
                continue
            if new != old:
                yield old, new


def sheet(rules):
    # With two and with twelve players, since a stated number of decks may be the usual one.
    deals = [rule_sheet.decks(rules, rules.deck_count(players)) for players in (2, 12)]
    return (
        rules.values,
        rule_sheet.scoring(rules),
        how_to_play.steps(rules),
        how_to_play.answers(rules),
        deals,
    )


@pytest.mark.parametrize("name", [name for name in CONTROLS if name not in ("name", "notes")])
def test_the_sheet_states_whatever_a_control_changes(name):
    changes = list(choices(CONTROLS[name]))
    assert changes
    for old, new in changes:
        # Asking for the usual number of decks changes nothing at the table.
        if name == "decks" and all(old.deck_count(n) == new.decks for n in (2, 12)):
            continue
        assert sheet(new) != sheet(old), new
        assert any(
            rule_sheet.differences(first, second, players)
            for first, second in ((old, new), (new, old))
            for players in (2, 12)
        ), new


def test_every_control_is_on_the_page(client):
    html = visit(client, "/new/rules").response.text
    assert [name for name in CONTROLS if f'name="{name}"' not in html] == []


def test_a_receipt_can_name_every_kind_of_match():
    kinds = {*MATCH_KINDS, "block"}
    assert len({match_name(kind, "5", 2) for kind in kinds}) == len(kinds)


def test_no_two_rules_share_a_control_or_a_kind_of_cause():
    assert [control.name for rule in RULES for control in rule.controls()] == list(CONTROLS)
    kinds = [rule.kind for rule in RULES if rule.kind]
    assert len(kinds) == len(set(kinds))
