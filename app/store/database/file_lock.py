"""A lock on a file, which the system frees when its holders have ended, however they end."""

import os
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    _TAKEN = PermissionError

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    _TAKEN = BlockingIOError

    def _lock(file: BinaryIO) -> None:
        # Unlike SQLite's kind of lock, this one is shared with forked workers.
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(path: Path) -> BinaryIO | None:
    """The open file, which holds the lock until it is closed. None if it is held already."""
    file = os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b")
    try:
        _lock(file)
    except _TAKEN:
        file.close()
        return None
    return file
