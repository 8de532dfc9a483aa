"""Named locks that hold across every process on one database, and end with the process that holds them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from zlib import crc32

from sqlalchemy import Select, func, select

from app.store.database.connection import db, on_sqlite

LONGEST_JOB_SECONDS = 3600


def wait_for_turn(name: str) -> None:
    """Call inside `writing()`. Held until the block ends. SQLite's writers take turns anyway."""
    if not on_sqlite():
        db.session.execute(_advisory_lock(name))


@contextmanager
def exclusively(name: str) -> Iterator[None]:
    """For a job of several transactions."""
    if on_sqlite():
        # An empty database makes a file lock that works on every system.
        path = f"{db.engine.url.database}.{name}-lock"
        with closing(sqlite3.connect(path, timeout=LONGEST_JOB_SECONDS)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with db.engine.connect() as connection:
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LONGEST_JOB_SECONDS}s'")
            connection.execute(_advisory_lock(name))
            yield


def _advisory_lock(name: str) -> Select[None]:
    return select(func.pg_advisory_xact_lock(crc32(name.encode())))
