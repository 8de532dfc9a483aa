"""A backup of either database is a gzipped SQLite file, so it has a schema revision and a checksum."""

import gzip
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from os import fsync
from pathlib import Path

from flask import current_app
from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from app.rules.refusal import Refused
from app.store.database import claims, errors, schema, scratch, sqlite_files, transfer
from app.store.database.connection import db, writing

_SQLITE_HEADER = b"SQLite format 3\0"
_GZIP_DAMAGE = (gzip.BadGzipFile, EOFError, zlib.error)


def save(file: Path) -> None:
    """`file` appears whole or not at all."""
    if file.exists() and not _is_backup(file):
        raise Refused(f"{file} exists and is not a Buzzboard backup, so it was left alone.")
    if not file.parent.is_dir():
        raise Refused(f"There is no folder {file.parent}.")
    with scratch.folder_in(file.parent) as folder:
        plain, packed = folder / "plain", folder / "packed"
        with transfer.snapshot(db.engine) as source, _begun(_up_to_date(plain)) as target:
            transfer.replace_all(source, target)
        _pack(plain, packed)
        packed.replace(file)


def restore(file: Path, keep_as: Path) -> None:
    """Replaces everything in one transaction, after saving what was there to `keep_as`."""
    refusal = f"A server is using {errors.database_name()}. Stop it, then restore. Nothing was changed."
    with claims.without_servers(refusal), scratch.folder_in(current_app.config["HOME"]) as folder:
        plain = folder / "plain"
        _unpack(file, plain)
        with transfer.snapshot(_up_to_date(plain)) as source, writing():
            transfer.keep_writers_out(target := db.session.connection())
            save(keep_as)
            transfer.replace_all(source, target)


def _engine_on(plain: Path) -> Engine:
    """It has no pool, so the file is closed whenever it is not in use."""
    sqlite_files.create_private(plain)
    return create_engine("sqlite://", creator=lambda: sqlite_files.open_existing(plain), poolclass=NullPool)


def _up_to_date(plain: Path) -> Engine:
    schema.upgrade(engine := _engine_on(plain))
    return engine


@contextmanager
def _begun(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection


def _pack(plain: Path, packed: Path) -> None:
    sqlite_files.create_private(packed)
    with plain.open("rb") as source, packed.open("wb") as target:
        with gzip.GzipFile("", "wb", 6, target) as packer:
            shutil.copyfileobj(source, packer)
        target.flush()
        fsync(target.fileno())


def _unpack(file: Path, plain: Path) -> None:
    """Also takes a bare database, such as the copy that is made before a migration."""
    unusable = Refused(f"{file} is damaged, or is not a Buzzboard backup. Nothing was changed.")
    try:
        if _is_backup(file):
            with gzip.open(file) as source, plain.open("wb") as target:
                shutil.copyfileobj(source, target)
        else:
            sqlite_files.copy(file, plain)
        with (engine := _engine_on(plain)).connect() as connection:
            revision = schema.stored_revision(engine)
            is_whole = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            if (
                revision is None
                or not is_whole
                or connection.exec_driver_sql("PRAGMA foreign_key_check").first()
            ):
                raise unusable
    except (*_GZIP_DAMAGE, sqlite3.DatabaseError, DBAPIError):
        raise unusable from None
    schema.refuse_if_newer(revision, str(file))


def _is_backup(file: Path) -> bool:
    try:
        with gzip.open(file) as packed:
            return packed.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    except _GZIP_DAMAGE:
        return False
