"""The house-rules form, sent as a browser sends it."""

import pytest
from hypothesis import given, settings

from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.golf.rules.specs import parse_rules, resolve_rules, write_rules
from tests.strategies import rule_sets
from tests.table import Table, everything
from tests.web.pages import group_page, page, visit

NAMES = ["Ann", "Bob"]
PAIRS = "7 7 3 / 7 7 4"
# Ann knocks in each of these.
BEATEN, LEVEL, LOWEST = [(6, 5, 20)], [(5, 5, 20)], [(4, 5, 20)]

# What is chosen, the rules that it means, a phrase of their sheet, hands, and Ann's total.
CHOICES = [
    ({"layout": "2x5"}, {"layout": "2x5"}, "ten cards", [("A A A A A / 3 3 3 3 3",)], 20),
    ({"deck": "numbers"}, {"deck": "numbers"}, "number cards", [("0 12 -5 / 1 11 3",)], 22),
    ({"value_K": "−3"}, {"values": {"K": -3}}, "king −3", [("K 3 4 / A 3 4",)], -2),
    ({"value_X": 0}, {"values": {"X": 0}}, "joker 0", [("X 3 4 / A 3 4",)], 1),
    ({"value_OJ": 0}, {"values": {"OJ": 0}}, "one-eyed jack 0", [("J♠ 3 4 / A 3 4",)], 1),
    ({"jokers": "-5"}, {"values": {"X": -5}}, "jokers in", [("X 3 4 / A 3 4",)], -4),
    ({"twos": "2"}, {"values": {"2": 2}}, "two 2", [("5 K J / 5 2 9",)], 21),
    ({"match_column": False}, {"matches": []}, "do not cancel", [(PAIRS,)], 35),
    ({"match_row": True}, {"matches": ["column", "row"]}, "or row", [("7 7 7 / A 3 4",)], 8),
    (
        {"layout": "2x2", "match_diagonal": True},
        {"layout": "2x2", "matches": ["column", "diagonal"]},
        "diagonal",
        [("7 3 / A 7",)],
        4,
    ),
    (
        {"match_column": False, "match_anywhere": True},
        {"matches": ["anywhere"]},
        "wherever they lie",
        [("7 7 3 / 4 5 6",)],
        18,
    ),
    ({"twos_keep": True}, {"keep_value": ["2"]}, "keep their value", [("2 3 4 / 2 5 6",)], 14),
    ({"keep_7": True}, {"keep_value": ["7"]}, "7s keep their value", [(PAIRS,)], 35),
    ({"wild": "K"}, {"wild": ["K"]}, "Kings are wild", [("K 3 4 / 9 3 4",)], 0),
    ({"four_of_a_kind": True}, {"set_bonus": {"4": -10}}, "−10 for four", [(PAIRS,)], -3),
    ({"set_6": -30}, {"set_bonus": {"6": -30}}, "−30 for six", [("7 7 7 / 7 7 7",)], -30),
    ({"block_bonus": -25}, {"block_bonus": -25}, "earn −25", [(PAIRS,)], -18),
    ({"usual_knock": "ten"}, {"knock": {"fail_add": 10}}, "gets +10", BEATEN, 16),
    ({"fail_add": 7}, {"knock": {"fail_add": 7}}, "gets +7", BEATEN, 13),
    ({"fail_multiply": 3}, {"knock": {"fail_multiply": 3}}, "multiplied by 3", BEATEN, 18),
    ({"fail_takes_highest": True}, {"knock": {"fail_takes_highest": True}}, "highest", BEATEN, 20),
    (
        {"tie_fails": True, "fail_add": 7},
        {"knock": {"tie_fails": True, "fail_add": 7}},
        "lower or level",
        LEVEL,
        12,
    ),
    ({"win_scores_zero": True}, {"knock": {"win_scores_zero": True}}, "scores 0 in", LOWEST, 0),
    ({"win_add": -5}, {"knock": {"win_add": -5}}, "gets −5", LOWEST, -1),
]
LENGTHS = [
    ({"length": "18"}, {"holes": 18}, "after 18 holes", False),
    ({"holes": 1}, {"holes": 1}, "after 1 hole", True),
    ({"length": "100"}, {"holes": 36, "target": 100}, "100 or more", True),
    ({"target": 50}, {"target": 50}, "50 or more", True),
]
AGREEMENTS = [
    ({"decks": 3}, "three decks"),
    ({"flip": True}, "turn up one of your cards"),
    ({"last_turn": False}, "ends at once"),
]


def start(client, choice, meant, phrase, players=NAMES):
    """Start a game from the form, and check that its rules read back and are on its sheet."""
    entry = visit(client, "/new").send(players=players, **choice)
    assert entry.status == 200, entry
    table = Table.at(client, entry.path)
    rules = resolve_rules({"preset": "classic", **meant})
    assert resolve_rules(table.state["rules"]) == rules
    assert phrase in page(table, "/rules")
    again = page(table, "/rules/change").send()
    assert parse_rules(again.response.request.args["rules"]) == rules
    return table


def test_every_rule_field_has_a_case():
    meant = [case[1] for case in (*CHOICES, *LENGTHS)] + [case[0] for case in AGREEMENTS]
    assert {name for rules in meant for name in rules} == Rules.model_fields.keys()
    assert {n for rules in meant for n in rules.get("knock", ())} == Knock.model_fields.keys()


def test_each_scoring_rule_can_be_chosen_and_changes_a_score(client):
    for choice, meant, phrase, hands, total in CHOICES:
        table = start(client, choice, meant, phrase, [*NAMES, "Cara"])
        table.play(hands).knock(1, 1)
        assert table.player("Ann")["total"] == total, choice


def test_each_length_can_be_chosen_and_decides_the_end(client):
    for choice, meant, phrase, over in LENGTHS:
        table = start(client, choice, meant, phrase).play([(100, 3)])
        assert table.state["finished"] == over, choice


def test_agreements_reach_the_sheet_and_only_decks_changes_a_warning(client):
    for choice, phrase in AGREEMENTS:
        table = start(client, choice, choice, phrase).play([("K K K / K K A",)])
        assert (table.hand("Ann")["score"], not table.state["warnings"]) == (1, "decks" in choice)


def test_each_preset_can_be_chosen_from_any_other(client):
    for shown in PRESETS:
        form = visit(client, f"/calculator/rules?rules={shown}")
        for preset in PRESETS:
            assert f"rules={preset}" in client.post(
                form.url, data=form.form().sent | {"preset": preset}
            ).location.split("?")


@settings(max_examples=25)
@given(rule_sets())
def test_a_form_that_is_not_touched_changes_no_rule(client, rules):
    form = visit(client, "/calculator/rules", query_string={"rules": write_rules(rules)})
    assert parse_rules(form.send().response.request.args["rules"]) == rules
    previewed = client.post("/api/rules-form", data=form.form().sent).json
    assert parse_rules(previewed["values"]["shown"]) == rules


def test_unusual_values_survive_the_live_preview_and_start(client):
    """The page's script takes the preview's values, which tick none of the usual answers."""
    form = visit(client, "/new")
    unusual = {"value_X": "-3", "value_2": "5", "holes": "5", "fail_add": "7"}
    values = client.post("/api/rules-form", data=form.form().sent | unusual).json["values"]
    assert values["jokers"] is values["length"] is None
    shown = {name: [] if value is None else value for name, value in values.items()}
    rules = Table.at(client, form.send(players=NAMES, **shown).path).state["rules"]
    assert (rules["values"]["X"], rules["values"]["2"]) == (-3, 5)
    assert (rules["holes"], rules["knock"]["fail_add"]) == (5, 7)


def test_the_preview_rescores_the_example_and_withholds_what_makes_no_sense(client):
    def preview(**choice):
        return client.post("/api/rules-form", data=sent | choice).json

    sent = visit(client, "/new").form().sent
    assert preview()["html"] != preview(twos_keep="y")["html"]
    assert {"match_diagonal", "four_card_knock", "set_8"} <= set(preview()["withheld"])
    assert not {"match_diagonal", "four_card_knock"} & set(preview(preset="four-card")["withheld"])
    assert "jokers" in preview(preset="play-nine")["withheld"]
    assert "square grid" in preview(match_diagonal="y")["error"]


def test_a_rule_that_stops_making_sense_is_switched_off(client):
    rules = {"preset": "nine-card", "matches": ["diagonal"], "values": {"X": -2}, "wild": ["X"]}
    table = Table.start(client, rules=rules)
    page(table, "/rules/change").send(layout="2x3", jokers="none").send("/adopt")
    assert (table.state["rules"]["matches"], table.state["rules"]["wild"]) == ([], [])


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ({"match_anywhere": "y"}, "not both"),
        ({"wild": "X"}, "joker cannot be wild"),
        ({"value_K": ""}, "needs a value"),
        ({"holes": "nine"}, "from 1 to 36"),
    ],
)
def test_a_bad_rule_is_refused_with_its_reason_and_the_form_is_kept(app, client, choice, reason):
    refused = visit(client, "/new").send(players=NAMES, **choice)
    assert (refused.status, everything(app)["games"]) == (400, [])
    assert reason in refused
    assert {name: refused.value(name) for name in choice} == choice
    assert refused.form().sent["players"][:2] == NAMES


def test_a_new_game_starts_from_the_groups_usual_rules(client):
    table = Table.start(client, rules={"preset": "eight-card", "values": {"X": -3}, "holes": 4})
    assert (
        Table.at(client, group_page(table, "/new").send().path).state["rules"]
        == (table.state["rules"])
    )


def test_a_bonus_with_nothing_to_match_is_refused(client):
    table = Table.start(client, rules="four-card")
    refused = page(table, "/rules/change").send(four_of_a_kind=True)
    assert refused.status == 400
    assert "need some cards to cancel" in refused
