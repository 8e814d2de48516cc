"""A count that the table allowed once lasts only as long as its cards and its rules."""

import json

import pytest

from scorekeeper.golf.game.model import Hand
from tests.web.pages import page

RECEIPT = "/holes/1/seats/1"
MISREAD, MEANT = "5 K J / 5 7 9", "5 K J / 5 2 9"
PENALTY = {"points": 5, "note": "peeked. Twice"}


def allow(table, counted):
    return page(table, RECEIPT).send(counted=counted).send("/allow")


def as_a_phone_has_it(table):
    [placed] = table.state["game"]["hands"]
    return {name: placed[name] for name in ("cards", "total", "adjustment")}


@pytest.mark.parametrize(("penalty", "extra"), [(None, 0), (PENALTY, 5)])
def test_it_lapses_with_a_corrected_card_even_if_the_phone_sends_it_along(table, penalty, extra):
    table.enter("Ann", MISREAD, adjustment=penalty)
    allow(table, 17 + extra)
    saw = as_a_phone_has_it(table)
    table.command(kind="hand", hole=1, seat=1, saw=saw, hand=saw | {"cards": MEANT})
    assert (table.hand("Ann")["score"], table.hand("Ann")["adjustment"]) == (17 + extra, penalty)
    page(table, "/history").send("/undo")
    assert as_a_phone_has_it(table) == saw


def test_it_moves_with_its_hand(table):
    table.enter("Ann", MISREAD)
    allow(table, 17)
    table.client.post(f"{table.api}{RECEIPT}/swap", json={"seat": 2, "version": 2})
    assert table.hand("Bob")["score"] == 17


@pytest.mark.parametrize(
    ("change", "score"),
    [({"values": {"Q": 12}}, 31), ({"decks": 2}, 22), ({"holes": 18, "name": "Ours"}, 22)],
)
def test_it_lapses_with_a_rule_of_scoring_and_a_penalty_stays(table, change, score):
    table.enter("Ann", MISREAD, adjustment=PENALTY)
    allow(table, 22)
    adopted = page(table, "/what-if", change=json.dumps(change)).send("/adopt")
    assert table.hand("Ann")["score"] == score
    adopted.send("/undo")
    assert table.hand("Ann")["score"] == 22


def test_it_lapses_when_the_rule_that_it_was_allowed_under_is_undone(table):
    table.enter("Ann", MEANT)
    adopted = page(table, "/what-if", rules="jokers").send("/adopt")
    allow(table, 20)
    adopted.send("/undo")
    assert table.hand("Ann")["score"] == 17


def test_a_second_one_replaces_the_first_and_it_can_be_taken_back(table):
    table.enter("Ann", MISREAD, adjustment=PENALTY)
    allow(table, 22)
    receipt = allow(table, 20)
    assert "Adjustment: peeked. Twice" in receipt
    assert ("Counted 20, allowed once" in receipt, "Counted 22" in receipt) == (True, False)
    receipt.send("/allow")
    assert (table.hand("Ann")["score"], table.hand("Ann")["adjustment"]) == (31, PENALTY)


def test_a_script_can_send_back_the_hand_that_it_read(table):
    table.enter("Ann", MISREAD, adjustment=PENALTY)
    allow(table, 22)
    before = table.state
    table.enter("Ann", MISREAD, adjustment=table.hand("Ann")["adjustment"])
    assert table.state == before
    table.enter("Ann", MEANT, adjustment=table.hand("Ann")["adjustment"])
    assert table.hand("Ann")["adjustment"] == PENALTY


@pytest.mark.parametrize(
    ("points", "note", "left"),
    [
        (4, "Counted 21, allowed once, as if twos are worth +2", None),
        (1, "peeked. Twice. Counted 18, allowed once (+4)", (-3, "peeked. Twice")),
        (2, "Counted 21, allowed once. Counted 19, allowed once (−2)", None),
        (4, "peeked", (4, "peeked")),
        (5, "peeked. Counted 22, allowed once", (5, "peeked. Counted 22, allowed once")),
    ],
)
def test_the_note_of_an_earlier_release_is_translated(points, note, left):
    hand = Hand.model_validate({"cards": MEANT, "adjustment": {"points": points, "note": note}})
    rest = hand.without_allowance().adjustment
    assert (hand.adjustment.points, rest and (rest.points, rest.note)) == (points, left)


def test_a_note_that_is_typed_now_is_only_a_note():
    typed = {"points": 4, "note": "Counted 21, allowed once", "allowance": None}
    assert Hand.model_validate({"total": 17, "adjustment": typed}).allowance is None
