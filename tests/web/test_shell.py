"""The page that the phone draws on, and what lets it open with no server."""

import json
import re

from scorekeeper.store.errors import UnavailableError
from tests.table import boot, words

SHELL = 'app.js"></script>'
TABS = ("", "/scorecard", "/game", "/new")


def test_each_tab_is_the_shell_with_the_game_and_the_link_that_opened_it(client, table):
    table.enter("Ann", "5 K J / 5 2 9")
    for url, can_edit in ((table.url, True), (table.watch_url, False)):
        for tab in TABS:
            answer = client.get(url + tab)
            group, game = boot(answer)["group"], boot(answer)["game"]
            assert (group["key"], group["can_edit"]) == (url.split("/")[2], can_edit)
            assert game == table.state["game"]
            assert answer.headers["Cache-Control"] == "private, no-cache"


def test_what_a_browser_keeps_holds_no_key_and_does_not_depend_on_cookies(app, client, table):
    group = boot(client.get(table.url))["group"]["id"]
    table.claim(1)
    table.do("/remove")
    client.set_cookie("forget", group)
    files = client.get("/app").text
    for url in ("/app", "/worker.js", *re.findall(r'"(/static/[^"]+)"', files)):
        known, stranger = client.get(url), app.test_client().get(url)
        assert (known.status_code, known.data) == (200, stranger.data), url
        assert table.key.encode() not in known.data
        assert ("Cookie" in known.vary, "Set-Cookie" in known.headers) == (False, False), url
        assert ("immutable" in known.headers["Cache-Control"]) == (url != "/worker.js")
    assert boot(client.get("/app")) == {}


def test_a_link_that_opens_nothing_still_gets_the_shell(client, table):
    for url in (f"/g/{'a' * 24}/{table.uid}", f"{table.group_url}/{'a' * 16}"):
        for tab in TABS:
            answer = client.get(url + tab)
            assert (answer.status_code, boot(answer)) == (404, {})
            assert ("opens nothing" in words(answer), SHELL in answer.text) == (True, True)
            assert "no-cache" in answer.headers["Cache-Control"]
        assert SHELL not in client.get(f"{url}/history").text


def test_the_shell_comes_even_when_the_database_is_away(client, table, monkeypatch):
    def away(*_):
        raise UnavailableError("away")

    group = boot(client.get(table.url))["group"]["id"]
    monkeypatch.setattr("scorekeeper.store.groups.querying", away)
    answer = client.get(table.url)
    assert (answer.status_code, boot(answer), answer.headers["Retry-After"]) == (503, {}, "2")
    assert ("Try again" in words(answer), SHELL in answer.text) == (True, True)
    client.set_cookie("forget", group)
    assert [client.get(url).status_code for url in ("/app", "/worker.js", "/")] == [200, 200, 503]
    assert client.get_cookie("forget")


def test_the_worker_names_the_release_and_the_files_that_the_shell_needs(client, table):
    worker, shell = client.get("/worker.js"), client.get("/app")
    release = json.loads(re.match(r"const RELEASE = (.*);\n", worker.text)[1])
    assert (worker.mimetype, "addEventListener" in worker.text) == ("text/javascript", True)
    assert release == client.get(f"/api{table.group_url}/phone").json["release"]
    assert release["version"] == shell.headers["Golf-Release"]
    needed = set(re.findall(r'(?:src|href)="(/static/[^"]+\.(?:js|css|svg))"', shell.text))
    assert set(release["files"]) == needed
    assert all(release["version"] in file for file in needed)


def test_a_file_asked_for_by_another_release_is_not_kept(client):
    assert client.get("/static/0/app.js").headers["Cache-Control"] == "no-cache"
