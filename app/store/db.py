"""The database connection, and the one way to write to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, MetaData, event, make_url, select
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import DeclarativeBase

from app.settings import SetupError
from app.store import postgres, sqlite_files

BUSY_SECONDS = 5


class Model(DeclarativeBase):
    # Batch migrations on SQLite can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


class DatabaseBusy(Exception):
    """Another write held the database for longer than BUSY_SECONDS."""


db = SQLAlchemy(model_class=Model, session_options={"expire_on_commit": False})

# SQLite's own lock makes waiters sleep and poll. This one hands over at once.
_sqlite_writer = Lock()


def connect(app: Flask) -> None:
    address = app.config["DATABASE_URL"]
    if address.startswith("sqlite"):
        # Not parsed as a URL, since a folder's name may hold ? or %.
        url = URL.create("sqlite", database=address.removeprefix("sqlite:///"))
        sqlite_files.create_private(Path(str(url.database)))
    else:
        url = _postgres_url(address)
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = postgres.engine_options(BUSY_SECONDS)
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _configure_sqlite if on_sqlite() else _configure_postgres)


def disconnect() -> None:
    """Connections must not cross a fork. The next query opens a new one."""
    db.session.close()
    db.engine.dispose()


def end_reading() -> None:
    """For a context that lives on: gives its connection back, and forgets the rows that it loaded."""
    db.session.remove()


def on_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def check_connection() -> None:
    db.session.execute(select(1))


@contextmanager
def writing() -> Iterator[None]:
    """One short transaction on `db.session`: committed when the block ends, undone if it raises.

    Blocks do not nest, and rows loaded before one are detached: load what you change inside it.
    On PostgreSQL writers run side by side, so lock what you read with FOR UPDATE.
    """
    session = db.session()
    # A waiting writer must not hold a pooled connection that the one ahead of it needs.
    session.close()
    exclusive = on_sqlite()
    if exclusive and not _sqlite_writer.acquire(timeout=BUSY_SECONDS):
        raise DatabaseBusy
    try:
        if exclusive:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE")
        yield
        session.commit()
    except BaseException:
        session.rollback()
        raise
    finally:
        if exclusive:
            _sqlite_writer.release()


def _postgres_url(address: str) -> URL:
    if not find_spec("psycopg"):
        raise SetupError("PostgreSQL needs the postgres extra. `pip install 'psycopg[binary]'` adds it.")
    with suppress(ArgumentError, ValueError):
        # After a bare @, the rest of the password would show in messages as the host.
        if "@" not in ((url := make_url(address)).host or ""):
            return url
    raise SetupError("BUZZBOARD_DATABASE_URL is not a valid URL. Write an @ in its password as %40.")


def _configure_postgres(connection: Any, _record: Any) -> None:
    postgres.configure(connection, BUSY_SECONDS)


def _configure_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.isolation_level = None  # transactions begin in writing(), and nowhere else
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
