"""The server's side of New game: a group that a phone has made, and the House rules page."""

import json
import re

import pytest

from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.specs import resolve_rules
from tests.table import GAME_G, Table, boot, everything
from tests.web.new_game import first_body, first_game, house_rules, next_game
from tests.web.pages import group_page, visit


def test_a_group_made_on_a_phone_arrives_once_with_the_phones_key_and_id(app, client):
    body = first_body()
    answers = [client.post("/api/games", json=body) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 200]
    assert answers[0].json == answers[1].json
    assert [len(everything(app)[name]) for name in ("groups", "games")] == [1, 1]
    table = Table(app.test_client(), answers[0].json)
    assert table.url == f"/g/{body['group']}/{body['id']}"
    group = boot(table.client.get(table.url))["group"]
    assert (group["id"], group["name"]) == (body["new_group"], "Ann and Bob")
    assert boot(table.client.get(table.watch_url))["group"]["can_edit"] is False


def test_the_same_names_on_another_phone_are_another_group(app, client):
    assert first_game(client).key != first_game(app.test_client()).key


def test_a_new_group_takes_neither_the_id_nor_a_key_of_another(app, client, table):
    theirs = boot(client.get(table.url))["group"]["id"]
    before = everything(app)
    for taken, status in (
        ({"new_group": theirs}, 404),
        ({"group": table.watch_url.split("/")[2]}, 403),
        ({"group": "short"}, 404),
        ({"new_group": "1-1"}, 400),
    ):
        assert client.post("/api/games", json=first_body() | taken).status_code == status
    assert everything(app) == before


def test_a_new_group_cannot_take_a_link_that_was_replaced_or_erased(client):
    played, watched, erased = (Table.start(client) for _ in range(3))
    client.post(f"{played.group_url}/keys", data={"which": "edit"})
    client.post(f"{watched.group_url}/keys", data={"which": "watch"})
    group_page(erased, "/erase").send(word="erase")
    for link in (played.url, watched.watch_url, erased.url, erased.watch_url):
        body = first_body() | {"group": link.split("/")[2]}
        assert (client.post("/api/games", json=body).status_code, client.get(link).status_code) == (
            404,
            404,
        )


def test_a_new_game_in_mid_play_leaves_the_old_one_to_resume(table):
    fresh = next_game(table.play(GAME_G[:4]))
    assert {table.url, fresh.url} <= set(group_page(table).links)
    assert (table.state["hole"], fresh.key) == (5, table.key)


def test_a_groups_new_game_goes_on_from_its_last_game_or_the_one_named(table):
    second = next_game(table)
    assert group_page(table, "/new").path == f"{second.url}/new"
    beside = next_game(table, ["Eve", "Fay"])
    assert group_page(beside, "/new", after=table.uid).path == f"{second.url}/new"


def test_a_group_that_has_only_results_offers_their_players(client):
    table = Table(client, client.post("/api/import", data="Date,Ann,Bob\n2020-01-02,50,60").json)
    told = boot(group_page(table, "/new").response)
    assert (told["choices"]["names"], told["choices"]["follows"]) == (["Ann", "Bob"], table.uid)


def test_the_cached_app_holds_every_preset(client):
    script = client.get(re.search(r'src="([^"]*/en.js)"', client.get("/app").text)[1]).text
    presets = json.loads(script.partition(" = ")[2].removesuffix(";"))["presets"]
    assert [resolve_rules(each["rules"]) for each in presets] == list(PRESETS.values())
    assert all(each["tables"]["summary"] for each in presets)


@pytest.mark.parametrize("place", ["none", "group", "game"])
def test_house_rules_hands_back_what_it_was_given_and_what_was_changed(app, client, table, place):
    under = {"none": "", "group": table.group_url, "game": table.url}[place]
    given = {"preset": "nine-card", "holes": 18, "team_score": "best"}
    before = everything(app)
    kept = {"names": ["<b>Al</b>", "", "李 & 王"], "teams": [0, 1], "started": None}
    form = house_rules(client, given, under, choices=json.dumps(kept))
    for back, change in (
        (form.send(value_K=10), {"values": {"K": 10}}),
        (form.follow("/new?"), {}),
    ):
        assert back.path == (f"{table.url}/new" if under else "/new")
        choices = boot(back.response)["choices"]
        handed_back = choices.pop("houseRules")
        assert choices == kept
        assert resolve_rules(handed_back["rules"]) == resolve_rules(given | change)
        assert handed_back["tables"]["rows"] == 3
    assert everything(app) == before


def test_house_rules_from_a_link_that_is_cut_short_says_so(client):
    for path in ("/new", "/new/rules"):
        refused = visit(client, path, query_string={"rules": '{"preset":"cl'})
        assert (refused.status, "cut short" in refused) == (400, True)
    assert visit(client, "/new", query_string={"choices": '{"names":["An'}).status == 400
