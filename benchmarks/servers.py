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

from tests.server import Server

ADMIN_PASSWORD = "benchmark"
OPEN_FILES = 4096


@contextmanager
def buzzboard() -> Iterator[Server]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
    with (
        TemporaryDirectory() as home,
        Server(home, env={"BUZZBOARD_ADMIN_PASSWORD": ADMIN_PASSWORD}) as server,
    ):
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


def stored(server: Server, query: str, *values: object) -> tuple:
    """One row of Buzzboard's database."""
    with closing(sqlite3.connect(server.home / "buzzboard.db")) as database:
        return database.execute(query, values).fetchone()


def processes(server: Server) -> tuple[int, int]:
    """gunicorn's master and its worker."""
    master = server.process.pid
    return master, int(Path(f"/proc/{master}/task/{master}/children").read_text())


def megabytes(pid: int, measure: str) -> float:
    """`measure` is Rss, or Pss, which divides each shared page among the processes that share it."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(re.search(rf"^{measure}: +(\d+)", rollup, re.MULTILINE)[1]) * 1024 / 1e6


def cpu_seconds(server: Server) -> float:
    fields = Path(f"/proc/{processes(server)[1]}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _run_in(server: Server) -> None:
    """Gives the write-ahead log its working size. While it is still growing, every commit is slower."""
    with closing(sqlite3.connect(server.home / "buzzboard.db")) as database:
        database.executescript("CREATE TABLE filler AS SELECT zeroblob(5000000); DROP TABLE filler")
