"""The house-rules form, sent as a browser sends it."""

import pytest
from hypothesis import given, settings

from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.golf.rules.specs import parse_rules, resolve_rules, write_rules
from scorekeeper.web.forms.controls import CONTROLS, EXCLUSIVE_PAIRS
from tests.strategies import rule_sets
from tests.table import Table
from tests.web.new_game import first_game, house_rules, next_game
from tests.web.pages import page, visit

NAMES = ["Ann", "Bob"]
PAIRS = "7 7 3 / 7 7 4"
# Ann knocks in each of these.
BEATEN, LEVEL, LOWEST = [(6, 5, 20)], [(5, 5, 20)], [(4, 5, 20)]

OWN_DECK = {"-3": 4, **{str(n): 6 for n in range(10)}, "25": 2}
# What is chosen, the rules that it means, a phrase of their sheet, hands, and Ann's total.
CHOICES = [
    ({"layout": "2x5"}, {"layout": "2x5"}, "ten cards", [("A A A A A / 3 3 3 3 3",)], 20),
    ({"deck": "numbers"}, {"deck": "numbers"}, "number cards", [("0 12 -5 / 1 11 3",)], 22),
    ({"value_K": "−3"}, {"values": {"K": -3}}, "king −3", [("K 3 4 / A 3 4",)], -2),
    ({"value_X": 0}, {"values": {"X": 0}}, "joker 0", [("X 3 4 / A 3 4",)], 1),
    ({"value_OJ": 0}, {"values": {"OJ": 0}}, "one-eyed jack 0", [("J♠ 3 4 / A 3 4",)], 1),
    ({"value_X": "-5"}, {"values": {"X": -5}}, "jokers in", [("X 3 4 / A 3 4",)], -4),
    ({"value_2": "2"}, {"values": {"2": 2}}, "two 2", [("5 K J / 5 2 9",)], 21),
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
    ({"keep_2": True}, {"keep_value": ["2"]}, "keep their value", [("2 3 4 / 2 5 6",)], 14),
    ({"keep_7": True}, {"keep_value": ["7"]}, "7s keep their value", [(PAIRS,)], 35),
    ({"wild": "K"}, {"wild": ["K"]}, "Kings are wild", [("K 3 4 / 9 3 4",)], 0),
    ({"set_4": -10}, {"set_bonus": {"4": -10}}, "−10 for four", [(PAIRS,)], -3),
    (
        {"value_X": 15, "pair_X": -5},
        {"values": {"X": 15}, "match_value": {"X": -5}},
        "−5",
        [("X 3 4 / X 5 6",)],
        13,
    ),
    (
        {"match_anywhere": True, "triples": True},
        {"matches": ["anywhere"], "triples": True},
        "hree",
        [("9 9 9 / A 3 4",)],
        8,
    ),
    ({"resets": "100 → 50"}, {"resets": {"100": 50}}, "50", [(100, 1, 2)], 50),
    ({"set_6": -30}, {"set_bonus": {"6": -30}}, "−30 for six", [("7 7 7 / 7 7 7",)], -30),
    ({"block_bonus": -25}, {"block_bonus": -25}, "earn −25", [(PAIRS,)], -18),
    ({"fail_add": 10}, {"knock": {"fail_add": 10}}, "gets +10", BEATEN, 16),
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
    (
        {"fail_multiply": 2, "multiply_negative": True},
        {"knock": {"fail_multiply": 2, "multiply_negative": True}},
        "any score doubled",
        [(-2, -3, 5)],
        -4,
    ),
    (
        {"deck": "own", "numbers": "−3 x 4, 0-9 × 6; 25*2", "layout": "4x2", "clears": True},
        {"deck": OWN_DECK, "layout": "4x2", "clears": True},
        "66 number cards: −3 × 4, 0 to 9 × 6, 25 × 2",
        [("25 - / -3 - / 1 - / 2 -",)],
        25,
    ),
    (
        {"layout": "loose", "lowest_scores_zero": True},
        {"layout": "loose", "lowest_scores_zero": True},
        "Each lowest hand scores 0",
        [("A 3", "5", "9")],
        0,
    ),
    (
        {"layout": "loose", "kamikaze": "q, q k k", "kamikaze_others": 30},
        {"layout": "loose", "kamikaze": {"cards": "Q Q K K", "others": 30}},
        "everyone else scores 30",
        [("A", "K Q K Q", "9")],
        30,
    ),
    (
        {"layout": "loose", "resets": "100 to 50", "resets_once": True},
        {"layout": "loose", "resets": {"100": 50}, "resets_once": True},
        "only once",
        [(100, 1, 2), (50, 1, 2)],
        100,
    ),
]
LENGTHS = [
    ({"holes": 18}, {"holes": 18}, "after 18 holes", False),
    ({"holes": 1}, {"holes": 1}, "after 1 hole", True),
    ({"holes": 36, "target": 100}, {"holes": 36, "target": 100}, "100 or more", True),
    ({"target": 50}, {"target": 50}, "50 or more", True),
]
AGREEMENTS = [
    ({"decks": 3}, "three decks"),
    ({"flip": True}, "turn up one of your cards"),
    ({"turn_up": "column"}, "turns up one column"),
    ({"look": "always"}, "at any time"),
    ({"empty_pile": "end"}, "An empty pile ends the hole"),
    ({"last_turn": False}, "ends at once"),
    ({"sit_out": "average"}, "average"),
    ({"team_score": "best"}, "In teams, only"),
    ({"tie_break": "last_hole"}, "the lower last hole"),
    ({"starts": "lowest"}, "whoever was lowest"),
    ({"name": "Grandma’s"}, "Grandma’s"),
    ({"notes": "<b>Loser</b> washes up"}, "washes up"),
]


def start(client, choice, meant, phrase, players=NAMES):
    """Start a game from the form, and check that its rules read back and are on its sheet."""
    table = first_game(client, players, **choice)
    rules = resolve_rules({"preset": "classic", **meant})
    assert resolve_rules(table.state["rules"] | {"name": rules.name}) == rules
    assert phrase in table.sheet
    again = page(table, "/rules/change").send()
    assert again.response.request.args["change"] == "{}"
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


class LiveForm:
    """The form with its script, which sends each change and takes the values that come back."""

    def __init__(self, page):
        self.page, self.sent = page, page.form().sent

    def change(self, name, value):
        self.sent |= {name: value, "typed": [f"{self.sent['typed'][0]} {name}"]}
        answer = self.page.client.post("/api/rules-form", data=self.sent | {"latest": name}).json
        for other, shown in answer.get("values", {}).items():
            self.sent[other] = ["y"] * shown if isinstance(shown, bool) else [shown or ""]
        return answer

    @property
    def rules(self):
        return parse_rules(self.sent["shown"][0])


def test_the_preview_rescores_the_example_and_withholds_what_makes_no_sense(client):
    form = LiveForm(visit(client, "/calculator/rules"))
    plain = form.change("preset", "classic")
    assert {"match_diagonal", "triples", "set_8", "wild_jokers"} <= set(plain["withheld"])
    assert plain["html"] != form.change("keep_2", "y")["html"]
    assert "match_diagonal" not in form.change("preset", "four-card")["withheld"]
    assert "value_X" in form.change("preset", "play-nine")["withheld"]


@pytest.mark.parametrize(
    ("first", "second"), [*EXCLUSIVE_PAIRS[:2], ("keep_2", "pair_2"), EXCLUSIVE_PAIRS[-1]]
)
def test_a_choice_switches_off_what_it_excludes_and_says_so(client, first, second):
    form = LiveForm(visit(client, "/calculator/rules?rules=jokers"))
    on = {"pair_2": "-9", "wild": "K"}
    form.change(first, on.get(first, "y"))
    for latest, loser in ((second, first), (first, second)):
        answer = form.change(latest, on.get(latest, "y"))
        assert not answer["values"][loser]
        assert CONTROLS[latest].read(form.rules.model_dump(mode="json"))
        assert str(CONTROLS[loser].label) in answer["note"]


def test_retyping_the_jokers_value_keeps_its_other_rules(client):
    rules = '{"preset": "jokers", "wild": ["X"], "match_value": {"X": -9}}'
    form = LiveForm(visit(client, "/calculator/rules", query_string={"rules": rules}))
    assert "Jokers are wild" in form.change("value_X", "")["note"]
    assert form.change("value_K", "1")["note"] == ""
    assert "value_X" in form.change("value_X", "−")["faults"]
    form.change("value_X", "−3")
    assert (form.rules.wild, form.rules.match_value) == (("X",), {"X": -9})


def test_what_was_typed_survives_every_other_preset_and_the_other_deck(client):
    form = LiveForm(visit(client, "/calculator/rules"))
    for name, value in {"value_K": "10", "value_2": "2", "keep_7": "y", "holes": "5"}.items():
        form.change(name, value)
    typed = form.rules
    for preset in (*PRESETS, "classic"):
        form.change("preset", preset)
        assert form.rules.layout == PRESETS[preset].layout
    assert form.rules == typed
    form.change("deck", "numbers")
    form.change("deck", "standard")
    assert form.rules == typed


def test_a_rule_that_stops_making_sense_is_switched_off(client):
    rules = {"preset": "nine-card", "matches": ["diagonal"], "values": {"X": -2}, "wild": ["X"]}
    table = Table.start(client, rules=rules)
    page(table, "/rules/change").send(layout="2x3", value_X="").send("/adopt")
    assert (table.state["rules"]["matches"], table.state["rules"]["wild"]) == ([], [])


def test_a_refusal_is_not_put_beside_the_control_that_only_offers_the_faulty_one(client):
    sent = visit(client, "/calculator/rules?rules=four-card").form().sent
    choice = {"block_bonus": "-10", "keep_7": "y", "pair_7": "3"}
    answer = client.post("/api/rules-form", data=sent | choice).json
    assert list(answer["faults"]) == ["pair_7"]


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ({"keep_7": "y", "pair_7": "3"}, "not both"),
        ({"wild": "12"}, "cannot be wild"),
        ({"resets": "100 to 150"}, "drop to a lower"),
        ({"resets": "a hundred"}, "100 to 50"),
        ({"resets": "100 to 50, 100 to 0"}, "each total once"),
        ({"name": "x" * 41}, "at most 40"),
        ({"value_K": ""}, "needs a value"),
        ({"holes": "nine"}, "from 1 to 36"),
    ],
)
def test_a_bad_rule_is_refused_with_its_reason_and_the_form_is_kept(client, choice, reason):
    refused = house_rules(client).send(**choice)
    assert refused.status == 400
    assert reason in refused
    assert f'id="{[*choice][-1]}-error"' in refused.response.text
    assert {name: refused.value(name) for name in choice} == choice


def test_a_new_game_starts_from_the_groups_usual_rules(client):
    table = Table.start(client, rules={"preset": "eight-card", "values": {"X": -3}, "holes": 4})
    rules = next_game(table).state["rules"]
    assert rules == table.state["rules"] | {"name": "Our Eight-card"}


def test_a_bonus_with_nothing_to_match_is_switched_off(client):
    form = LiveForm(visit(client, "/calculator/rules?rules=eight-card"))
    assert "Four of a kind" in form.change("match_column", [])["note"]
    assert form.rules.set_bonus == {}


@pytest.mark.parametrize(
    ("preset", "exceptions", "no_shortcuts"),
    [
        ("classic", ["value_2"], []),
        ("four-card", [], ["matched-twos", "four"]),
        ("play-nine", ["keep_-5", "set_4", "set_6", "set_8"], ["jokers", "twos", "matched-twos"]),
        ("skyjo", [], ["jokers", "twos", "matched-twos", "four"]),
        ("cambio", ["value_K", "value_X", "value_RK"], ["matched-twos", "four"]),
    ],
)
def test_only_a_games_own_exceptions_and_shortcuts_show(client, preset, exceptions, no_shortcuts):
    answer = LiveForm(visit(client, "/calculator/rules")).change("preset", preset)
    assert sorted(answer["exceptions"]) == sorted(exceptions)
    assert answer["withheld_shortcuts"] == no_shortcuts
