"""A phone that still runs the page of the release before: its requests, and the fields it reads."""

import pytest

from tests.table import Table

NAMES = ["Ann", "Bob", "Cy"]
MINE = "a" * 16


class OldPage:
    """It began a rematch with no server, and entered a 7 for Bob."""

    def __init__(self, table):
        self.table, self.client = table, table.client
        self.rules = table.state["game"]["rules"]

    def start(self, insist=False):
        body = {"players": NAMES, "rules": self.rules, "first_dealer": 2, "teams": []}
        body |= {"follows": self.table.uid, "insist": insist, "group": self.table.key, "id": MINE}
        return self.client.post(
            "/api/games", json=body | {"started_at": "2026-01-01T20:00:00.000Z"}
        )

    def send_hand(self, uid):
        """Whatever game it was given, it goes by the seat number that Bob had in its own."""
        hand = {"cards": None, "total": 7, "adjustment": None}
        command = {
            "playoff": False,
            "kind": "hand",
            "hole": 1,
            "seat": 2,
            "saw": None,
            "hand": hand,
        }
        game = Table.at(self.client, f"{self.table.group_url}/{uid}")
        body = {"command": command, "change_id": "0123456789abcdef", "by": 2}
        return game, self.client.post(f"{game.api}/commands", json=body)

    def saves_bobs_hand_in(self, uid):
        game, answer = self.send_hand(uid)
        return answer.json["game"]["id"] == uid and game.hand("Bob")["score"] == 7

    def onward(self):
        told = self.client.get(f"/api{self.table.group_url}/phone?game={self.table.uid}").json
        return self.table.state["game"]["rematch"], told["latest"]


@pytest.fixture
def page(client):
    return OldPage(Table.start(client, NAMES, {"preset": "classic", "holes": 1}).play([(1, 2, 3)]))


def begun_elsewhere(page, players):
    body = {"players": players, "rules": page.rules, "group": page.table.key, "by_player": True}
    return page.client.post("/api/games", json=body | {"follows": page.table.uid}).json["id"]


def test_it_starts_a_game_and_hears_only_of_its_own_table(page):
    assert (page.start().status_code, page.start().status_code) == (201, 200)
    page.client.post("/api/games", json={"players": ["Dee", "Eve"], "group": page.table.key})
    assert page.saves_bobs_hand_in(MINE)
    assert page.onward() == (MINE, {"id": MINE, "in_play": True})


@pytest.mark.parametrize("players", [NAMES, [*NAMES, "Dee"], ["Bob", "Ann", "Cy"], ["Dee", *NAMES]])
def test_it_is_never_given_a_game_whose_seats_differ(page, players):
    theirs = begun_elsewhere(page, players)
    answer = page.start()
    assert (answer.status_code, answer.json["id"]) == (200 if players == NAMES else 409, theirs)
    # "Go on with mine" sends it again, insisting.
    given = page.start(insist=True).json["id"]
    assert given == (theirs if players == NAMES else MINE)
    assert page.saves_bobs_hand_in(given)


def test_its_hands_for_a_dropped_game_are_held_until_that_is_restored(page):
    page.start()
    page.table.set_length(2)
    game, answer = page.send_hand(MINE)
    assert (answer.status_code, "Restore it" in answer.json["error"]) == (400, True)
    game.do("/restore")
    assert page.saves_bobs_hand_in(MINE)
    assert page.onward()[0] == MINE
