import time
from collections.abc import Callable
from datetime import date

_offset_ns = 0


def now() -> int:
    """The server's clock in milliseconds: the unit of every deadline and stamp."""
    return (time.time_ns() + _offset_ns) // 1_000_000


def follow(reference_ns: Callable[[], int]) -> None:
    """Moves this process's clock just far enough to agree with a reading, so a slow reply adds no error."""
    global _offset_ns
    asked, reading, answered = time.time_ns(), reference_ns(), time.time_ns()
    _offset_ns = min(max(_offset_ns, reading - answered), reading - asked)


def day_of(instant: int) -> str:
    """The date in the server's time zone."""
    return date.fromtimestamp(instant / 1000).isoformat()
