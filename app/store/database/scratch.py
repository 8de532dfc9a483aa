"""Private folders for copies of the database that are still being made."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from app.store.database.file_lock import try_lock

_PREFIX = "buzzboard-unfinished-"
_LOCK = "lock"


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """Removed when the block ends or, if the process is killed, by the next sweep of `parent`."""
    sweep(parent)
    with TemporaryDirectory(prefix=_PREFIX, dir=parent) as name:
        folder = Path(name).resolve()
        with try_lock(folder / _LOCK) or nullcontext():
            yield folder


def sweep(parent: Path) -> None:
    """Removes the folders of processes that have ended."""
    for lock_file in list(parent.glob(f"{_PREFIX}*/{_LOCK}")):
        with suppress(OSError):  # it is another user's, or its owner has just removed it
            # A folder with nothing else in it may be one whose owner is about to take the lock.
            has_copies = any(path != lock_file for path in lock_file.parent.iterdir())
            if has_copies and (lock := try_lock(lock_file)):
                lock.close()  # Windows cannot remove an open file
                shutil.rmtree(lock_file.parent)
