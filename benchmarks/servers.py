"""Buzzboard and the baseline on loopback, each with a fresh database, and what they cost (on Linux)."""

import os
import re
import resource
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import NullPool, create_engine, text

from app.settings import load_settings
from tests.server import Server

ADMIN_PASSWORD = "benchmark"
OPEN_FILES = 16_384


@contextmanager
def buzzboard(*arguments: str, database_url: str = "") -> Iterator[Server]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
    settings = {"BUZZBOARD_ADMIN_PASSWORD": ADMIN_PASSWORD, "BUZZBOARD_DATABASE_URL": database_url}
    with (
        TemporaryDirectory() as home,
        Server(home, env=settings, args=arguments) as server,
    ):
        if not database_url:
            _run_in(server)
        yield server
        if "Traceback" in server.log:
            raise RuntimeError(f"The server logged an error:\n{server.log}")


@contextmanager
def baseline() -> Iterator[Server]:
    with TemporaryDirectory() as home:
        server = Server(home, cwd=Path(__file__).parent.parent)
        server.command = [sys.executable, "-m", "gunicorn", "--config=python:app.cli.gunicorn_settings"]
        server.command += [f"--bind=127.0.0.1:{server.port}", "benchmarks.baseline:create_app()"]
        with server:
            _run_in(server)
            yield server


def stored(server: Server, query: str, **values: object) -> tuple:
    """One row of Buzzboard's database."""
    settings = load_settings({"HOME": server.home, "DATABASE_URL": server.env["BUZZBOARD_DATABASE_URL"]})
    with create_engine(settings["DATABASE_URL"], poolclass=NullPool).connect() as database:
        return tuple(database.execute(text(query), values).one())


def processes(server: Server) -> list[int]:
    """gunicorn's master, then its workers."""
    master = server.process.pid
    return [master, *map(int, Path(f"/proc/{master}/task/{master}/children").read_text().split())]


def megabytes(server: Server) -> float:
    """The resident memory of all its processes. A page that two of them share counts twice."""
    rollups = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in processes(server)]
    return sum(int(re.search(r"^Rss: +(\d+)", rollup, re.MULTILINE)[1]) for rollup in rollups) * 1024 / 1e6


def cpu_seconds(server: Server) -> float:
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in processes(server)]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def _run_in(server: Server) -> None:
    """Gives the write-ahead log its working size. While it is still growing, every commit is slower."""
    with closing(sqlite3.connect(server.home / "buzzboard.db")) as database:
        database.executescript("CREATE TABLE filler AS SELECT zeroblob(5000000); DROP TABLE filler")
