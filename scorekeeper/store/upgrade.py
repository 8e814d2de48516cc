"""Create or upgrade the database at start-up: all of the way, or not at all."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError, OperationalError

from scorekeeper.store.errors import StartupError

MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRES_LOCK = 0x601F


def upgrade(url: URL) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # An engine of its own has SQLite's foreign keys off. With them on, rebuilding a table
    # would delete its children.
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True)
    try:
        with engine.connect() as connection:
            _upgrade(connection, config)
            if url.get_backend_name() == "sqlite":
                _use_write_ahead_log(connection)
    except DBAPIError as error:
        reason = " ".join(str(error.orig).split())
        raise StartupError(
            f"The database could not be opened or upgraded, and is as it was: {reason}"
        ) from error


def _upgrade(connection: Connection, config: Config) -> None:
    sqlite = connection.dialect.name == "sqlite"
    # Servers that start together take turns here, and the later ones find nothing to do.
    if sqlite:
        connection.exec_driver_sql("PRAGMA busy_timeout = 30000")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise StartupError(
            "This database was written by a newer release of the scorekeeper, and has been left "
            "untouched. Upgrade the scorekeeper to open it."
        )
    if current != scripts.get_current_head():
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StartupError("An upgrade would have damaged the database, so it is as it was.")
    connection.commit()


def _use_write_ahead_log(connection: Connection) -> None:
    # SQLite does not wait for a lock here, and another server may be starting too.
    for tries_left in reversed(range(100)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except OperationalError:
            if not tries_left:
                raise
            time.sleep(0.05)
