"""Connections and transactions, on SQLite or PostgreSQL."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from flask import Flask
from sqlalchemy import URL, Connection, event, exc, make_url
from sqlalchemy.pool import ConnectionPoolEntry

from scorekeeper.store.errors import StartupError, UnavailableError
from scorekeeper.store.models import db
from scorekeeper.store.upgrade import upgrade

FILE_NAME = "scorekeeper.sqlite3"
WAIT_SECONDS = 3

# SQLite makes waiting writers sleep and retry. A queue in the process is much quicker.
_sqlite_writer = threading.Lock()


def database_url(database: str | None, data: Path) -> URL:
    if not database:
        return URL.create("sqlite", database=str(data.resolve() / FILE_NAME))
    try:
        url = make_url(database)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(database=str(Path(url.database or "").resolve()))
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise StartupError("The database must be a postgresql:// URL, or sqlite:/// and a file.")
    if not find_spec("psycopg"):
        raise StartupError("PostgreSQL needs the “postgres” extra: pip install '.[postgres]'")
    options = {"connect_timeout": str(WAIT_SECONDS), **url.query}
    return url.set(drivername="postgresql+psycopg", query=options)


def connect(app: Flask, url: URL) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    if sqlite:
        _create_private(Path(url.database or ""))
    upgrade(url)
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        # Keys are parameters, and must not reach the log with an error.
        "hide_parameters": True,
        "pool_pre_ping": not sqlite,
        "pool_size": 10,
        "pool_timeout": WAIT_SECONDS,
    }
    db.init_app(app)
    set_up = partial(_set_up_sqlite, url.database or "") if sqlite else _set_up_postgres
    with app.app_context():
        event.listen(db.engine, "connect", set_up)


@contextmanager
def querying() -> Iterator[Connection]:
    """A connection for a single statement."""
    engine = db.engine
    try:
        with engine.connect() as connection:
            yield connection
    except (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError) as error:
        # The other connections may share the fault, such as a server that is now a standby.
        engine.dispose()
        raise UnavailableError(str(getattr(error, "orig", error))) from error


@contextmanager
def reading() -> Iterator[Connection]:
    """Several reads that see the database at one moment."""
    with querying() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield connection


@contextmanager
def writing() -> Iterator[Connection]:
    """One transaction, committed if the block ends without an error."""
    sqlite = db.engine.dialect.name == "sqlite"
    if sqlite and not _sqlite_writer.acquire(timeout=WAIT_SECONDS):
        raise UnavailableError("another write is taking too long")
    try:
        with querying() as connection:
            if sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()
    finally:
        if sqlite:
            _sqlite_writer.release()


def _create_private(file: Path) -> None:
    # The file holds every key, and SQLite would let all of the machine's users read it.
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise StartupError(f"Cannot keep games in {file.parent}: {error.strerror}.") from error


def written_lately() -> bool:
    """False only if no other process has written since this was last asked. It costs little."""
    with querying() as connection:
        sqlite = connection.dialect.name == "sqlite"
        query = "PRAGMA data_version" if sqlite else "SELECT pg_current_snapshot()::text"
        mark = connection.exec_driver_sql(query).scalar()
        # SQLite's marks can be compared only within one connection.
        last, connection.info["mark"] = connection.info.get("mark"), mark
    return bool(mark != last)


def _set_up_sqlite(file: str, connection: sqlite3.Connection, entry: ConnectionPoolEntry) -> None:
    if not os.access(file, os.W_OK):
        # It would stay read-only after the disk recovers, so it is not used again.
        entry.invalidate(soft=True)
    # The driver would begin a transaction only at the first write, so we begin our own.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _set_up_postgres(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = {WAIT_SECONDS * 1000}")
    connection.commit()
