"""Backups, damage and restoring."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.server.maintenance import run_maintenance
from scorekeeper.store import keys
from scorekeeper.store.backup_files import checked, count_games
from scorekeeper.store.copying import checked_copy, remove_stale_copies
from scorekeeper.store.errors import StartupError
from scorekeeper.store.models import db
from tests.commands import refusal, run
from tests.server.tools import ROOT, damage, eventually, scores, with_setting
from tests.servers import PATIENCE
from tests.table import Table, words

FILE = "scorekeeper.sqlite3"
OLD = "scorekeeper-auto-2020-01-01-120000.sqlite3"


def backups(folder):
    return sorted(file.name for file in (folder / "backups").iterdir())


def host_page(app):
    with app.app_context():
        return app.test_client().get(f"/host/{keys.host_key()}")


@pytest.fixture
def app(make_app, tmp_path):
    return make_app(DATA=tmp_path)


@pytest.fixture
def table(client):
    return Table.start(client)


@pytest.fixture
def good(table, tmp_path):
    """A backup of one game with one hole."""
    table.play([(1, 2)])
    assert run("backup", tmp_path / "good", "--data", tmp_path).exit_code == 0
    return tmp_path / "good"


def test_damage_from_finding_it_to_restoring(serve, tmp_path):
    server, good = serve(), tmp_path / "last night.sqlite3"
    table = Table.start(server.client()).play([(1, 2)])
    with closing(sqlite3.connect(tmp_path / FILE)) as saving:
        saving.execute("UPDATE hands SET total = 99")
        assert run("backup", good, "--data", tmp_path).exit_code == 0
    assert "server is running" in refusal(run("restore", good, "--data", tmp_path), 1)
    server.interrupt()
    damage(tmp_path / FILE)
    kept, damaged = good.read_bytes(), (tmp_path / FILE).read_bytes()

    assert "is damaged" in refusal(run("backup", good, "--data", tmp_path), 1)
    assert (good.read_bytes(), good.stat().st_mode & 0o077) == (kept, 0)
    server.launch().process.stdout.readline()
    for answer in (
        table.client.get("/health"),
        table.client.get(table.url),
        table.put(1, 3, total=5),
        table.client.post("/api/games", json={"players": ["Cy", "Di"]}),
    ):
        assert (answer.status_code, "see Restore" in answer.text) == (503, True)
    assert table.client.get("/calculator").status_code == 200
    server.interrupt()
    [line] = server.errors.splitlines()
    assert "scorekeeper restore" in line

    restored = run("restore", good, "--data", tmp_path).stdout
    [replaced] = (tmp_path / "backups").glob("*replaced*")
    assert ("Restored 1 game" in restored, str(replaced) in restored) == (True, True)
    assert replaced.read_bytes() == damaged
    server.start()
    assert scores(table) == {(1, 1): 1, (1, 2): 2}
    table.enter("Cara", 5)


@pytest.mark.long
def test_what_is_replaced_keeps_its_latest_hands_and_can_be_restored_in_turn(serve, tmp_path):
    server = serve()
    table = Table.start(server.client()).play([(1, 2)])
    run("backup", tmp_path / "good", "--data", tmp_path)
    table.play([(3, 4)], first=2)
    # A crash leaves the later hands in the -wal file, which must not reach the restored copy.
    server.kill()
    run("restore", tmp_path / "good", "--data", tmp_path)
    server.start()
    assert len(scores(table)) == 2
    server.kill()
    run("restore", *(tmp_path / "backups").glob("*replaced*.sqlite3"), "--data", tmp_path)
    server.start()
    assert len(scores(table)) == 4


def test_a_running_server_backs_up_once_a_day(serve, tmp_path):
    server = serve(command=with_setting("maintenance", "INTERVAL_SECONDS", 0.05))
    [today] = (tmp_path / "backups").iterdir()
    table = Table.start(server.client()).play([(1, 2)])
    today.rename(today.with_name(OLD))
    eventually(lambda: len(list(today.parent.glob("*.sqlite3"))) == 2)
    [daily] = {*today.parent.glob("*-auto-*")} - {today.with_name(OLD)}
    eventually(lambda: daily.stat().st_size)
    table.play([(3, 4)], first=2)
    assert server.interrupt() == 0
    assert len(list(today.parent.glob("*-auto-*"))) == 3
    assert "1 game" in run("restore", daily, "--data", tmp_path / "elsewhere").stdout
    assert server.errors == ""


def test_any_signal_that_stops_uvicorn_is_a_clean_stop_with_a_backup(serve, tmp_path):
    # SIGUSR1 stands in for Windows' SIGBREAK, which uvicorn adds there.
    script = (
        "import signal, uvicorn.server as s; s.HANDLED_SIGNALS += (signal.SIGUSR1,); "
        "from scorekeeper.cli import main; main()"
    )
    server = serve(command=(sys.executable, "-c", script))
    with server.stream(Table.start(server.client()).api):
        server.process.send_signal(signal.SIGUSR1)
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")
    assert count_games(checked(tmp_path / FILE)[0].file) == 1


def test_the_daily_backup_finds_damage_and_keeps_the_last_good_one(app, table, tmp_path):
    table.play([(1, 2)])
    run_maintenance(app)
    [today] = (tmp_path / "backups").iterdir()
    yesterday = today.rename(today.with_name(OLD))
    with app.app_context():
        db.engine.dispose()
    damage(tmp_path / FILE, "changes")
    assert table.client.get("/health").status_code == 200
    run_maintenance(app)
    assert backups(tmp_path) == [yesterday.name]
    assert table.client.get("/health").status_code == table.put(1, 3, total=1).status_code == 503
    assert scores(table) == {(1, 1): 1, (1, 2): 2}
    shown = words(host_page(app))
    assert ("is damaged" in shown, yesterday.name in shown) == (True, True)
    assert "Ann" in shown


def test_damage_that_one_process_meets_stops_saves_in_all(app, make_app, table, tmp_path):
    other = Table.at(make_app(DATA=tmp_path).test_client(), table.url)
    for each in (app, other.client.application):
        with each.app_context():
            db.engine.dispose()
    damage(tmp_path / FILE, "changes")
    assert "see Restore" in table.put(1, 1, total=1).json["error"]
    for each in (table, other):
        assert each.client.get("/health").status_code == each.claim(1).status_code == 503


def test_an_emptied_database_costs_no_backup(make_app, good, tmp_path, caplog):
    (data := tmp_path / "emptied").joinpath("backups").mkdir(parents=True)
    kept = Path(shutil.copy(good, data / "backups" / OLD))
    (data / FILE).touch()
    app = make_app(DATA=data)
    assert f"scorekeeper restore --data {data}" in caplog.text
    assert "has no games" in refusal(run("backup", good, "--data", data), 1)
    run_maintenance(app)
    assert good.read_bytes() == kept.read_bytes()
    assert "no games, but a backup has" in words(host_page(app))


def test_the_host_is_told_when_backups_have_stopped(app, good, tmp_path):
    (tmp_path / "backups").mkdir()
    good.rename(tmp_path / "backups" / OLD)
    assert "no backup for over two days" in words(host_page(app))
    run_maintenance(app)
    [new] = {*backups(tmp_path)} - {OLD}
    shown = words(host_page(app))
    assert ("Latest backup" in shown, new in shown, "no backup" in shown) == (True, True, False)


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_no_hand_is_taken_once_the_file_is_deleted_or_emptied(table, tmp_path, lose):
    lose(tmp_path / FILE)
    for answer in (table.put(1, 1, total=1), table.client.get("/health")):
        assert (answer.status_code, "see Restore" in answer.text) == (503, True)


@pytest.mark.parametrize("workers", ["1", pytest.param("2", marks=pytest.mark.long)])
@pytest.mark.long
def test_restoring_the_wrong_backup_does_not_cost_the_right_one(serve, tmp_path, workers):
    server = serve("--workers", workers)
    Table.start(server.client())
    server.process.send_signal(signal.SIGHUP)
    assert server.process.wait(PATIENCE) == 0
    evening, morning = (backup.file for backup in checked(tmp_path / FILE))
    assert "Restored 0 games" in run("restore", morning.name, "--data", tmp_path).stdout
    server.start().interrupt()
    assert "Restored 1 game" in run("restore", evening.name, "--data", tmp_path).stdout


def test_a_daily_backup_that_fails_is_shown_to_the_host(app, tmp_path):
    (tmp_path / "backups").touch()
    run_maintenance(app)
    assert "Today’s backup failed. Could not back up to" in words(host_page(app))
    (tmp_path / "backups").unlink()
    run_maintenance(app)
    assert "failed" not in words(host_page(app))


def test_an_upgrade_is_backed_up_first_or_not_done(make_app, tmp_path):
    released = ROOT / "tests/fixtures/v1.sqlite3"

    def dump(file):
        with closing(sqlite3.connect(file)) as database:
            return list(database.iterdump())

    before = dump(shutil.copy(released, tmp_path / FILE))
    (tmp_path / "backups").touch()
    with pytest.raises(StartupError, match="Could not back up"):
        make_app(DATA=tmp_path)
    assert dump(tmp_path / FILE) == before
    (tmp_path / "backups").unlink()
    make_app(DATA=tmp_path)
    make_app(DATA=tmp_path)
    [backup] = (tmp_path / "backups").iterdir()
    assert dump(backup) == before != dump(tmp_path / FILE)
    assert run("restore", backup, "--data", tmp_path / "elsewhere").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["copy", "--data", "nowhere"], "no games"),
        ([FILE, "--data", "."], "the database itself"),
        (["missing/copy", "--data", "."], "Could not back up"),
        (["copy", "--database", "postgresql://127.0.0.1/golf"], "pg_dump"),
        (["copy", "--database", "sqlite:///garbled"], "not a database"),
        (["copy", "--database", "sqlite:///emptied"], "no scorekeeper database"),
    ],
)
def test_a_backup_that_fails_keeps_the_last_one(good, tmp_path, monkeypatch, arguments, named):
    monkeypatch.chdir(tmp_path)
    Path("garbled").write_text("garbled" * 100)
    Path("emptied").touch()
    shutil.copy(good, "copy")
    assert named in refusal(run("backup", *arguments), 1)
    assert Path("copy").read_bytes() == good.read_bytes()


def test_backup_replaces_an_earlier_backup_and_no_other_file(make_app, good, tmp_path):
    (tmp_path / "results.xlsx").write_bytes(b"PK" * 999)
    with closing(sqlite3.connect(tmp_path / "recipes.sqlite3")) as other:
        other.execute("CREATE TABLE games (name)")
    make_app(DATA=tmp_path / "club")
    for file in (tmp_path / name for name in ("results.xlsx", "recipes.sqlite3", f"club/{FILE}")):
        before = file.read_bytes()
        assert "is not a backup" in refusal(run("backup", file, "--data", tmp_path), 1)
        assert file.read_bytes() == before
    released = Path(shutil.copy(ROOT / "tests/fixtures/v1.sqlite3", tmp_path))
    (empty := tmp_path / "made by mktemp").touch()
    for file in (released, empty):
        assert run("backup", file, "--data", tmp_path).exit_code == 0
        assert file.read_bytes() == good.read_bytes()


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_killed_copy_is_swept_by_the_next_and_by_the_server(app, good, tmp_path, command):
    def kill_one(data):
        # It dies as it checks the draft.
        script = (
            "import os; from scorekeeper.store import sqlite; "
            "sqlite.passes_integrity_check = lambda _: os._exit(9); "
            "from scorekeeper.cli import main; main()"
        )
        arguments = [sys.executable, "-c", script, command, good, "--data", data]
        assert subprocess.run(arguments, timeout=PATIENCE).returncode == 9
        [draft] = tmp_path.rglob(".draft-*")
        return draft

    data = tmp_path if command == "backup" else tmp_path / "stopped"
    draft = kill_one(data)
    for folder in (tmp_path, tmp_path / "backups"):
        shutil.copytree(draft, folder / ".draft-12345678")
    run_maintenance(app)
    assert list(tmp_path.rglob(".draft-12345678")) == []
    shutil.rmtree(draft, ignore_errors=True)
    kill_one(data)
    assert run(command, good, "--data", data).exit_code == 0
    assert list(tmp_path.rglob(".draft-*")) == []


def test_a_copy_that_is_still_being_made_is_not_swept(good, tmp_path):
    with checked_copy(good, tmp_path) as draft:
        remove_stale_copies(tmp_path)
        assert count_games(draft) == 1


def from_a_newer_release(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (damage, "is damaged"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "is damaged"),
        (lambda file: file.write_text('{"format": "golf"}' * 99), "not a database"),
        (lambda file: file.write_text(""), "no scorekeeper database"),
        (from_a_newer_release, "newer release"),
        (Path.unlink, "no file"),
    ],
)
def test_a_bad_file_is_not_restored(good, tmp_path, spoil, named):
    (data := tmp_path / "stopped").mkdir()
    before = Path(shutil.copy(good, data / FILE)).read_bytes()
    spoil(good)
    assert named in refusal(run("restore", good, "--data", data), 1)
    assert (data / FILE).read_bytes() == before


def test_restore_is_refused_while_a_server_has_no_connection_open(app, good, tmp_path):
    with app.app_context():
        db.engine.dispose()
    assert "server is running" in refusal(run("restore", good, "--data", tmp_path), 1)


def test_a_database_that_cannot_even_be_opened_points_to_restore_and_is_restored(good, tmp_path):
    (data := tmp_path / "stopped").mkdir()
    (data / FILE).write_bytes(bytes(4096) + good.read_bytes()[4096:])
    started = run("--host", "127.0.0.1", "--port", 0, "--data", data)
    assert "scorekeeper restore" in refusal(started, 1)
    assert "Restored 1 game" in run("restore", good, "--data", data).stdout
