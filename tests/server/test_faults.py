import errno
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPException
from pathlib import Path

import pytest

from scorekeeper.store.models import db
from tests.commands import refusal, run
from tests.files.seasons import workbook
from tests.server.postgres import own_postgres
from tests.server.tools import eventually, hears, long_game, padded_export, scores, together, upload
from tests.servers import LONG, PATIENCE
from tests.table import Table, hidden

FILE = "scorekeeper.sqlite3"


def save_until_killed(server, table, count):
    """Eight phones save, and the server is killed once `count` saves have been acknowledged."""
    acknowledged, enough = {}, threading.Event()

    def save(seat):
        phone = Table.at(server.client(), table.url)
        for hole in range(1, 37):
            try:
                answer = phone.put(hole, seat, total=hole + seat)
            except (OSError, HTTPException):
                return
            assert answer.status_code == 200
            acknowledged[hole, seat] = hole + seat
            if len(acknowledged) >= count:
                enough.set()

    with ThreadPoolExecutor(8) as pool:
        saving = pool.map(save, range(1, 9))
        enough.wait(PATIENCE)
        server.kill()
        list(saving)
    assert len(acknowledged) >= count
    return acknowledged


def test_kill_9_during_saves_loses_no_acknowledged_hand(serve):
    server, chance = serve(), random.Random(9)
    for _ in range(20 if LONG else 3):
        table = long_game(server.client())
        acknowledged = save_until_killed(server, table, chance.randint(1, 30))
        server.start()
        stored = scores(table)
        assert acknowledged.items() <= stored.items()
        assert table.state["revision"] == 1 + len(stored)
        with closing(sqlite3.connect(server.folder / FILE)) as file:
            assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            counts = "SELECT (SELECT count(*) FROM hands), (SELECT count(*) FROM changes)"
            hands, changes = file.execute(counts).fetchone()
            assert hands == changes


def rides_out(server, fault, readable=True, cause="cannot use its database"):
    """A save is refused during the fault and stored once after it, and an open stream hears it."""
    table = Table.start(server.client())
    table.enter("Ann", 5)
    with server.stream(table.api) as stream:
        assert stream.next() == 2
        with fault:
            assert table.client.get("/calculator").status_code == 200
            refused = table.put(1, 2, total=7, change_id="once")
            assert refused.status_code == 503
            assert cause in refused.json["error"]
            assert refused.headers["Retry-After"]
            assert table.client.get(table.url).status_code == (200 if readable else 503)
            assert table.client.get("/health").status_code == (200 if readable else 503)
        eventually(lambda: table.client.get("/health").status_code == 200)
        assert scores(table) == {(1, 1): 5}
        for _ in range(2):
            assert table.put(1, 2, total=7, change_id="once").json["revision"] == 3
        assert stream.next() == 3
    assert scores(table) == {(1, 1): 5, (1, 2): 7}
    assert "The database cannot be used" in server.errors
    assert "Traceback" not in server.errors


def mounting(script, folder):
    """A prefix that runs a command after `script`, with mounts that no other process sees."""
    private = ["unshare", "--user", "--map-root-user", "--mount"]
    prefix = [*private, "sh", "-c", f'{script} && exec "$@"', str(folder)]
    if not shutil.which("unshare") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("A disk of the test’s own needs Linux with user namespaces.")
    return prefix


@contextmanager
def filled(folder):
    with (folder / "filler").open("wb", buffering=0) as filler:
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            filler.writelines([bytes(4096)] * 2000)
        yield
    (folder / "filler").unlink()


def test_a_full_disk(serve, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    prefix = mounting('mount -t tmpfs -o size=4m tmpfs "$0" && export TMPDIR="$0"', disk)
    server = serve("--data", str(disk), command=(*prefix, sys.executable, "-m", "scorekeeper"))
    inside = Path(f"/proc/{server.process.pid}/root{disk}")
    rides_out(server, filled(inside), cause="disk is full")
    assert "disk is full" in server.errors

    client = server.client()
    table = Table.start(client)
    export, book = (
        padded_export(table, 1500_000),
        workbook({"Golf": [["Hole", "Al", "Bo"], [1, 2, 3]]}),
    )
    token = hidden(client.get("/import"), "csrf_token")
    # Python settles on its folder for temporary files when it first needs one.
    assert client.post("/api/import", data=export).status_code == 201
    with filled(inside):
        answers = [client.post("/api/import", data=file) for file in (export, book)]
        answers += [upload(client, token, file) for file in (export, book)]
        answers.append(client.get(f"/api{table.group_url}/export.xlsx"))
        assert {(a.status_code, "disk is full" in a.text) for a in answers} == {(503, True)}
        assert client.get(f"/api{table.group_url}/export.json").status_code == 200
    assert client.post("/api/import", data=export).status_code == 201
    assert "Traceback" not in server.errors


def test_a_backup_onto_a_full_disk_keeps_the_last_one(make_app, tmp_path):
    Table.start(make_app(DATA=tmp_path).test_client())
    (disk := tmp_path / "disk").mkdir()
    run("backup", tmp_path / "last", "--data", tmp_path)
    room = (tmp_path / "last").stat().st_size + 32_000
    prefix = mounting(
        f'mount -t tmpfs -o size={room} tmpfs "$0" && cp "$0/../last" "$0/copy"', disk
    )
    script = (
        '"$0" -m scorekeeper backup disk/copy --data .; echo $?; '
        "cmp last disk/copy && echo kept; ls -A disk"
    )
    command = [*prefix, "sh", "-c", script, sys.executable]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.stdout.split() == ["1", "kept", "copy"]
    assert ended.stderr == "Error: Could not back up to disk/copy: database or disk is full.\n"


@contextmanager
def immutable(*files):
    """Linux will not remount a disk read-only under open files. This stops their writes too."""
    if not shutil.which("chattr") or subprocess.run(["chattr", "+i", *files]).returncode:
        pytest.skip("Stopping writes to an open file needs root and a file system such as ext4.")
    try:
        yield
    finally:
        subprocess.run(["chattr", "-i", *files], check=True)


def test_a_disk_that_turns_read_only(serve, tmp_path):
    rides_out(serve(), immutable(tmp_path / FILE, tmp_path / f"{FILE}-wal"))


def test_starting_on_a_read_only_disk_gives_one_line(make_app, tmp_path):
    with make_app(DATA=tmp_path).app_context():
        db.engine.dispose()
    prefix = mounting('mount --bind -o ro "$0" "$0"', tmp_path)
    serve = ["-m", "scorekeeper", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    ended = subprocess.run(
        [*prefix, sys.executable, *serve], capture_output=True, text=True, timeout=PATIENCE
    )
    [line] = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert "could not be opened" in line


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.long
def test_a_locked_sqlite_file(serve, tmp_path):
    rides_out(serve(), locked(tmp_path / FILE))


@contextmanager
def stopped(postgres, mode):
    postgres.stop(mode)
    yield
    postgres.start()


@pytest.fixture(scope="module")
def postgres():
    with own_postgres() as running:
        yield running


@pytest.mark.long
def test_postgresql_frozen(serve, postgres):
    server = serve("--database", postgres.url)
    table = Table.start(server.client())

    @contextmanager
    def frozen_under_load():
        with postgres.frozen():
            # More than there are threads. Each would hang, and fail this by timing out.
            paths = [table.api, "/", "/health", f"{table.api}/events", "/calculator"] * 8
            answers = together(lambda path: server.client().get(path).status_code, paths)
            assert answers == [503, 503, 503, 503, 200] * 8
            yield

    rides_out(server, frozen_under_load(), readable=False)


@pytest.mark.parametrize(
    ("made", "user", "named"),
    [
        ("ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0", "golf", "--encoding=UTF8"),
        ("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0", "golf", "--encoding=UTF8"),
        ("", "guest", "able to create tables"),
    ],
)
def test_a_postgresql_that_will_not_do_gives_one_line(postgres, made, user, named):
    postgres.execute("DROP DATABASE IF EXISTS odd", f"CREATE DATABASE odd {made}")
    url = postgres.url.replace("golf@", f"{user}@").removesuffix("postgres") + "odd"
    if user == "guest":
        postgres.execute("CREATE USER guest")
    assert named in refusal(run("--host", "127.0.0.1", "--port", 0, "--database", url), 1)


def test_streams_beyond_the_file_limit_are_turned_away_to_poll(serve):
    limited = ("sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", sys.executable, "-m", "scorekeeper")
    server = serve(command=limited)
    table = Table.start(server.client())
    with ExitStack() as held:
        streams = [held.enter_context(server.stream(table.api)) for _ in range(300)]
        statuses = Counter(stream.response.status for stream in streams)
        assert statuses.keys() == {200, 204}
        table.enter("Ann", 5)
        assert hears(streams[0], 2)
    eventually(lambda: opens_a_stream(server, table))
    assert server.errors == ""


def opens_a_stream(server, table):
    with server.stream(table.api) as stream:
        return stream.response.status == 200


def test_postgresql_restarting(serve, postgres):
    server = serve("--database", postgres.url)
    # "immediate" is a crash.
    for mode in ("fast", "immediate"):
        rides_out(server, stopped(postgres, mode), readable=False)
    # Between two requests, a restart goes unnoticed.
    with stopped(postgres, "fast"):
        pass
    assert server.client().get("/health").status_code == 200
