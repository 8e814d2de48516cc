"""A tap does one thing, and a second one does not act on what the first brought up."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import HOLES

# What lies beneath a button depends on the screen.
SIZES = pytest.mark.parametrize("size", [(320, 568), (390, 844)])


@pytest.mark.long
def test_a_key_tapped_twice_quickly_is_two_cards(phone, table):
    phone.double_tap(phone.open(table.url).find('[data-key="5"]'))
    phone.has_cards("5 5")


def test_one_hand_runs_into_the_next_without_a_pause(phone, table):
    phone.open(table.url)
    cards = ["5", "K", "J", "5", "2", "9", "9", "A"]
    points = [phone.centre(phone.find(f'[data-key="{card}"]')) for card in cards]
    with phone.in_a_hurry():
        for point in points:
            phone.page.touchscreen.tap(*point)
    phone.is_on("Bob")
    phone.has_cards("9 A")


def test_totals_are_typed_and_saved_without_a_pause(phone, table):
    phone.open(table.url).choose("Type a total")
    keys = ["1", "1", "Enter", "Enter", "-", "-", "4", "Enter", "7", "Enter"]
    points = [phone.centre(phone.find(f'[data-key="{key}"]')) for key in keys]
    with phone.in_a_hurry():
        for point in points:
            phone.page.touchscreen.tap(*point)
    phone.has_totals([11, -4, 7, 0])


def test_sit_out_tapped_twice_is_one_player_and_can_be_undone(phone, table):
    phone.double_tap(phone.open(table.url).control("Sit out"))
    phone.is_on("Bob")
    phone.sees("Ann sits out hole 1.", ".notice")
    phone.choose("Undo")
    phone.is_on("Ann")
    phone.saved()
    assert table.hand("Ann") is None


@pytest.mark.long
def test_a_finished_hole_takes_no_card_wherever_a_stray_tap_lands(phone, table):
    table.play([HOLES[0][:3]])
    phone.open(table.url).keys("2 7 3 2 7")
    last = phone.centre(phone.find('[data-key="K"]'))
    boxes = [key.bounding_box() for key in phone.find(".keys button").all()]
    with phone.in_a_hurry():
        phone.page.touchscreen.tap(*last)
        for box in boxes:
            for down in (3, box["height"] / 2):
                phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + down)
    phone.is_at("Hole 1 is in")
    phone.sees("Bob deals", "[data-next]")
    phone.saved()
    assert table.state["revision"] == 5


def test_backspace_beside_next_hole_takes_back_one_card_and_does_nothing_else(phone, table):
    table.play([HOLES[0][:3]])
    phone.open(table.url).keys(HOLES[0][3])
    phone.tap('.onward [data-key="Backspace"]')
    phone.has_cards("2 7 3 2 7")
    phone.sees("Dave’s cards", ".prompt")
    phone.keys("9")
    phone.is_at("Hole 1 is in")
    phone.saved()
    assert table.hand("Dave")["cards"] == "2 7 3 / 2 7 9"


@SIZES
@pytest.mark.long
def test_done_and_next_hole_tapped_twice_act_once(phones, table, size):
    phone = phones(size=size).open(table.url)
    table.play(HOLES[:1])
    phone.is_at("Hole 1 is in")
    phone.tap('[data-seat="2"]')
    phone.double_tap(phone.control("Done"))
    phone.is_at("Hole 1 is in")
    phone.double_tap(phone.find("[data-next]"))
    phone.is_at("Hole 2 of 9")
    phone.has_cards("")
    phone.is_on("Ann")


@SIZES
@pytest.mark.long
def test_cancel_tapped_twice_acts_once(phones, table, size):
    phone = phones(size=size).open(table.url)
    phone.keys("5 K J 5 2 9 Backspace")
    phone.double_tap(phone.control("Cancel"))
    phone.sees("Bob’s cards", ".prompt")
    phone.tap('[data-seat="1"]')
    for question in ("Adjust", "Move"):
        phone.choose(question)
        phone.double_tap(phone.control("Cancel"))
        phone.is_at("Ann, hole 1")
        expect(phone.find("dialog, .keys")).to_have_count(0)
    phone.saved()
    assert table.state["revision"] == 2


@SIZES
@pytest.mark.long
def test_move_and_its_answer_tapped_twice_act_once(phones, table, size):
    table.play(HOLES[:1])
    phone = phones(size=size).open(f"{table.url}?hole=1&seat=1")
    phone.double_tap(phone.control("Move"))
    phone.sees("Where do these cards belong?", "dialog")
    phone.double_tap(phone.control("Cara"))
    phone.sees("swapped with Cara", ".notice")
    phone.is_at("Hole 2 of 9")
    phone.has_cards("")
    phone.saved()
    assert (table.each("total"), table.state["revision"]) == ([50, 7, 17, 3], 6)


@pytest.mark.long
def test_rematch_tapped_twice_is_one_game_with_no_card_in_it(phone, table, client):
    table.play()
    phone.double_tap(phone.open(f"{table.url}/scorecard").find("[data-again]"))
    phone.is_at("Hole 1 of 9")
    phone.is_on("Ann")
    phone.has_cards("")
    phone.saved()
    assert len(client.get(f"/api{table.group_url}/export.json").json["games"]) == 2
