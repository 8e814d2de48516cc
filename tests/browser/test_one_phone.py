from playwright.sync_api import expect

from tests.browser.hands import HOLES, SCORES, TOTALS
from tests.table import GAME_G, PLAYERS, Table


def fill_names(phone, names=PLAYERS):
    for index, name in enumerate(names):
        phone.find("[name=players]").nth(index).fill(name)
    phone.page.wait_for_load_state()


def test_four_players_play_nine_holes_in_225_taps(phone, client):
    phone.open("/").choose("New game")
    fill_names(phone)
    phone.choose("Start")
    phone.sees("Hole 1 of 9")
    assert phone.page.evaluate("isSecureContext") is False
    table = Table.at(client, phone.page.url.removeprefix(phone.root))
    phone.taps = 0
    for hands in HOLES:
        for hand in hands:
            phone.keys(hand)
        phone.next_hole()
    phone.sees("Dave wins on 157")
    phone.has_totals(TOTALS)
    assert phone.taps <= 225
    assert [[hand["score"] for hand in holes] for holes in table.each("holes")] == SCORES


def test_the_score_stays_up_until_the_next_key(phone, table):
    phone.open(table.url).keys("5 K J 5 2 9")
    phone.sees("Ann scores 17")
    expect(phone.find("#stage .sum")).to_have_text(["pair 0", "−2", "19"])
    phone.is_on("Bob")
    phone.keys("7")
    phone.has_cards("7")


def test_half_a_hand_survives_rotation_and_a_reload(phone, table):
    phone.open(table.url).keys("5 K J 5")
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.page.reload()
    phone.has_cards("5 K J 5")
    phone.keys("2 9")
    phone.sees("Ann scores 17")


def test_a_key_tapped_twice_quickly_is_two_cards(phone, table):
    box = phone.open(table.url).find('[data-key="5"]').bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        phone.page.wait_for_timeout(80)
    phone.has_cards("5 5")


def test_a_typed_total_takes_its_minus_before_or_after(phone, table):
    phone.open(table.url).choose("Type a total")
    phone.keys("5 4 Enter - 4 Enter 4 - Enter 0 Enter")
    phone.has_totals([54, -4, -4, 0])
    phone.saved()
    assert table.state["hole"] == 2


def test_a_zero_is_played_and_a_missing_hand_keeps_the_hole_open(phone, table):
    phone.open(table.url).keys("5 7 K 5 7 K  A 2 3 4 6 8  9 9 9 J J J")
    phone.sees("✓ 0", '[data-seat="1"]')
    phone.is_on("Dave")
    phone.saved()
    phone.choose("Scorecard")
    phone.sees("Hole 1: waiting for Dave")


def test_a_finished_hole_takes_no_card_wherever_a_stray_tap_lands(phone, table):
    phone.open(table.url).keys(" ".join(HOLES[0][:3]))
    boxes = [key.bounding_box() for key in phone.find(".keys button").all()]
    phone.keys(HOLES[0][3])
    for box in boxes:
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 3)
    phone.sees("Bob deals hole 2.")
    phone.sees("Hole 1 of 9")
    phone.saved()
    assert table.state["revision"] == 5


def test_a_player_can_be_entered_out_of_turn(phone, table):
    phone.open(table.url).keys("A 2")
    phone.tap('[data-seat="3"]')
    phone.keys("5 K J 5 2 9")
    phone.is_on("Dave")
    phone.tap('[data-seat="1"]')
    phone.has_cards("A 2")
    phone.has_totals([0, 0, 17, 0])


def test_backspace_steps_into_a_saved_hand_which_changes_only_once_whole(phone, table):
    phone.open(table.url).keys("5 K J 5 2 9 Backspace Backspace")
    phone.is_on("Ann")
    phone.has_cards("5 K J 5")
    phone.saved()
    assert table.hand("Ann")["score"] == 17
    phone.keys("2 J")
    phone.has_totals([-2, 0, 0, 0])
    phone.is_on("Bob")


def test_hands_that_backspace_passed_through_are_entered_again_in_turn(phone, table):
    phone.open(table.url).keys("5 K J 5 2 2  9 A 3 4 2 K" + " Backspace" * 7)
    phone.keys("9")
    phone.is_on("Bob")
    phone.keys("A 3 4 2 K A")
    phone.has_totals([17, 7, 0, 0])
    phone.is_on("Cara")


def test_tapping_a_card_and_a_key_replaces_it(phone, table):
    phone.open(table.url).keys("5 K J 5 2 9")
    phone.tap('[data-slot="2"]')
    phone.keys("9")
    phone.sees("Ann scores −2")
    phone.is_on("Bob")


def test_the_keyboard_types_cards(phone, table):
    phone.open(table.url).page.keyboard.type("10kt1q5")
    phone.sees("Ann scores 36")
    assert table.hand("Ann")["cards"] == "10 K 10 / A Q 5"


def test_the_keyboard_types_number_cards(phone, client):
    table = Table.start(client, rules="play-nine")
    phone.open(table.url).page.keyboard.type("-5 12 1 0 -5 11 3 4")
    phone.sees("Ann scores 21")


def test_one_card_of_an_earlier_hole_is_fixed_in_five_taps(phone, table):
    table.play(HOLES[:4])
    phone.open(table.url).keys("7 8")
    phone.choose("Scorecard")
    phone.taps = 0
    phone.choose("Ann, hole 1: 17")
    phone.choose("Fix this hand")
    phone.sees("Fixing Ann, hole 1")
    phone.tap('[data-slot="5"]')
    phone.keys("J")
    phone.sees("These cards score −2")
    phone.choose("Done")
    assert phone.taps <= 5
    phone.sees("17 → −2")
    phone.sees("Hole 5 of 9")
    phone.has_cards("7 8")
    phone.choose("Undo")
    phone.has_totals([77] * 4)


def test_fixing_a_total_leaves_entry_where_it_was(phone, table):
    table.play(GAME_G[:4])
    phone.open(f"{table.url}/holes/2/seats/2").choose("Fix this hand")
    phone.keys("1 0 Enter")
    phone.sees("12 → 10")
    phone.has_totals([38, 16, 56, 45])
    phone.sees("Hole 5 of 9")


def test_a_fix_after_the_end_says_that_the_winner_changed(phone, table):
    table.play()
    phone.open(f"{table.url}/holes/2/seats/2").choose("Fix this hand")
    phone.keys("1 0 Enter")
    phone.sees("The winner changed: Bob wins on 73.")


def test_a_hand_is_cleared_and_entered_again(phone, table):
    table.play(HOLES[:2])
    phone.open(f"{table.url}/holes/1/seats/2").choose("Fix this hand")
    phone.choose("More")
    phone.choose("Clear this hand")
    phone.sees("7 → cleared")
    assert table.hand("Bob") is None
    phone.keys("A")
    phone.choose("Enter it")
    phone.keys("K K K K K A")
    phone.sees("Hole 3 of 9")
    phone.has_totals([24, 51, 53, 20])


def test_someone_elses_cards_are_swapped(phone, table):
    table.play(HOLES[:1])
    phone.open(f"{table.url}/holes/1/seats/1").choose("Fix this hand")
    phone.tap('[data-slot="5"]')
    phone.keys("J")
    phone.choose("More")
    phone.choose("These are someone else’s cards")
    phone.choose("Cara")
    phone.has_totals([50, 7, -2, 3])
    phone.sees("swapped with Cara")
    phone.choose("Undo")
    phone.has_totals([-2, 7, 50, 3])


def test_a_hand_moves_to_the_hole_that_it_belongs_to(phone, table):
    phone.open(table.url).keys("5 K J 5 2 9")
    phone.choose("Adjust")
    phone.choose("Wrong hole")
    phone.choose("Hole 2")
    phone.sees("swapped with Ann, hole 2")
    assert (table.hand("Ann"), table.hand("Ann", 2)["score"]) == (None, 17)


def test_cards_begun_under_the_wrong_name_can_be_handed_over(phone, table):
    phone.open(table.url).keys("5 K J")
    phone.tap('[data-seat="3"]')
    phone.choose("It’s Cara’s")
    phone.keys("5 2 9")
    phone.has_totals([0, 0, 17, 0])
    phone.tap('[data-seat="1"]')
    phone.has_cards("")


def test_back_after_a_fix_shows_the_fixed_hand(phone, table):
    table.play(HOLES[:1])
    phone.open(f"{table.url}/holes/1/seats/1").choose("Fix card 6, nine")
    phone.keys("J")
    phone.choose("Done")
    phone.sees("17 → −2")
    phone.page.go_back()
    phone.sees("−2", ".total")


def test_leaving_a_fix_untouched_cancels_it(phone, table):
    table.play(HOLES[:1])
    phone.open(f"{table.url}/holes/1/seats/1").choose("Fix this hand")
    phone.keys("7")
    phone.sees("Tap a card, then its key")
    phone.page.go_back()
    phone.sees("Ann, hole 1", "h1")
    phone.open(table.url).sees("Hole 2 of 9")


def test_start_twice_then_back_reload_and_start_again_is_one_game(phone):
    fill_names(phone.open("/new"))
    phone.find("form").evaluate(
        "form => fetch('', {method: 'POST', body: new FormData(form)}) && form.requestSubmit()"
    )
    phone.is_on("Ann")
    first = phone.page.url
    phone.page.go_back()
    phone.page.reload()
    fill_names(phone)
    phone.choose("Start")
    phone.sees("Hole 1 of 9")
    assert phone.page.url == first
    expect(phone.open("/").find(".panel")).to_have_count(1)


def test_a_new_game_at_hole_five_leaves_the_old_one_to_resume(phone, table):
    table.play(GAME_G[:4])
    phone.open(table.url).choose("Game")
    phone.tap("text=New game")
    phone.choose("Cara")
    phone.choose("Start")
    expect(phone.find("#players bdi")).to_have_text(["Ann", "Bob", "Dave"])
    phone.open(table.group_url).tap("text=In play: hole 5 of 9")
    phone.has_totals([38, 18, 56, 45])
