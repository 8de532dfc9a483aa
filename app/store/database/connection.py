"""The database connection, and the one way to write to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any, cast

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, MetaData, event, make_url, select, text
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import DeclarativeBase

from app.settings import SetupError, sqlite_file
from app.store.database import postgres, sqlite_claim, sqlite_files
from app.store.database.sqlite_watch import FileWatch

BUSY_SECONDS = 5
KEPT_LOG_BYTES = 8_000_000  # twice what the log holds between checkpoints, unless a long reader delays them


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
    if file := sqlite_file(app.config):
        _connect_sqlite(app, file)
    else:
        _connect_postgres(app)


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
    if watch := _file_watch():
        watch.check()
    db.session.execute(select(1))


@contextmanager
def writing() -> Iterator[None]:
    """One short transaction on `db.session`: committed when the block ends, undone if it raises.

    Blocks do not nest, and rows loaded before one are detached: load what you change inside it.
    On PostgreSQL writers run side by side, so lock what you read with FOR UPDATE.
    """
    session = db.session()
    if session.info.get("writing"):
        raise RuntimeError("writing() blocks do not nest: the inner one would undo the outer one's work.")
    # A waiting writer must not hold a pooled connection that the one ahead of it needs.
    session.close()
    watch = _file_watch()
    with _sqlite_turn(watch) if watch else nullcontext():
        try:
            session.info["writing"] = True
            if watch:
                session.connection().exec_driver_sql("BEGIN IMMEDIATE")
                watch.mark(cast(sqlite3.Connection, session.connection().connection.driver_connection))
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            del session.info["writing"]


def mark_sqlite_file() -> None:
    """Gives a new file, or an older release's, the generation by which it is told from any other."""
    if on_sqlite() and not db.session.scalar(text("PRAGMA user_version")):
        with writing():
            pass  # every write marks
        db.session.execute(text("PRAGMA wal_checkpoint"))
        check_connection()


@contextmanager
def _sqlite_turn(watch: FileWatch) -> Iterator[None]:
    if not _sqlite_writer.acquire(timeout=BUSY_SECONDS):
        raise DatabaseBusy
    try:
        watch.check()
        yield
        watch.check()  # a commit to a file that has just gone must not be acknowledged
    finally:
        _sqlite_writer.release()


def _file_watch() -> FileWatch | None:
    """None on PostgreSQL."""
    return current_app.extensions.get("file_watch")


def _connect_sqlite(app: Flask, file: Path) -> None:
    _create_if_missing(file)
    watch = app.extensions["file_watch"] = FileWatch(file)

    def open_connection() -> sqlite3.Connection:
        watch.check()
        connection = sqlite_files.open_existing(file)
        _configure_sqlite(connection)
        watch.start()
        return connection

    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(file))
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"creator": open_connection}
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "engine_disposed", lambda _engine: watch.pause())


def _create_if_missing(file: Path) -> None:
    # A new file would share its -shm file with a server that still has the old one open.
    was_in_use = not file.exists() and Path(f"{file}-shm").exists()
    refusal = f"{file} was deleted or moved under a running server. Stop that server first."
    with sqlite_claim.without_servers(file, refusal) if was_in_use else nullcontext():
        sqlite_files.create_private(file)


def _connect_postgres(app: Flask) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = _postgres_url(app.config["DATABASE_URL"])
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = postgres.engine_options(BUSY_SECONDS)
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _configure_postgres)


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


def _configure_sqlite(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute(f"PRAGMA journal_size_limit = {KEPT_LOG_BYTES}")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
