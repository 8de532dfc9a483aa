import time
from datetime import date


def now() -> int:
    """The server's clock in milliseconds: the unit of every deadline and stamp."""
    return time.time_ns() // 1_000_000


def day_of(instant: int) -> str:
    """The date in the server's time zone."""
    return date.fromtimestamp(instant / 1000).isoformat()
