"""From choosing a photo to the totals."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import LOOKS, walk
from tests.photo.drawing import HANDS, bare_table, blurred_photo, encoded, photo_of, table_picture
from tests.table import Table

TOTALS = [17, 7, 44, 9]
WITH_A_GAP = ("5 K J / 5 2 -", *HANDS[1:])


def take(phone, data, label="Photo"):
    with phone.page.expect_file_chooser() as chooser:
        phone.choose(label)
    chooser.value.set_files({"name": "table.jpg", "mimeType": "image/jpeg", "buffer": data})


def names_are(phone, names):
    expect(phone.find(".whose bdi")).to_have_text(names.split())


def test_a_clean_photo_takes_one_tap_and_nothing_is_saved_before_it(phone, table):
    phone.open(table.url).keys("9 9")
    take(phone, photo_of())
    expect(phone.find(".seen > b")).to_have_text([*map(str, TOTALS)])
    names_are(phone, "Ann Bob Cara Dave")
    expect(phone.find(".outline")).to_have_count(4)
    assert table.each("total") == [0] * 4
    phone.double_tap(phone.control("Save 4 hands"))
    phone.is_at("Hole 1 is in")
    phone.has_totals(TOTALS)
    phone.saved()
    assert table.each("total") == TOTALS
    phone.choose("Undo")
    phone.has_totals([0] * 4)


@pytest.mark.long
def test_a_large_photo_is_sent_small_and_upright(phone, table):
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = table_picture().resize((4000, 3000)).rotate(90, expand=True)
    take(phone.open(table.url), encoded(stored, exif=exif))
    expect(phone.find(".seen > b")).to_have_text([*map(str, TOTALS)])
    sent = phone.find(".shot image")
    assert [sent.get_attribute(side) for side in ("width", "height")] == ["2400", "1800"]


@pytest.mark.long
def test_a_missing_card_must_be_answered_and_any_other_can_be_replaced(phone, table):
    take(phone.open(table.url), photo_of(*WITH_A_GAP))
    phone.choose("Check 1 card")
    phone.sees("Which card is this?")
    phone.double_tap(phone.find('[data-key="9"]'))
    phone.tap('[data-seat="1"] .cards')
    phone.replace_card(2, "A")
    phone.choose("Save 4 hands")
    phone.has_totals([8, *TOTALS[1:]])


@pytest.mark.long
def test_naming_one_hand_renames_the_rest_and_the_next_photo_follows(phone, table):
    take(phone.open(table.url), photo_of())
    phone.choose("Ann: change the player")
    phone.choose("Cara")
    names_are(phone, "Cara Dave Ann Bob")
    phone.choose("Dave: change the player")
    phone.tap(".tick")
    phone.choose("Ann")
    names_are(phone, "Cara Ann Dave Bob")
    phone.choose("Save 4 hands")
    phone.has_totals([7, 9, 17, 44])
    phone.next_hole()
    take(phone, photo_of())
    names_are(phone, "Cara Ann Dave Bob")


@pytest.mark.long
def test_a_hand_tapped_with_one_wrong_card_is_found_and_can_be_replaced(phone, table):
    phone.open(table.url).keys("5 K J 5 7 9")
    take(phone, photo_of())
    names_are(phone, "Ann Bob Cara Dave")
    phone.choose("Replace it")
    phone.choose("Save 4 hands")
    phone.has_totals(TOTALS)


@pytest.mark.long
def test_back_and_cancel_ask_before_they_drop_corrections(phone, table):
    take(phone.open(table.url), photo_of(*WITH_A_GAP))
    phone.choose("Check 1 card")
    phone.keys("9")
    phone.page.go_back()
    phone.sees("Drop this photo?")
    phone.page.go_back()
    phone.sees("Save 4 hands")
    phone.choose("Cancel")
    phone.choose("Keep checking")
    expect(phone.find(".seen > b")).to_have_text([*map(str, TOTALS)])
    phone.page.go_back()
    phone.choose("Drop it")
    phone.is_on("Ann")
    assert table.each("total") == [0] * 4


@pytest.mark.long
def test_a_hand_that_lands_meanwhile_is_replaced_only_on_request(phone, table):
    take(phone.join(table, "Bob"), photo_of())
    names_are(phone, "Bob Cara Dave Ann")
    table.enter("Cara", 30)
    table.enter("Dave", 31)
    expect(phone.find(".saved")).to_contain_text(["Already in as 30", "Already in as 31"])
    phone.tap('[data-seat="4"] .saved .link')
    phone.choose("Save 3 hands")
    phone.saved()
    assert table.each("total") == [9, 17, 30, 44]


@pytest.mark.parametrize(
    ("draw", "sentence"),
    [
        (bare_table, "No cards were found"),
        (blurred_photo, "too blurred"),
        (lambda: b"Ann,Bob", "cannot open that file"),
    ],
)
@pytest.mark.long
def test_a_photo_of_no_use_gets_a_sentence_and_the_keypad_as_it_was(phone, table, draw, sentence):
    phone.open(table.url).keys("5 K")
    take(phone, draw())
    phone.sees(sentence, ".notice")
    phone.has_cards("5 K")


@pytest.mark.parametrize("lost", ["**/photo", "**/photo.js*"])
@pytest.mark.long
def test_with_no_server_it_says_so_and_works_once_the_server_is_back(phone, table, lost):
    phone.open(table.url).keys("5 K")
    phone.page.route(lost, lambda route: route.abort())
    take(phone, photo_of())
    phone.sees("A photo needs the server", ".notice")
    phone.has_cards("5 K")
    phone.page.unroute(lost)
    take(phone, photo_of())
    names_are(phone, "Ann Bob Cara Dave")


def test_a_double_tap_opens_the_camera_once(phone, table):
    opened = []
    phone.open(table.url).page.on("filechooser", lambda chooser: opened.append(chooser))
    phone.double_tap(phone.control("Photo"))
    assert len(opened) == 1


def test_a_phone_that_is_offline_does_not_open_the_camera(phone, table):
    phone.open(table.url).go_offline()
    phone.choose("Photo")
    phone.sees("A photo needs the server", ".notice")


@pytest.mark.long
def test_the_wait_can_be_cancelled_and_back_closes_the_photo(phone, table):
    phone.open(table.url).keys("5 K")
    held = []
    phone.page.route("**/photo", lambda route: held.append(route))
    with phone.page.expect_request("**/photo"):
        take(phone, photo_of())
    expect(phone.find("progress")).to_be_visible()
    with phone.page.expect_event("requestfailed"):
        phone.choose("Cancel")
    phone.has_cards("5 K")
    held[0].abort()
    phone.page.unroute("**/photo")
    take(phone, photo_of())
    phone.sees("Save 4 hands")
    phone.choose("Scorecard")
    phone.page.go_back()
    phone.tap('[data-seat="1"] .cards')
    phone.page.go_back()
    phone.sees("Save 4 hands")
    phone.page.go_back()
    phone.has_cards("5 K")
    assert table.each("total") == [0] * 4


def test_a_photo_that_no_longer_fits_the_game_is_put_away(phone, table):
    phone.open(table.url)
    take(phone, photo_of())
    phone.sees("Save 4 hands")
    table.do("/rules/adopt", change='{"layout": "2x2"}')
    phone.sees("the photo no longer fits")
    phone.choose("Close")
    expect(phone.find("#stage .card")).to_have_count(4)


def test_a_game_with_a_number_deck_has_no_photo(phone, client):
    phone.open(Table.start(client, rules="play-nine").url).sees("Sit out")
    expect(phone.control("Photo")).to_have_count(0)


@LOOKS
@pytest.mark.long
def test_each_screen_of_a_photo_passes_axe(phones, table, size, scheme):
    table.enter("Dave", 30)
    phone = phones(size=size, color_scheme=scheme).open(table.url)
    walk(
        phone,
        (lambda: take(phone, photo_of(*WITH_A_GAP)), "Check 1 card"),
        ("Bob: change the player", "Whose hand is this?"),
        ("Back", "Already in"),
        ("Check 1 card", "Which card is this?"),
        (lambda: phone.keys("9"), "Save 3 hands"),
        ("Cancel", "Drop this photo?"),
    )
