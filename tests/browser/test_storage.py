"""What a phone keeps: when it cannot, when it should not, and what earlier releases left."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import HOLES
from tests.browser.offline import game_ids, keeps_app, relayed, saved_file, stored, type_cards
from tests.server.tools import eventually
from tests.table import Table

FIXTURES = Path(__file__).parents[1] / "fixtures"
WARNING = "storage is full or blocked"
GONE = "This link no longer works"
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""


def cut_off(phone):
    """Pages still load, but nothing reaches the game."""
    phone.context.route("**/api/**", lambda route: route.abort())


def reconnect(phone):
    phone.context.unroute_all(behavior="wait")
    phone.page.evaluate("dispatchEvent(new Event('pageshow'))")


def imported(client, file, key=None):
    response = client.post(f"/api/import?group={key}" if key else "/api/import", data=file)
    assert response.status_code == 201, response.text
    return Table(client, response.json)


@pytest.mark.long
def test_storage_that_is_nearly_full_warns_while_there_is_room(phone, table):
    phone.open("/health").page.evaluate("localStorage.room = 'x'.repeat(60000)")
    phone.page.evaluate(FILL)
    phone.page.evaluate("delete localStorage.room")
    cut_off(phone)
    phone.open(table.url).sees(WARNING)
    type_cards(phone, HOLES[0][0], "7 8")
    phone.page.reload()
    phone.has_totals([17, 0, 0, 0])
    phone.has_cards("7 8")


@pytest.mark.parametrize("trouble", ["full", "blocked", "fills in play"])
@pytest.mark.long
def test_play_goes_on_with_a_warning_when_nothing_can_be_stored(phone, table, trouble):
    if trouble == "blocked":
        phone.context.add_init_script(BLOCK)
    elif trouble == "full":
        phone.open("/health").page.evaluate(FILL)
    cut_off(phone)
    phone.open(table.url).is_on("Ann")
    if trouble == "fills in play":
        phone.page.evaluate(FILL)
    else:
        phone.sees(WARNING)
    phone.keys(HOLES[0][0])
    type_cards(phone, *HOLES[0][1:])
    phone.has_totals([17, 7, 50, 3])
    phone.sees(WARNING)
    leaving = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert phone.page.evaluate(leaving) is False
    reconnect(phone)
    phone.saved()
    assert table.each("total") == [17, 7, 50, 3]


@pytest.mark.long
def test_a_game_only_on_the_phone_is_saved_as_a_file_and_never_doubled(phone, table, client):
    phone.open(f"{table.play(HOLES).url}/scorecard").saved()
    cut_off(phone)
    phone.tap("[data-again]")
    type_cards(phone, *HOLES[0])
    phone.sees("offline · only on this phone", "#status")
    phone.tap("#status")
    phone.sees("This game is only on this phone", "dialog")
    file = saved_file(phone)
    assert imported(client, file).each("total") == [17, 7, 50, 3]
    rematch = imported(client, file, table.key)
    assert rematch.key == table.key
    phone.next_hole()
    type_cards(phone, HOLES[1][0])
    reconnect(phone)
    phone.saved()
    expect(phone.find("dialog")).to_have_count(0)
    assert sorted(game_ids(table)) == sorted([table.uid, rematch.uid])
    assert rematch.each("total") == [24, 7, 50, 3]


def forget(phone):
    phone.choose("Game")
    phone.unfold().choose("Forget this group on this phone")


def assert_nothing_is_kept(phone):
    """But the group's id, which opens nothing."""
    assert stored(phone) | {"golf:2:forgot": ""} == {"golf:2:opened": "[]", "golf:2:forgot": ""}


def assert_forgotten(phone, table):
    phone.open("/").sees("Golf")
    assert table.key not in phone.page.content()
    assert_nothing_is_kept(phone)


def test_a_group_is_forgotten_and_another_is_not(phone, table, client):
    other = Table.start(client, ("Eve", "Fay"))
    type_cards(phone.open(other.url), "7 8")
    before = phone.page.evaluate("Object.keys(localStorage).sort()")
    type_cards(phone.open(f"{table.url}?me=2"), HOLES[0][0])
    phone.saved()
    forget(phone)
    phone.choose("Forget it")
    phone.page.wait_for_url(f"{phone.root}/")
    phone.sees("Eve")
    assert table.key not in phone.page.content()
    assert sorted(stored(phone)) == sorted([*before, "golf:2:forgot"])
    assert table.uid not in json.dumps(stored(phone))


def test_back_does_not_bring_a_forgotten_group_back_but_its_link_does(phone, table):
    phone.open(table.url).choose("Scorecard")
    forget(phone)
    phone.choose("Forget it")
    phone.page.wait_for_url(f"{phone.root}/")
    phone.page.go_back()
    phone.sees("No game is open on this phone.")
    assert_forgotten(phone, table)
    phone.open(table.url).is_on("Ann")


@pytest.mark.parametrize("by_icon", [False, True])
@pytest.mark.long
def test_a_group_is_forgotten_offline_after_its_unsent_hands_are_named(
    browser, server, table, tmp_path, by_icon
):
    with relayed(browser, tmp_path, server) as (phone, relay):
        keeps_app(phone.open(table.url), server)
        relay.cut()
        if by_icon:
            phone.open(f"/app#{table.group_url}")
        type_cards(phone, *HOLES[0][:2], "7 8")
        phone.sees("offline", "#status")
        forget(phone)
        phone.sees("Only on this phone, and lost with it: 2 hands.", "dialog")
        phone.choose("Forget it")
        phone.sees("No game is open on this phone.")
        assert_nothing_is_kept(phone)
        relay.mend()
        assert_forgotten(phone, table)
    assert table.state["revision"] == 1


def is_told_that_the_link_is_gone(phone):
    phone.sees(GONE)
    type_cards(phone, HOLES[0][1])
    assert phone.page.reload().status == 404
    phone.sees(GONE)
    phone.sees("2 hands on this phone", "#status")
    phone.has_totals([17, 7, 0, 0])


@pytest.mark.long
def test_unsent_hands_go_through_with_a_replaced_link(phone, table, client):
    cut_off(phone)
    type_cards(phone.open(table.url), HOLES[0][0])
    group = client.post(f"{table.group_url}/keys", data={"which": "edit"}).location
    reconnect(phone)
    is_told_that_the_link_is_gone(phone)
    renewed = Table.at(client, f"{group}/{table.uid}")
    phone.open(renewed.url).saved()
    assert renewed.each("total") == [17, 7, 0, 0]
    # An old bookmark works again on a phone that has been given the new link.
    phone.open(table.url).saved()


@pytest.mark.long
def test_unsent_hands_of_an_erased_group_can_be_saved(phone, phones, table, client):
    cut_off(phone)
    type_cards(phone.open(table.url), HOLES[0][0])
    assert client.post(f"{table.group_url}/erase", data={"word": "erase"}).status_code == 303
    reconnect(phone)
    is_told_that_the_link_is_gone(phone)
    phone.choose("What to do")
    assert imported(client, saved_file(phone)).each("total") == [17, 7, 0, 0]
    phones().open(table.url).sees(GONE)


def left_by(version, phone, client):
    """Put back a game, and what a browser held after this was done to it in that format:

    Two holes are in. On the third, Ann's hand conflicted with another phone's and was put off.
    Then, with no server: the other three hands, Cara's knock, "7 8" for Ann and "A 3 4" for Bob on
    the fourth, the phone claimed as Bob's, Dave's first hand cleared, and Ann's and Cara's second
    swapped. Format 1 ends in an open fix, and format 2 with a hand of a new game.
    """
    left = json.loads((FIXTURES / f"browser-{version}.json").read_text(encoding="utf-8"))
    table = imported(client, json.dumps(left["export"]))
    group = client.get(f"/api{table.group_url}/phone").json["group"]["id"]
    text = json.dumps(left["storage"])
    if version == 1:
        for kind in ("outbox", "desk", "me"):
            text = text.replace(f":{kind}:{left['group']}", f":{kind}:{group.split('-')[0]}")
    else:
        text = text.replace(left["group"], group).replace(left["key"], table.key)
    # Only the server's own cookie lists the group.
    phone.open(f"/api{table.group_url}/phone").page.evaluate(
        "all => { for (const name in all) localStorage[name] = JSON.stringify(all[name]) }",
        json.loads(text),
    )
    return table


def assert_all_arrived(table):
    holes = [[hand and hand["score"] for hand in holes[:3]] for holes in table.each("holes")]
    assert holes == [[17, 3, 50], [7, 50, 3], [50, 7, 27], [None, 17, 7]]


def finish_what_was_left(phone, table):
    phone.has_cards("A 3 4")
    expect(phone.find("#players .me bdi")).to_have_text("Bob")
    type_cards(phone, "2 K A")
    expect(phone.find("dialog .mini")).to_have_text(["109876Q", "5KJ529"])
    phone.choose("Use mine")
    phone.tap('#players [data-seat="1"]')
    phone.has_cards("7 8")
    phone.saved()
    assert (table.hand("Ann", 3)["score"], table.hand("Bob", 4)["score"]) == (17, 7)


def test_format_1_carries_over_on_the_games_page(phone, client):
    table = left_by(1, phone, client)
    phone.open(table.url).has_cards("5 K J 5 2 J")
    phone.sees("A hand was not saved.")
    eventually(lambda: table.hand("Ann", 2)["score"] == 3)
    assert_all_arrived(table)
    phone.choose("Save")
    finish_what_was_left(phone, table)
    assert table.hand("Ann")["score"] == -2
    assert [name for name in stored(phone) if name.startswith("golf:1:")] == []


def test_format_1_is_sent_from_the_front_page_alone(phone, client):
    table = left_by(1, phone, client)
    phone.open("/").sees("Only on this phone so far: 1 hand.")
    assert_all_arrived(table)


def test_format_1_is_sent_once_and_kept_while_storage_is_full(phone, client):
    table = left_by(1, phone, client)
    phone.page.evaluate(FILL)
    sent = []
    phone.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    phone.open(table.url).sees("A hand was not saved.")
    phone.choose("Save")
    finish_what_was_left(phone, table)
    # Seven were left, and three have been made since.
    assert len(sent) == 10
    assert "5 K J / 5 2 9" in json.dumps(stored(phone))


def test_format_2_opens(phone, client):
    table = left_by(2, phone, client)
    phone.open("/app").has_totals([0, 17, 0, 0])
    phone.saved()
    assert_all_arrived(table)
    assert len(game_ids(table)) == 2
    finish_what_was_left(phone.open(table.url), table)
