import os
import signal
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.server.tools import complaints, hears, with_setting
from tests.servers import PATIENCE
from tests.table import Table


def test_a_stream_gives_the_revision_on_connecting_and_after_each_change(server, table):
    table.enter("Ann", 5)
    changes = (
        lambda: table.enter("Bob", "5 K J / 5 2 9"),
        lambda: table.enter("Ann", 6),
        lambda: table.knock(1, 2),
        lambda: table.client.delete(f"{table.api}/holes/1/seats/2?version=1"),
        table.rematch,
    )
    with server.stream(table.api) as player, server.stream(table.watch_api) as watcher:
        assert player.response.getheader("Content-Type") == "text/event-stream"
        assert player.next() == watcher.next() == 2
        for revision, change in enumerate(changes, 3):
            change()
            assert player.next() == watcher.next() == table.state["revision"] == revision


def test_a_stream_hears_only_its_own_game(server, table):
    with server.stream(table.api) as stream:
        assert stream.next() == 1
        Table.start(server.client()).play([(1, 2, 3, 4)])
        table.enter("Ann", 5)
        assert stream.next() == 2


def test_a_wrong_key_or_another_groups_game_gets_no_stream(server, table):
    other = Table.start(server.client())
    for api in (table.api.replace(table.key, "a" * 24), table.api.replace(table.uid, other.uid)):
        with server.stream(api) as stream:
            assert stream.response.status == 404
            assert b"opens nothing" in stream.response.read()


def test_a_quiet_stream_is_pinged(serve):
    server = serve(command=with_setting("asgi", "PING_SECONDS", 0.05))
    with server.stream(Table.start(server.client()).api) as stream:
        expected = b"data: 1\n\nevent: ping\ndata: 1\n\n"
        assert stream.response.read(len(expected)) == expected


@pytest.mark.parametrize("where", [0, 1], ids=["same server", "other server"])
@pytest.mark.parametrize("which", ["edit", "watch"])
def test_a_replaced_key_ends_its_streams_and_the_other_key_still_works(pair, which, where):
    table, server = Table.start(pair[0].client()), pair[where]
    replaced, kept = (table.api, table.watch_api)[:: 1 if which == "edit" else -1]
    with server.stream(replaced) as stream:
        assert stream.next() == 1
        answer = table.client.post(f"{table.group_url}/keys", data={"which": which})
        assert stream.next() is None
    if which == "edit":
        table = Table.at(table.client, f"{answer.location}/{table.uid}")
    with server.stream(replaced) as refused, server.stream(kept) as stream:
        assert refused.response.status == 404
        table.enter("Ann", 5)
        assert hears(stream, 2)


def test_erasing_a_group_ends_its_streams_and_no_others(pair):
    table, other = Table.start(pair[0].client()), Table.start(pair[0].client())
    with (
        pair[0].stream(table.api) as here,
        pair[1].stream(table.watch_api) as there,
        pair[0].stream(other.api) as bystander,
    ):
        assert here.next() == there.next() == bystander.next() == 1
        table.client.post(f"{table.group_url}/erase", data={"word": "ERASE"})
        assert (here.next(), there.next()) == (None, None)
        other.enter("Ann", 5)
        assert bystander.next() == 2


@pytest.mark.parametrize(
    ("workers", "stop"), [("1", signal.SIGINT), ("2", signal.SIGINT), ("1", signal.SIGTERM)]
)
@pytest.mark.long
def test_stopping_with_fifty_open_streams_is_clean(serve, workers, stop):
    server = serve("--workers", workers)
    table = Table.start(server.client())
    with ExitStack() as stack:
        streams = [stack.enter_context(server.stream(table.api)) for _ in range(50)]
        table.enter("Ann", 5)
        assert all(hears(stream, 2) for stream in streams)
        os.killpg(server.process.pid, stop)
        assert server.process.wait(PATIENCE) == 0
        assert [stream.next() for stream in streams] == [None] * 50
    # uvicorn logs an error if it has had to wait for the graceful timeout.
    assert complaints(server) == []
    assert [file.name for file in server.folder.glob("*.sqlite3*")] == ["scorekeeper.sqlite3"]


def test_keys_stay_out_of_the_output_even_when_a_request_fails(serve):
    server = serve()
    table = Table.start(server.client())
    with closing(sqlite3.connect(server.folder / "scorekeeper.sqlite3")) as file, file:
        secrets = [value for (value,) in file.execute("SELECT value FROM settings")]
        secrets += file.execute("SELECT edit_key, watch_key FROM groups").fetchone()
        file.execute("UPDATE games SET rules = 'damaged'")
    assert table.client.get(table.url).status_code == 500
    assert table.client.get(table.watch_api).status_code == 500
    with closing(sqlite3.connect(server.folder / "scorekeeper.sqlite3")) as file:
        file.execute("DROP TABLE groups")
    assert table.client.post(f"/api/import?group={table.key}").status_code == 503
    server.interrupt()
    assert server.process.stdout.read() == ""
    assert "Traceback" in server.errors
    assert "no such table" in server.errors
    assert [secret for secret in secrets if secret in server.greeting + server.errors] == []
