import os
import socket
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

import click

from app.cli.refusals import store_open
from app.settings import PACKAGE, SetupError, check_workers, load_settings, sqlite_file

RESCUED = (
    "The database was once lost under a running server, which saved it as {}. "
    "`buzzboard restore` that file to get it back, or delete the file to end this notice."
)


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    default=8000,
    envvar="PORT",
    type=click.IntRange(0, 65535),
    show_default=True,
    show_envvar=True,
    help="0 takes any free port.",
)
@click.option(
    "--workers", default=1, type=click.IntRange(1), help="Processes. More than one needs PostgreSQL."
)
@click.option(
    "--server",
    default="uvicorn" if sys.platform == "win32" else "gunicorn",
    type=click.Choice(["gunicorn", "uvicorn", "waitress"]),
    show_default=True,
    help="gunicorn cannot run on Windows.",
)
def serve(host: str, port: int, workers: int, server: str) -> None:
    """Print the addresses and serve."""
    from app.cli.listener import directions, listen
    from app.store.access import password
    from app.store.database.sqlite_watch import rescued_copies

    settings = load_settings()
    check_workers(workers, settings)
    if server != "gunicorn" and workers > 1:
        raise SetupError(
            f"{server.title()} runs one process. Start several servers instead of using --workers."
        )
    if not find_spec(server):
        raise SetupError(f"{server} is not installed. `pip install {server}` adds it.")
    if (file := sqlite_file(settings)) and (rescued := rescued_copies(file)):
        click.echo(RESCUED.format(rescued[-1]), err=True)
    listener = listen(host, port)
    with store_open(serving=True):
        generated = password.generate_if_missing()
    click.echo("Buzzboard is starting. Ctrl-C stops it.")
    for line in directions(listener, settings):
        click.echo(line)
    if generated:
        click.echo(password.NOTICE.format(generated))
    if server == "gunicorn":
        _become_gunicorn(listener, workers, settings["HOME"])
    import_module(f"app.cli.{server}_server").run(listener)


def _become_gunicorn(listener: socket.socket, workers: int, home: Path) -> NoReturn:
    """A fresh interpreter, so that the master process does not carry the application's memory."""
    listener.set_inheritable(True)
    os.chdir(PACKAGE.parent)  # gunicorn imports from the working directory, which may hold another `app`
    command = [sys.executable, "-m", "gunicorn", "--config=python:app.cli.gunicorn_settings"]
    command += ["--worker-class=app.cli.gunicorn_worker.LoopWorker"]
    command += [f"--workers={workers}", f"--bind=fd://{listener.fileno()}", "app:create_app()"]
    # glibc would give each thread a heap of its own, which only wastes memory when threads take turns.
    os.execve(sys.executable, command, {"MALLOC_ARENA_MAX": "1", **os.environ, "BUZZBOARD_HOME": str(home)})
