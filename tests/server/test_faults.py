import errno
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPException
from pathlib import Path

import pytest

from scorekeeper.store.models import db
from tests.databases import POSTGRES
from tests.server.postgres import own_postgres
from tests.server.tools import long_game, need, scores
from tests.servers import PATIENCE
from tests.table import Table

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
    for _ in range(20):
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


def rides_out(server, fault, readable=True):
    """A save is refused during the fault and stored once after it, and an open stream hears it."""
    table = Table.start(server.client())
    table.enter("Ann", 5)
    with server.stream(table.api) as stream:
        assert stream.next() == 2
        with fault:
            refused = table.put(1, 2, total=7, change_id="once")
            assert refused.status_code == 503
            assert "cannot use its database" in refused.json["error"]
            assert refused.headers["Retry-After"]
            assert table.client.get(table.url).status_code == (200 if readable else 503)
            assert table.client.get("/health").status_code == (200 if readable else 503)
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
    prefix = mounting('mount -t tmpfs -o size=2m tmpfs "$0"', disk)
    server = serve("--data", str(disk), command=(*prefix, sys.executable, "-m", "scorekeeper"))
    rides_out(server, filled(Path(f"/proc/{server.process.pid}/root{disk}")))
    assert "disk is full" in server.errors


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


def test_a_locked_sqlite_file(serve, tmp_path):
    rides_out(serve(), locked(tmp_path / FILE))


@contextmanager
def stopped(postgres, mode):
    postgres.stop(mode)
    yield
    postgres.start()


def test_postgresql_restarting(serve):
    need(POSTGRES, "Set TEST_POSTGRES to an admin URL to test on PostgreSQL as well as SQLite.")
    with own_postgres() as postgres:
        server = serve("--database", postgres.url)
        # "immediate" is a crash.
        for mode in ("fast", "immediate"):
            rides_out(server, stopped(postgres, mode), readable=False)
        # Between two requests, a restart goes unnoticed.
        with stopped(postgres, "fast"):
            pass
        assert server.client().get("/health").status_code == 200
