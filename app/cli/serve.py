import os
import socket
import sys

import click


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, envvar="PORT", type=click.IntRange(0, 65535), show_default=True)
@click.option(
    "--workers", default=1, type=click.IntRange(1), help="Processes. More than one needs PostgreSQL."
)
def serve(host: str, port: int, workers: int) -> None:
    """Print the addresses and serve."""
    from app import create_app

    listener = socket.create_server((host, port))
    create_app()
    click.echo(f"http://localhost:{listener.getsockname()[1]}")
    listener.set_inheritable(True)
    arguments = [
        "-c",
        "python:app.cli.gunicorn_settings",
        "-w",
        str(workers),
        "-b",
        f"fd://{listener.fileno()}",
    ]
    os.execv(sys.executable, [sys.executable, "-m", "gunicorn", *arguments, "app:create_app()"])
