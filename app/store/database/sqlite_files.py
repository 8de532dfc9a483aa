"""SQLite files hold the secret key, so they are made private. Their -wal and -shm files take after them."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from app.store.database import scratch


def create_private(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)


def open_existing(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Left to itself, SQLite would create a missing file, and let everyone read it."""
    uri = f"file:{quote(os.fsencode(path.resolve()))}?{options}"
    # With no isolation level, transactions begin only where the code says BEGIN.
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def copy(source: Path, target: Path) -> None:
    """Unlike a copy of the bytes, this is consistent and includes the write-ahead log."""
    with closing(open_existing(source, "mode=ro")) as original:
        save(original, target)


def save(original: sqlite3.Connection, target: Path) -> None:
    """`target` appears whole or not at all."""
    with scratch.folder_in(target.parent) as folder:
        create_private(unfinished := folder / "copy")
        with closing(open_existing(unfinished)) as duplicate:
            original.backup(duplicate)
        unfinished.replace(target)
