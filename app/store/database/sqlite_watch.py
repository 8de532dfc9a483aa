"""Notices when a SQLite file is deleted, moved or overwritten while it is open.

SQLite does not: it goes on committing to a file that no restart will find.

A file that was copied over keeps its inode, so the file also carries a generation, in `user_version`.
It starts at random and rises by one with each checkpoint. An older copy, or another database, has another.
"""

import glob
import logging
import os
import secrets
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from threading import Lock

from app.store.database import sqlite_files

MOST_UNSEEN_CHECKPOINTS = 100_000  # by other processes, between two checks

_log = logging.getLogger(__name__)


class DatabaseGone(Exception):
    """The file at the database's path is no longer the one that this process opened."""


class _OpenFiles:
    """While its connection is open, SQLite removes none of the three files, and their data can be read."""

    def __init__(self, path: Path) -> None:
        self.connection = sqlite_files.open_existing(path)
        self.connection.execute("PRAGMA user_version")  # the first read opens the -wal and -shm files
        # Closing a second handle on either of these would drop SQLite's locks.
        self._identities = {file: file.stat() for file in (path, Path(f"{path.resolve()}-shm"))}
        # On some disks an empty file's inode number changes when it is written to.
        self._wal_path = Path(f"{path.resolve()}-wal")
        self._wal = os.open(self._wal_path, os.O_RDONLY)

    def are_in_place(self) -> bool:
        identities = self._identities | {self._wal_path: os.fstat(self._wal)}
        try:
            return all(os.path.samestat(file.stat(), known) for file, known in identities.items())
        except (FileNotFoundError, NotADirectoryError):
            return False

    def close(self) -> None:
        os.close(self._wal)
        self.connection.close()


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = Lock()
        self._open_files: _OpenFiles | None = None
        self._generation = 0  # of the file itself, without its log; 0 until it has one
        self._last_change: tuple[int, int] | None = None
        self._rescued = False

    def start(self) -> None:
        """Call with a connection open, in WAL mode."""
        with self._lock:
            self._open_files = self._open_files or _OpenFiles(self._path)

    def pause(self) -> None:
        """For when every other connection has been closed."""
        with self._lock:
            if self._open_files:
                self._open_files.close()
                self._open_files = None

    def check(self) -> None:
        with self._lock:
            if self._open_files and not self._open_files.are_in_place():
                self._rescue_once(self._open_files.connection)
                raise DatabaseGone(f"{self._path} or its log was deleted or replaced while in use")
            if not self._has_same_history():
                raise DatabaseGone(f"{self._path} was deleted or overwritten while in use")

    def mark(self, connection: sqlite3.Connection) -> None:
        """Call inside a write. Makes sure that the next checkpoint brings the file a new generation."""
        if _generation(connection) <= self._generation:
            following = (self._generation or secrets.randbelow(2**30)) + 1
            connection.execute(f"PRAGMA user_version = {following}")

    def _has_same_history(self) -> bool:
        try:
            status = self._path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return False
        change = (status.st_mtime_ns, status.st_size)
        if change == self._last_change:
            return True
        found = _generation_on_disk(self._path)
        if self._generation and not 0 <= found - self._generation <= MOST_UNSEEN_CHECKPOINTS:
            return False
        self._generation, self._last_change = found, change
        return True

    def _rescue_once(self, connection: sqlite3.Connection) -> None:
        """A deleted file's data lasts only as long as this process."""
        if self._rescued:
            return
        self._rescued = True
        copy = self._path.with_stem(f"{self._path.stem}-rescued-{datetime.now():%Y%m%d-%H%M%S}")
        try:
            sqlite_files.save(connection, copy)
            _log.error("The database is saved in %s. Stop the server, and `buzzboard restore` that.", copy)
        except (OSError, sqlite3.Error) as error:
            _log.error("Could not save a copy of the database: %s", error)
        # Completes a file that was only moved. A log left behind would also corrupt the file's replacement.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def rescued_copies(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(path.parent.glob(f"{glob.escape(path.stem)}-rescued-*{path.suffix}"))


def _generation(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _generation_on_disk(path: Path) -> int:
    """0 for what is not a database."""
    with closing(sqlite_files.open_existing(path, "mode=ro&immutable=1")) as connection:
        # Midway through a checkpoint the file is shorter than its header says. This lets it be read anyway.
        connection.execute("PRAGMA writable_schema = ON")
        try:
            return _generation(connection)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            return 0
