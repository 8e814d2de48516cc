"""Empty databases to test on."""

import os
import uuid
from contextlib import contextmanager

from sqlalchemy import create_engine, make_url

# A server on which the tests may create databases. Without it they use SQLite alone.
POSTGRES = os.environ.get("TEST_POSTGRES")
KINDS = ["sqlite", "postgresql"] if POSTGRES else ["sqlite"]


@contextmanager
def empty_database(kind, folder):
    if kind == "sqlite":
        yield f"sqlite:///{folder / 'scorekeeper.sqlite3'}"
        return
    url, name = make_url(POSTGRES), f"test_{uuid.uuid4().hex}"
    admin = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()
