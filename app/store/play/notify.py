"""Tells the other processes on a PostgreSQL database which rooms have changed."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import text

from app.store.database.connection import db, on_sqlite

QUIET_SECONDS = 1

_NOTIFY = text("SELECT pg_notify('rooms', :news)")


def new_sender() -> str:
    """A name by which a process knows its own announcements."""
    return secrets.token_hex(4)


def announce(code: str, sender: str = "") -> None:
    """Call inside `writing()`: it is sent with the commit."""
    if not on_sqlite():
        db.session.connection().execute(_NOTIFY, {"news": f"{code} {sender}"})


@contextmanager
def listening(listener: str) -> Iterator[Callable[[], set[str]]]:
    """Gives a function that waits up to QUIET_SECONDS for the codes of rooms that others have changed.

    It raises if the connection is lost.
    """
    pooled = db.engine.raw_connection()
    connection: Any = pooled.driver_connection
    pooled.detach()

    def hear() -> set[str]:
        heard = (each.payload.split(" ") for each in connection.notifies(timeout=QUIET_SECONDS, stop_after=1))
        return {code for code, sender in heard if sender != listener}

    try:
        connection.autocommit = True
        connection.execute("LISTEN rooms")
        yield hear
    finally:
        pooled.invalidate()
