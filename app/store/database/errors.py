"""Says in one line why a command cannot use the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from app.settings import SetupError
from app.store.database.connection import DatabaseBusy, db, on_sqlite
from app.store.database.sqlite_watch import DatabaseGone

_DAMAGED = ("SQLITE_NOTADB", "SQLITE_CORRUPT")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except DatabaseGone as error:
        raise SetupError(f"{error}.") from None
    except (DBAPIError, sqlite3.Error, DatabaseBusy) as error:
        raise SetupError(f"Cannot use {database_name()}: {_reason(getattr(error, 'orig', error))}") from None


def database_name() -> str:
    """Never holds the password."""
    url = db.engine.url
    return str(url.database) if on_sqlite() else f"the PostgreSQL database “{url.database or url.username}”"


def is_damage(cause: BaseException | None) -> bool:
    return getattr(cause, "sqlite_errorname", "").startswith(_DAMAGED)


def _reason(cause: BaseException) -> str:
    reason = str(cause).partition("\n")[0].rstrip(".") or "it stayed locked"
    if is_damage(cause):
        return f"{reason}. Move it away, with its -wal and -shm files, and restore a backup."
    return f"{' '.join(reason.split())}."
