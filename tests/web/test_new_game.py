"""Starting a game from the form."""

from io import BytesIO

import pytest

from tests.table import GAME_G, Table, boot, everything
from tests.web.pages import Page, group_page, visit

NAMES = ["Ann", "Bob"]
FOUR = ["Ann", "", "Bob", "Cy", "Dee"]


def test_start_opens_card_entry_and_skips_blank_rows(client):
    entry = visit(client, "/new").send(players=["Ann", " ", "Bob", ""], preset="jokers")
    table = Table.at(client, entry.path)
    assert (entry.path, boot(entry.response)["game"]["id"]) == (table.url, table.uid)
    assert (table.each("name"), table.state["rules"]["values"]["X"]) == (NAMES, -2)
    assert "Ann and Bob" in group_page(table)


def test_a_duplicate_name_is_named_and_what_was_typed_is_kept(app, client):
    refused = visit(client, "/new").send(players=["Ann", "", " ann "], preset="jokers")
    assert (refused.status, everything(app)["groups"]) == (400, [])
    assert "both called Ann" in refused
    assert refused.form().sent["players"][:3] == ["Ann", "", " ann "]
    table = Table.at(client, refused.send(players=NAMES).path)
    assert table.state["rules"]["values"]["X"] == -2


def test_start_twice_or_after_back_and_reload_makes_one_game(app, client):
    form = visit(client, "/new")
    first = form.send(players=NAMES).path
    assert form.send(players=NAMES).path == first
    assert visit(client, "/new").send(players=NAMES).path == first
    assert len(everything(app)["games"]) == 1
    another = group_page(Table.at(client, first), "/new")
    assert another.send().path == another.send().path != first
    assert len(everything(app)["games"]) == 2


def test_the_same_names_on_another_phone_are_another_group(app, client):
    ours = visit(client, "/new").send(players=NAMES).path
    theirs = visit(app.test_client(), "/new").send(players=NAMES).path
    assert Table.at(client, ours).key != Table.at(client, theirs).key


def test_a_new_game_in_mid_play_leaves_the_old_one_to_resume(table):
    table.play(GAME_G[:4])
    form = group_page(table, "/new")
    fresh = Table.at(table.client, form.send().path)
    fresh.enter("Ann", 3)
    assert form.send().path != fresh.url
    assert {table.url, fresh.url} <= set(group_page(table).links)
    assert (table.state["hole"], fresh.key) == (5, table.key)


def test_a_new_game_offers_the_last_players_and_everyone_known(table):
    group_page(table, "/new").send(players=["Eve", "ann"])
    form = group_page(table, "/new")
    assert [name for name in form.form().sent["players"] if name] == ["Eve", "Ann"]
    chips = [chip for _, chip in form.tags if "data-name" in chip and "hidden" not in chip]
    assert [chip["data-name"] for chip in chips] == ["Bob", "Cara", "Dave"]


def test_a_form_from_another_site_starts_nothing_but_keeps_what_was_typed(app, client):
    stale = visit(app.test_client(), "/new").form().sent | {"players": NAMES, "value_K": "10"}
    for token in (stale["csrf_token"], [], ["é"]):
        refused = Page(client, client.post("/new", data=stale | {"csrf_token": token}))
        assert (refused.status, everything(app)["groups"]) == (400, [])
    table = Table.at(client, refused.send().path)
    assert (table.each("name"), table.state["rules"]["values"]["K"]) == (NAMES, 10)


def test_the_form_does_not_expire(client, monkeypatch):
    form = visit(client, "/new")
    with monkeypatch.context() as later:
        now = client.application.session_interface.get_signing_serializer(client.application)
        two_days_on = now.make_signer().get_timestamp() + 2 * 86_400
        later.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: two_days_on)
        assert Table.at(client, form.send(players=NAMES).path).each("name") == NAMES


def test_a_file_in_place_of_a_name_is_no_name(client):
    sent = visit(client, "/new").form().sent | {"players": [(BytesIO(b"Ann"), "ann"), "Bob"]}
    assert "2 to 12 players, not 1" in Page(client, client.post("/new", data=sent))


def teams_of(table):
    return sorted(team["seats"] for team in table.state["teams"])


def test_partners_sit_opposite_unless_chosen_and_the_next_game_remembers_them(client):
    form = visit(client, "/new")
    opposite = Table.at(client, form.send(players=FOUR, team_size=2).path)
    assert teams_of(opposite) == [[1, 3], [2, 4]]
    chosen = form.send(players=FOUR, team_size=2, team=list("BABAA"), team_score="best")
    again = Table.at(client, group_page(Table.at(client, chosen.path), "/new").send().path)
    assert (teams_of(again), again.state["rules"]["team_score"]) == ([[1, 2], [3, 4]], "best")


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ({"team_size": "3"}, "4 players cannot make"),
        ({"team_size": "4"}, "4 players cannot make"),
        ({"team_size": "2", "team": list("AAAAB")}, "team A has 3"),
    ],
)
def test_teams_that_make_no_sense_get_a_sentence_and_are_kept(app, client, choice, reason):
    refused = visit(client, "/new").send(players=FOUR, **choice)
    assert (refused.status, everything(app)["games"]) == (400, [])
    assert reason in refused
    assert refused.value("team_size") == choice["team_size"]
    assert refused.form().sent["team"][:5] == choice.get("team", [""] * 5)
