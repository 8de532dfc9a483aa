"""The database connection, and the one way to write to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import MetaData, event, select
from sqlalchemy.orm import DeclarativeBase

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
    app.config["SQLALCHEMY_DATABASE_URI"] = app.config["DATABASE_URL"]
    db.init_app(app)
    with app.app_context():
        if on_sqlite():
            event.listen(db.engine, "connect", _configure_sqlite)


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


def _configure_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.isolation_level = None  # transactions begin in writing(), and nowhere else
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
