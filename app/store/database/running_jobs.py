"""Whether any process is at a job. The sign is a shared lock, which ends with its process however it dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from zlib import crc32

from sqlalchemy import func, select

from app.store.database.connection import db, on_sqlite

WAIT_SECONDS = 30  # `is_running` holds the lock for an instant


@contextmanager
def running(job: str) -> Iterator[None]:
    if on_sqlite():
        with closing(sqlite3.connect(_lock_file(job), timeout=WAIT_SECONDS)) as lock:
            lock.execute("BEGIN")
            lock.execute("SELECT * FROM sqlite_master").fetchall()
            yield
    else:
        with db.engine.connect() as connection:
            connection.execute(select(func.pg_advisory_xact_lock_shared(_lock_key(job))))
            yield


def is_running(job: str) -> bool:
    if not on_sqlite():
        with db.engine.connect() as connection:
            return not connection.scalar(select(func.pg_try_advisory_xact_lock(_lock_key(job))))
    with closing(sqlite3.connect(_lock_file(job), timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return True
    return False


def _lock_file(job: str) -> str:
    return f"{db.engine.url.database}.{job}-lock"


def _lock_key(job: str) -> int:
    return crc32(f"running {job}".encode())
