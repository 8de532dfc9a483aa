"""Copies every table from one database to another, of either kind."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, Table, func, select, text

from app.store.database.connection import db

BATCH = 100  # a row may hold half a megabyte of an upload

_SEQUENCE = "pg_get_serial_sequence(:table, :column)::regclass"


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Sees the database as it was at one instant, and holds up no writer."""
    with engine.connect() as connection:
        begin = "BEGIN" if _is_sqlite(connection) else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        connection.exec_driver_sql(begin)
        yield connection


def keep_writers_out(connection: Connection) -> None:
    """Call inside `writing()`, which on SQLite has done so already."""
    if not _is_sqlite(connection):
        names = map(connection.dialect.identifier_preparer.format_table, db.metadata.sorted_tables)
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")


def replace_all(source: Connection, target: Connection) -> None:
    parents_first = db.metadata.sorted_tables
    for table in reversed(parents_first):
        target.execute(table.delete())
    for table in parents_first:
        rows = source.execute(table.select().execution_options(yield_per=BATCH))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), list(map(dict, batch)))
        if table.autoincrement_column is not None:
            # Games remember the ids of questions, even of deleted ones, so none may be handed out again.
            _set_last_id(target, table, max(_last_id(source, table), _last_id(target, table)))


def _last_id(connection: Connection, table: Table) -> int:
    query = (
        "SELECT seq FROM sqlite_sequence WHERE name = :table"
        if _is_sqlite(connection)
        else f"SELECT pg_sequence_last_value({_SEQUENCE})"
    )
    highest = connection.scalar(select(func.max(table.autoincrement_column)))
    return max(highest or 0, connection.scalar(text(query), _names(table)) or 0)


def _set_last_id(connection: Connection, table: Table, last: int) -> None:
    values = _names(table) | {"last": last}
    if _is_sqlite(connection):
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    elif last:
        connection.execute(text(f"SELECT setval({_SEQUENCE}, :last)"), values)


def _names(table: Table) -> dict[str, str | int]:
    return {"table": table.name, "column": table.primary_key.columns[0].name}


def _is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"
