from contextlib import suppress

import pytest
from hypothesis import given

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.cards import ALL_CARDS
from scorekeeper.golf.rules.decks import DECKS
from scorekeeper.golf.rules.layouts import LAYOUTS
from scorekeeper.golf.rules.notation import read_grid, write_grid
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.text import how_to_play, rule_sheet
from scorekeeper.text.rulebook.rule import Topic
from scorekeeper.text.terms import terms_of
from tests.golf.tables import house
from tests.strategies import rule_sets

# A change to each field, and what the sheet must then say.
FIELDS = {
    "layout": ("3x3", "three rows of three"),
    "deck": ("numbers", "number cards"),
    "values": ({"X": -3}, "jokers in"),
    "matches": (["column", "row"], "column or row"),
    "keep_value": (["2"], "Matched 2s keep their value"),
    "wild": (["J"], "Jacks are wild"),
    "set_bonus": ({"6": -20, "4": -10}, "−10 for four and −20 for six"),
    "block_bonus": (-25, "square match, and earn −25"),
    "knock": ({"fail_add": 10}, "the knocker gets +10"),
    "holes": (18, "after 18 holes"),
    "target": (100, "100 or more"),
    "decks": (3, "three decks"),
    "flip": (True, "unless only one is left face down"),
    "turn_up": ("column", "turns up one column"),
    "look": ("always", "at any time"),
    "empty_pile": ("end", "An empty pile ends the hole"),
    "last_turn": (False, "ends at once"),
    "match_value": ({"K": -5}, "Each match of kings scores −5 in all"),
    "triples": (True, "Two or more cards of one rank all cancel"),
    "resets": ({"100": 50, "50": 25}, "exactly 50 drops to 25 and on exactly 100 drops to 50"),
    "sit_out": ("average", "sat out scores the average"),
    "team_score": ("best", "lowest score on each hole"),
    "clears": (True, "leaves the table"),
    "lowest_scores_zero": (True, "Each lowest hand scores 0"),
    "kamikaze": ({"cards": "A A A K K K", "others": 30}, "everyone else scores 30"),
    "resets_once": (True, "only once in a game"),
    "tie_break": ("last_hole", "the lower last hole comes first"),
    "starts": ("lowest", "whoever was lowest last time starts"),
}
KNOCK_FIELDS = {
    "tie_fails": (True, "lower or level"),
    "fail_takes_highest": (True, "the hole’s highest score"),
    "fail_multiply": (2, "doubled"),
    "fail_add": (5, "the knocker gets +5"),
    "win_scores_zero": (True, "scores 0 in place"),
    "win_add": (-5, "gets −5"),
    "multiply_negative": (True, "any score doubled"),
}
NEEDS = {
    "triples": {"matches": ["anywhere"]},
    "resets_once": {"resets": {"100": 50}},
    "multiply_negative": {"fail_multiply": 2},
}


def sentences(rules):
    left_out = (Topic.VALUES, Topic.NOT_IN_PLAY, Topic.NAME)
    stated = (each.text for each in rule_sheet.statements(rules) if each.topic not in left_out)
    return [rule_sheet.decks(rules, rules.deck_count(4)), *stated]


def sheet(rules):
    return " ".join(sentences(rules))


def assert_shows(changes, says):
    rules = house(**changes)
    assert says not in sheet(house())
    assert says in sheet(rules)
    assert says in " ".join(rule_sheet.differences(house(), rules, 4))


@pytest.mark.parametrize("field", sorted(Rules.model_fields.keys() - {"name", "notes"}))
def test_every_rule_field_shows_in_the_sheet(field):
    value, says = FIELDS[field]
    changes = {field: value} | NEEDS.get(field, {})
    assert_shows(changes, says)
    assert rule_sheet.differences(house(**changes), house(), 4)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ({"values": {"OJ": 0, "QS": 13}}, {"values": {"QS": 13}}, "One-eyed jacks count as any"),
        ({"match_value": {"K": 1, "A": 1}}, {"match_value": {"A": 1}}, "kings has no value"),
        ({}, {"name": "Gran’s"}, "called “Gran’s”"),
        ({}, {"notes": "No peeking"}, "No peeking"),
        ({}, {"decks": 1}, "decks is fixed"),
    ],
)
def test_a_quiet_difference_is_named(old, new, says):
    [difference] = rule_sheet.differences(house(**old), house(**new), 4)
    assert says in difference


@pytest.mark.parametrize("field", Knock.model_fields)
def test_every_knock_field_shows_in_the_sheet(field):
    value, says = KNOCK_FIELDS[field]
    assert_shows({"knock": {field: value} | NEEDS.get(field, {})}, says)


@given(rule_sets(), rule_sets())
def test_changing_a_field_of_any_rules_changes_the_sheet(rules, other):
    assert rule_sheet.differences(rules, rules, 4) == []
    fields = ["set_bonus", "holes", "target", "last_turn", "tie_break", "starts", "look"]
    fields += ["block_bonus"] * rules.is_grid + ["flip"] * (not rules.stays_face_down)
    for field in [*fields, "knock"]:
        changed = amend(rules, other.model_dump(include={field}))
        # With some other rules, these make a step of the knock idle.
        negatives = changed.knock.multiply_negative or rules.knock.multiply_negative
        if field == "knock" and (negatives or rules.lowest_scores_zero):
            continue
        assert (sheet(changed) == sheet(rules)) == (changed == rules), field


def test_a_changed_value_is_a_difference():
    assert rule_sheet.differences(house(), house(values={"K": 13}), 4) == ["Kings are worth 13."]


@given(rule_sets())
def test_the_worked_example_is_a_hand_of_this_game(rules):
    grid = rule_sheet.example(rules).grid
    assert len(grid) == rules.layout_info.dealt
    assert read_grid(write_grid(grid, rules), rules) == grid


@pytest.mark.parametrize(
    "changes",
    [{"values": {"2": 2}}, {"values": {"X": -2}}, {"keep_value": ["2"]}, {"set_bonus": {"4": -9}}],
)
def test_the_worked_example_shows_the_common_choices(changes):
    assert rule_sheet.example(house(**changes)).total != rule_sheet.example(house()).total


@pytest.mark.long
@given(rule_sets(), rule_sets())
def test_a_sentence_is_a_difference_just_when_the_old_sheet_lacks_it(old, other):
    """Differences go by facts, so a sentence must be listed with every fact that it states."""
    near = [other]
    for field in Rules.model_fields:
        with suppress(GolfError):
            near.append(amend(old, other.model_dump(include={field})))
    # A game with other terms has other words for the same facts.
    for new in (rules for rules in near if terms_of(rules) == terms_of(old)):
        listed = set(rule_sheet.differences(old, new, 4))
        assert listed & set(sentences(new)) == set(sentences(new)) - set(sentences(old))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("layout", [name for name, layout in LAYOUTS.items() if layout.size])
def test_every_deck_can_be_dealt_in_every_layout(deck, layout):
    rules = house(deck=deck, layout=layout)
    assert len(how_to_play.steps(rules)) == 5
    assert set(rule_sheet.example(rules).grid) <= set(DECKS[deck].cards) <= set(ALL_CARDS)
