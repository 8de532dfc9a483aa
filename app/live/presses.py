"""Buzzes that have arrived but are still waiting for the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from app.store import clock

_lock = Lock()
_waiting: list[tuple[str, int]] = []


@contextmanager
def arriving(code: str) -> Iterator[int]:
    """Stamps a press. Until the block ends, the room's deadlines wait for it."""
    with _lock:
        press = (code, clock.now())
        _waiting.append(press)
    try:
        yield press[1]
    finally:
        with _lock:
            _waiting.remove(press)


def horizon(code: str) -> int:
    """How far a room may be settled: to now, but never past a press that has yet to be applied."""
    with _lock:
        return min([clock.now(), *(arrival for room, arrival in _waiting if room == code)])
