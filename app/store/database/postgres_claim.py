"""The servers on a PostgreSQL database share an advisory lock, which a restore needs to itself."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from zlib import crc32

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from app.settings import SetupError

RENEW_SECONDS = 1

_LOCK = crc32(b"servers")
_LOCK_NOT_AVAILABLE = "55P03"


class Claim:
    """Held on a connection of its own, and taken again if that is lost."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._released = Event()
        with _refusing("A restore is under way on this database. Start the server when it has ended."):
            self._connection = self._locked_connection()
        self._keeper = Thread(target=self._keep, daemon=True)
        self._keeper.start()

    def release(self) -> None:
        self._released.set()
        self._keeper.join()

    def _locked_connection(self) -> Connection:
        connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        connection.detach()  # so that closing it frees the lock
        try:
            connection.execute(select(func.pg_advisory_lock_shared(_LOCK)))
        except SQLAlchemyError:
            connection.close()
            raise
        return connection

    def _keep(self) -> None:
        while not self._released.wait(RENEW_SECONDS):
            try:
                self._connection.execute(select(1))
            except SQLAlchemyError:
                with suppress(SQLAlchemyError):  # the database is still away
                    self._connection.close()
                    self._connection = self._locked_connection()
        with suppress(SQLAlchemyError):
            self._connection.close()


@contextmanager
def without_servers(engine: Engine, refusal: str) -> Iterator[None]:
    """Refuses while any server is running, and lets none start until the block ends."""
    with engine.connect() as connection:
        with _refusing(refusal):
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        yield


@contextmanager
def _refusing(refusal: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE:
            raise SetupError(refusal) from None
        raise
