import sys

from playwright.sync_api import expect

from tests.browser.hands import HOLES, TOTALS
from tests.table import GAME_G, PLAYERS, Table


def join(phone, table, name):
    phone.open(f"{table.url}?invite=1").choose(name)
    return phone


def test_four_phones_enter_their_own_hands_while_a_fifth_watches(phones, table):
    players = [join(phones(), table, name) for name in PLAYERS]
    watcher = phones(size=(1280, 720)).open(table.watch_url)
    for phone in players:
        phone.taps = 0
    for hole, hands in enumerate(HOLES, 1):
        # Card by card round the table, so that saves arrive during other people's hands.
        turns = [
            [(p, c) for c in h.split() if c != "/"] for p, h in zip(players, hands, strict=True)
        ]
        for phone, card in [*turns[0][:3], *turns[1], *turns[2][:5], *turns[3]]:
            phone.keys(card)
        for phone, card in [*turns[0][3:], *turns[2][5:]]:
            phone.keys(card)
        for phone in players:
            phone.sees("That was the last hole" if hole == 9 else f"deals hole {hole + 1}")
            if hole == 9:
                phone.has_totals(TOTALS)
                assert phone.loads == 1
            phone.next_hole()
    watcher.sees("Dave wins on 157")
    assert watcher.loads == 1
    for phone in players:
        assert phone.taps <= 9 * 7
        expect(phone.find(".scores")).to_have_text(watcher.find(".scores").text_content())
    assert "by Cara" in table.read("/holes/4/seats/3")


def test_a_claimed_phone_stops_after_its_hand_and_can_enter_for_others(phone, table):
    join(phone, table, "Bob").is_on("Bob")
    phone.keys("5 K J 5 2 9")
    phone.sees("Waiting for Ann, Cara, Dave.")
    table.enter("Cara", 4)
    phone.sees("Waiting for Ann, Dave.")
    phone.tap('[data-seat="4"]')
    phone.keys("A 3 4 2 K A")
    phone.has_totals([0, 17, 4, 7])
    phone.choose("Enter everyone’s hands here")
    phone.is_on("Ann")


def test_another_phones_save_moves_no_cursor(phone, table):
    phone.open(table.url)
    table.enter("Ann", 4)
    phone.sees("Already in: Ann’s cards")
    phone.tap('[data-seat="2"]')
    phone.keys("5 K J")
    table.enter("Cara", 9)
    phone.has_totals([4, 0, 9, 0])
    phone.has_cards("5 K J")
    phone.is_on("Bob")


def conflict(phone, table):
    phone.open(table.url).keys("5 K J 5 2")
    table.enter("Ann", "A 3 4 / 2 K A")
    phone.keys("9")
    expect(phone.find("dialog .grid")).to_have_text(["A342KA", "5KJ529"])


def test_in_a_conflict_theirs_can_be_kept(phone, table):
    conflict(phone, table)
    phone.choose("Keep theirs")
    phone.saved()
    assert table.hand("Ann")["score"] == 7


def test_in_a_conflict_mine_can_be_used(phone, table):
    conflict(phone, table)
    phone.choose("Use mine")
    phone.has_totals([17, 0, 0, 0])


def test_in_a_conflict_mine_can_be_for_the_next_hole(phone, table):
    conflict(phone, table)
    phone.choose("Mine is for the next hole")
    phone.has_totals([24, 0, 0, 0])
    assert table.hand("Ann", 2)["score"] == 17


def test_a_conflict_that_is_put_off_comes_back_after_a_reload(phone, table):
    conflict(phone, table)
    phone.page.keyboard.press("Escape")
    phone.sees("A hand was not saved.")
    phone.page.reload()
    phone.choose("Mine is someone else’s")
    phone.choose("Cara")
    phone.has_totals([7, 0, 17, 0])


def test_a_player_who_missed_a_hole_is_asked_which_the_cards_are_for(phone, table):
    join(phone, table, "Bob")
    for name in ("Ann", "Cara", "Dave"):
        table.enter(name, 5)
    phone.has_totals([5, 0, 5, 5])
    expect(phone.find("dialog")).to_be_hidden()
    table.enter("Ann", 5, hole=2)
    phone.choose("Hole 1")
    phone.keys("5 K J 5 2 9")
    phone.sees("Hole 2 of 9")
    phone.is_on("Bob")
    phone.saved()
    assert table.hand("Bob")["score"] == 17


def test_a_latecomer_joins_from_the_invite(phone, table):
    table.play(GAME_G[:3])
    join(phone, table, "I’m new")
    phone.page.get_by_label("Name").fill("Eve")
    phone.choose("Join the game")
    phone.is_on("Eve")
    phone.has_totals([25, 12, 37, 42, 42])


def test_a_phone_that_slept_catches_up_when_it_wakes(phone, table):
    def set_hidden(hidden):
        phone.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
              document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
            }""",
            hidden,
        )

    phone.open(table.url)
    set_hidden(True)
    table.play(GAME_G[:3])
    phone.page.wait_for_timeout(300)
    phone.has_totals([0, 0, 0, 0])
    set_hidden(False)
    phone.has_totals([25, 12, 37, 42])
    phone.sees("Dave deals hole 4.")


def test_the_other_phones_follow_a_rematch_and_keep_their_players(phones, table):
    bob = join(phones(), table, "Bob")
    table.play()
    bob.sees("That was the last hole")
    watcher = phones().open(table.watch_url)
    ann = phones().open(f"{table.url}/scorecard")
    ann.choose("Rematch")
    ann.sees("Bob deals")
    bob.sees("Hole 1 of 9")
    bob.is_on("Bob")
    watcher.sees("Bob deals hole 1")
    assert bob.page.url == ann.page.url != watcher.page.url


def test_a_phone_is_told_that_the_game_was_ended_early(phone, table):
    table.play(GAME_G[:2])
    phone.open(table.url)
    table.do("/end")
    phone.sees("The game ended after hole 2.")


def test_the_back_nine_goes_straight_to_hole_ten(phone, table):
    table.play()
    phone.open(table.url).next_hole()
    phone.choose("Play the back nine")
    phone.sees("Hole 10 of 18")
    phone.is_on("Ann")


def test_a_wsgi_server_without_streams_is_polled(phones, serve):
    script = (
        "import sys; from werkzeug.serving import make_server; from scorekeeper import create_app;"
        "server = make_server('127.0.0.1', 0, create_app({'DATA': '.'}), threaded=True);"
        "print(f':{server.port}', flush=True); server.serve_forever()"
    )
    server = serve(command=(sys.executable, "-c", script))
    table = Table.start(server.client())
    phone = phones(port=server.port).open(table.url)
    with phone.page.expect_response(lambda response: response.status == 304):
        pass
    table.enter("Bob", 9)
    phone.has_totals([0, 9, 0, 0])
