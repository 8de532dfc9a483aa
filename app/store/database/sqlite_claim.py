"""One server to a SQLite file: a move in one process cannot wake the pages of another.

gunicorn's master imports this, so it must not import Flask or SQLAlchemy.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, sleep
from typing import Any, BinaryIO

from app.settings import SetupError, creating_in_home, sqlite_file
from app.store.database.file_lock import try_lock

WAIT_SECONDS = 3  # the worker of a killed gunicorn outlives it by more than a second

_claimed: dict[Path, BinaryIO] = {}


def claim(settings: dict[str, Any]) -> None:
    """For this process and those that it forks, until they end. Claiming again does nothing."""
    file = sqlite_file(settings)
    if file is None or file.resolve() in _claimed:
        return
    refusal = (
        f"Another Buzzboard server, or a restore, is using {file}. "
        "Stop it first, or give this server a BUZZBOARD_HOME of its own."
    )
    with creating_in_home(settings):
        _claimed[file.resolve()] = _lock(file, refusal)


def release(file: Path) -> None:
    if lock := _claimed.pop(file.resolve(), None):
        lock.close()


@contextmanager
def without_servers(file: Path, refusal: str) -> Iterator[None]:
    """Refuses while another process serves the file, and lets none start until the block ends."""
    if file.resolve() in _claimed:
        yield
    else:
        with _lock(file, refusal):
            yield


def _lock(file: Path, refusal: str) -> BinaryIO:
    deadline = monotonic() + WAIT_SECONDS
    while not (lock := try_lock(Path(f"{file.resolve()}.server-lock"))):
        if monotonic() > deadline:
            raise SetupError(refusal)
        sleep(0.05)
    return lock
