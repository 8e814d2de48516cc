"""A consistent copy of the SQLite file, safe to take while the server runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from scorekeeper.store.errors import StartupError


def back_up(source: Path, target: Path) -> None:
    if not source.is_file():
        raise StartupError(f"There are no games in {source.parent} to back up.")
    if target.resolve() == source.resolve():
        raise StartupError("That is the database itself. Choose another file for the backup.")
    try:
        # An earlier backup is replaced only by a whole one.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StartupError(f"Could not back up to {target}: {reason}.") from error
