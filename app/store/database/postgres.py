"""How a connection to PostgreSQL is set up."""

from typing import Any

from app.store import clock

_CLOCK = "SELECT (extract(epoch FROM clock_timestamp()) * 1e6)::bigint"
_CLOCK_READINGS = 3


def engine_options(wait_seconds: float) -> dict[str, Any]:
    return {
        "pool_size": 10,
        "max_overflow": 5,
        "pool_timeout": wait_seconds,
        "pool_pre_ping": True,
        "pool_recycle": 300,  # each new connection also corrects the clock's drift
        # Without these, a database that vanishes from the network is not missed for hours.
        "connect_args": {
            "connect_timeout": 5,
            "keepalives_idle": 5,
            "keepalives_interval": 2,
            "keepalives_count": 3,
            "tcp_user_timeout": 15_000,
            "client_encoding": "utf8",
        },
    }


def configure(connection: Any, wait_seconds: float) -> None:
    connection.execute(f"SET lock_timeout = {round(wait_seconds * 1000)}")
    # Nor may a server that vanishes keep its rooms locked.
    connection.execute(
        "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
    )
    for _ in range(_CLOCK_READINGS):
        clock.follow(lambda: connection.execute(_CLOCK).fetchone()[0] * 1000)
    connection.commit()
