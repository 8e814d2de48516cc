"""Nothing is scored under a lock that other games share."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from scorekeeper.golf.game import scorecard
from scorekeeper.store import games, writes
from scorekeeper.store.models import db
from tests.servers import PATIENCE
from tests.table import Table
from tests.web.pages import group_page, page

HAND = "5 K J / 5 2 9"
SHORT = {"preset": "classic", "holes": 1}


@pytest.fixture
def two_games(client):
    first = Table.start(client, ["Ann", "Bob"], SHORT).play([(HAND, 4)])
    body = {"players": ["Anne", "Bob"], "rules": SHORT, "group": first.key}
    second = Table(client, client.post("/api/games", json=body).json).play([(HAND, 5)])
    return first, second


@contextmanager
def paused(monkeypatch, owner, name, work):
    """Runs the work until it first calls that function, and lets it end after the block."""
    real, reached, released = getattr(owner, name), threading.Event(), threading.Event()

    def held(*arguments):
        if not reached.is_set():
            reached.set()
            assert released.wait(PATIENCE)
        return real(*arguments)

    monkeypatch.setattr(owner, name, held)
    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(work)
        try:
            assert reached.wait(PATIENCE)
            yield
        finally:
            released.set()
        outcome.result()


def test_no_change_scores_a_hand_inside_its_transaction(app, two_games, monkeypatch):
    first, second = two_games
    writing, scored, score = set(), [], scorecard.score_hand

    def note(connection, _cursor, statement, *_):
        if statement.startswith(("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")):
            writing.add(True)

    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", note)
        event.listen(db.engine, "checkin", lambda *_: writing.clear())
    monkeypatch.setattr(games.recent, "get", lambda *_: None)
    monkeypatch.setattr(
        scorecard, "score_hand", lambda *a: scored.append(any(writing)) or score(*a)
    )
    export = first.client.get(f"/api{first.group_url}/export.json").data

    first.enter("Bob", 6)
    first.do("/rules/adopt", rules="jokers")
    page(first, "/players/2").send(name="Rob", everywhere="y")
    group_page(first, "/merge").send(old="Anne", new="Ann").send()
    assert second.each("name") == ["Ann", "Rob"]
    first.rematch()
    insisting = {"players": ["Cy", "Di"], "group": first.key, "follows": first.uid, "insist": True}
    assert first.client.post("/api/games", json=insisting).status_code == 201
    assert first.client.post("/api/import", data=export).status_code == 201
    assert (True in scored, False in scored) == (False, True)


def test_another_table_is_read_and_saved_while_a_game_is_being_scored(app, table, monkeypatch):
    other = Table.at(app.test_client(), Table.start(app.test_client()).url)
    with paused(monkeypatch, scorecard, "score_hand", lambda: table.enter("Ann", HAND)):
        other.enter("Bob", HAND)
        assert "Bob" in other.read("/history")
    assert (table.each("total")[0], other.each("total")[1]) == (17, 17)


def test_a_change_that_is_overtaken_is_judged_again(app, table, monkeypatch):
    other, answers = Table.at(app.test_client(), table.url), []
    with paused(monkeypatch, writes, "prepare", lambda: answers.append(table.put(1, 1, total=1))):
        other.enter("Ann", 2)
    with paused(monkeypatch, writes, "prepare", lambda: answers.append(table.put(1, 2, total=3))):
        other.enter("Cara", 4)
    assert [answer.status_code for answer in answers] == [409, 200]
    assert (table.each("total"), table.state["revision"]) == ([2, 3, 4, 0], 4)


def test_a_hand_that_a_rename_overtakes_is_kept(app, two_games, monkeypatch):
    first, second = two_games
    other = Table.at(app.test_client(), second.url)
    with paused(monkeypatch, writes, "prepare", lambda: other.enter("Bob", 30)):
        page(first, "/players/2").send(name="Rob", everywhere="y")
    assert [each.each("name")[1] for each in two_games] == ["Rob", "Rob"]
    assert (second.each("total"), second.state["winners"]) == ([17, 30], [1])
    assert "Rob" in group_page(first, "/records")
    assert "Bob" not in group_page(first, "/records")
