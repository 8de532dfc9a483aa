"""Tells the other processes on a PostgreSQL database which rooms have changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import text

from app.store.db import db, on_sqlite

QUIET_SECONDS = 1

News = dict[str, int | None]  # each room's latest version, by code; None if it was closed

_NOTIFY = text("SELECT pg_notify('rooms', :news)")


def announce(code: str, version: int | None) -> None:
    """Call inside `writing()`: it is sent with the commit."""
    if not on_sqlite():
        db.session.connection().execute(_NOTIFY, {"news": f"{code} {version or ''}"})


@contextmanager
def listening() -> Iterator[Callable[[], News]]:
    """Gives a function that waits up to QUIET_SECONDS for news, and raises if the connection is lost."""
    pooled = db.engine.raw_connection()
    connection: Any = pooled.driver_connection
    pooled.detach()

    def hear() -> News:
        heard = (each.payload.split(" ") for each in connection.notifies(timeout=QUIET_SECONDS, stop_after=1))
        return {code: int(version) if version else None for code, version in heard}

    try:
        connection.autocommit = True
        connection.execute("LISTEN rooms")
        yield hear
    finally:
        pooled.invalidate()
