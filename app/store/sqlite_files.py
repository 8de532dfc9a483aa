"""SQLite files hold the secret key, so they are made private. Their -wal and -shm files take after them."""

import sqlite3
from contextlib import closing
from pathlib import Path


def create_private(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)


def copy(source: Path, target: Path) -> None:
    """Unlike a copy of the bytes, this is consistent and includes the write-ahead log."""
    create_private(target)
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(target)) as duplicate,
    ):
        original.backup(duplicate)
