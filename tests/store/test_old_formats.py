"""What an earlier release wrote must always open. Add fixtures for new formats; never edit one."""

import json
import shutil
from pathlib import Path
from typing import get_args

from scorekeeper.golf.game.differences import Edit
from tests.table import Table
from tests.web.pages import group_page, page

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORT = json.loads((FIXTURES / "v1.json").read_bytes())
TOTALS = {"Ann": 46, "Robert": 28, "Zoë": 16, "Dave": 5, "Eve": 39}


def totals(table):
    return dict(zip(table.each("name"), table.each("total"), strict=True))


def assert_is_the_friday_group(client, key):
    first, second, _ = (Table.at(client, f"/g/{key}/{game['id']}") for game in EXPORT["games"])
    assert totals(first) == TOTALS
    assert first.hand("Ann")["working"] == "21 + 10 knock = 31"
    assert first.hand("Eve", 2)["adjustment"] == {"points": -5, "note": "first game"}
    assert (second.hand("Ann")["score"], second.state["finished"]) == (11, False)
    assert all(phrase in group_page(first) for phrase in ("Friday Golf", "Zoë wins on 16"))
    assert "Zoë 1 1" in group_page(first, "/records")
    assert len(group_page(first, "/removed").forms_to("/restore")) == 1
    assert "Before Bob After Robert" in page(first, "/history")
    correction = next(c for c in EXPORT["games"][0]["history"] if c["by"] == "Bob")
    first.do(f"/history/{correction['revision']}/undo")
    assert totals(first) == TOTALS | {"Zoë": 18}


def test_the_fixture_holds_every_kind_of_change():
    changes = [change for game in EXPORT["games"] for change in game["history"]]
    kinds = {kind.model_fields["part"].default for kind in get_args(get_args(Edit)[0])}
    assert {edit["part"] for change in changes for edit in change["edits"]} == kinds
    assert any(change["undoes"] for change in changes)


def test_a_version_1_export_opens(client):
    answer = client.post("/api/import", data=(FIXTURES / "v1.json").read_bytes())
    assert_is_the_friday_group(client, Table(client, answer.json).key)


def test_a_version_1_database_opens(make_app, tmp_path):
    shutil.copy(FIXTURES / "v1.sqlite3", tmp_path / "scorekeeper.sqlite3")
    client = make_app(DATA=tmp_path).test_client()
    assert_is_the_friday_group(client, "e" * 24)
    assert client.get(f"/g/{'w' * 24}").status_code == 200


def test_a_version_1_spreadsheet_opens(client):
    answer = client.post("/api/import", data=(FIXTURES / "v1.csv").read_bytes())
    table = Table(client, answer.json)
    assert (totals(table), table.state["headline"]) == (TOTALS, "Zoë wins on 16")
    assert (table.player("Eve")["first_hole"], table.player("Dave")["last_hole"]) == (2, 2)
