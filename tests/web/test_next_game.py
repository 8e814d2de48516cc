"""Games that phones start by themselves, and how a table comes to share one."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.table import Table, everything
from tests.web.pages import group_page

NAMES = ["Ann", "Bob"]
SHORT = {"preset": "classic", "holes": 2}
HOLES = [(1, 2), (3, 4)]
OURS, THEIRS = "a" * 16, "b" * 16
EVENING = datetime(2025, 6, 1, 20, tzinfo=UTC)


@pytest.fixture
def table(client):
    return Table.start(client, NAMES, SHORT).play(HOLES)


def start(table, uid, minutes=0, **changes):
    body = {"players": NAMES, "rules": SHORT, "group": table.key, "id": uid, "follows": table.uid}
    body["started_at"] = (EVENING + timedelta(minutes=minutes)).isoformat()
    return table.client.post("/api/games", json=body | changes)


def started(table, uid, **changes):
    answer = start(table, uid, **changes)
    assert (answer.status_code, answer.json["id"]) == (201, uid)
    return Table(table.client, answer.json)


def test_a_game_keeps_the_id_the_time_and_the_dealer_that_its_phone_gave_it(table):
    revision = table.state["revision"]
    game = started(table, OURS, started_at="2025-06-01T22:00:00+02:00", first_dealer=2)
    assert (game.key, game.uid, game.state["dealer"]) == (table.key, OURS, 2)
    assert datetime.fromisoformat(game.state["game"]["started_at"]) == EVENING
    assert (table.state["rematch"], table.state["revision"]) == (OURS, revision + 1)


@pytest.mark.parametrize("changes", [{}, {"follows": None}, {"insist": True}])
def test_a_start_sent_twice_makes_one_game(app, table, changes):
    first = start(table, OURS, **changes)
    Table(table.client, first.json).play(HOLES).do("/players/1", name="Al", start=0, first_hole=1)
    before = everything(app)
    second = start(table, OURS, **changes)
    assert (first.status_code, second.status_code) == (201, 200)
    assert (second.json, everything(app)) == (first.json, before)


def test_an_id_and_a_game_to_follow_mean_nothing_in_another_group(client, table):
    other = Table.start(client)
    assert started(other, table.uid, follows=None).each("total") == [0, 0]
    third = Table.start(client)
    started(third, OURS, follows=table.uid)
    assert (table.state["rematch"], table.each("total")) == (None, [4, 6])


def test_a_start_that_is_refused_changes_nothing(app, table):
    before = everything(app)
    for changes, status, phrase in [
        ({"group": table.watch_url.split("/")[2]}, 403, "for watching"),
        ({"group": "a" * 24}, 404, "opens nothing"),
        ({"group": ""}, 404, "opens nothing"),
        ({"id": "A" * 16}, 400, "“id”"),
        ({"id": f"{OURS}\n"}, 400, "“id”"),
        ({"follows": "7"}, 400, "“follows”"),
        ({"started_at": "2025-06-01T20:00:00"}, 400, "“started_at”"),
        ({"started_at": "0001-01-01T00:00:00+23:59"}, 400, "“started_at”"),
        ({"started_at": "9999-12-31T23:59:59-23:59"}, 400, "“started_at”"),
        ({"first_dealer": 3}, 400, "no seat 3"),
        ({"insist": "yes"}, 400, "true or false"),
    ]:
        answer = start(table, OURS, **changes)
        assert (answer.status_code, phrase in answer.json["error"]) == (status, True), changes
    assert everything(app) == before


@pytest.mark.parametrize("insist", [False, True])
@pytest.mark.parametrize("minutes", [-29, 0, 29])
def test_the_same_rematch_from_two_phones_is_one_game(app, table, minutes, insist):
    started(table, OURS).play(HOLES[:1]).do("/players/new", name="Eve")
    before = everything(app)
    answer = start(table, THEIRS, minutes, players=["ann", "BOB"], insist=insist)
    assert (answer.status_code, answer.json["id"], everything(app)) == (200, OURS, before)


def test_a_phones_rematch_joins_one_begun_from_the_front_page_and_the_reverse(table):
    second = table.rematch()
    assert start(table, OURS, started_at=None).json["id"] == second.uid
    started(second, THEIRS)
    assert second.rematch().uid == THEIRS


@pytest.mark.parametrize(
    "changes",
    [
        {"players": ["Bob", "Ann", "Cara"]},
        {"players": ["Ann", "Bob"]},
        {"players": ["Ann", "Bob", "Cara", "Dave"]},
        {"rules": "jokers"},
    ],
)
def test_a_different_next_game_is_told_of_the_first(app, table, changes):
    three = {"players": [*NAMES, "Cara"]}
    started(table, OURS, **three)
    before = everything(app)
    answer = start(table, THEIRS, **three | changes)
    assert (answer.status_code, answer.json["id"], everything(app)) == (409, OURS, before)
    assert "different game" in answer.json["error"]


def test_a_phone_that_insists_has_its_game_offered_to_the_phones_of_both(table):
    first = started(table, OURS)
    second = started(table, THEIRS, rules="jokers", insist=True)
    assert [game.state["rematch"] for game in (table, first, second)] == [THEIRS, THEIRS, None]


def test_a_finished_next_game_is_joined_unless_the_phone_insists(table):
    first = started(table, OURS).play(HOLES)
    assert start(table, THEIRS).json["id"] == OURS
    started(table, THEIRS, insist=True)
    assert (table.state["rematch"], first.state["rematch"]) == (OURS, None)


def test_a_removed_next_game_makes_way(table):
    started(table, OURS).do("/remove")
    started(table, THEIRS)
    assert table.state["rematch"] == THEIRS


@pytest.mark.parametrize(("minutes", "rules"), [(30, SHORT), (-30, SHORT), (10_000, "jokers")])
def test_a_next_game_from_another_sitting_is_left_alone(table, minutes, rules):
    first = started(table, OURS)
    started(table, THEIRS, minutes=minutes, rules=rules)
    assert (table.state["rematch"], first.state["rematch"]) == (OURS, None)


def by_form(table, **query):
    return Table.at(table.client, group_page(table, "/new", **query).send(preset="jokers").path)


def test_the_form_offers_its_game_to_the_phones_of_a_finished_one(table):
    assert by_form(table).uid == table.state["rematch"]


def test_the_form_leaves_a_game_in_play_alone_unless_it_was_opened_from_there(client):
    left, named = (Table.start(client, NAMES, SHORT).play(HOLES[:1]) for _ in range(2))
    by_form(left)
    assert left.state["rematch"] is None
    assert by_form(named, after=named.uid).uid == named.state["rematch"]


def test_play_that_resumes_in_an_unfinished_game_drops_its_link(client):
    table = Table.start(client, NAMES, SHORT).play(HOLES[:1])
    started(table, OURS)
    assert table.knock(1, 1).json["rematch"] == OURS
    assert table.put(2, 1, total=3).json["rematch"] is None
    assert client.get(table.watch_api).json["game"]["rematch"] is None
    assert table.rematch().uid != OURS


def test_mending_a_finished_game_keeps_its_link(table):
    started(table, OURS)
    table.enter("Ann", 9)
    table.client.delete(f"{table.api}/holes/1/seats/2?version=1")
    table.enter("Bob", 7)
    assert (table.state["rematch"], table.rematch().uid) == (OURS, OURS)


def test_a_last_hand_that_arrives_after_the_next_game_keeps_the_link(client):
    table = Table.start(client, NAMES, SHORT).play([(1, 2), (3,)])
    started(table, OURS)
    assert table.put(2, 2, total=4).json["rematch"] == OURS
