"""Looking after a server: its password and its backups."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click

from app.cli.refusals import store_open


@click.command("password")
def reset_password() -> None:
    """Make a new admin password, and sign every admin out."""
    from flask import current_app

    from app.store.access import password

    with store_open():
        click.echo(f"Admin password: {password.reset()}")
        if current_app.config["ADMIN_PASSWORD"]:
            click.echo("BUZZBOARD_ADMIN_PASSWORD overrides it. Unset that to use the new one.", err=True)


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def save_backup(file: Path) -> None:
    """Save everything to FILE. Games may go on meanwhile."""
    from app.store.database import backup, errors

    with _tidying_when_stopped(), store_open():
        backup.save(file)
        click.echo(f"Saved {errors.database_name()} to {file}. It holds the secret key, so keep it private.")


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore_backup(file: Path) -> None:
    """Replace everything with the backup in FILE. Stop the server first."""
    from flask import current_app

    from app.store.database import backup, errors

    with _tidying_when_stopped(), store_open():
        kept = current_app.config["HOME"] / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.backup"
        backup.restore(file, keep_as=kept)
        click.echo(f"Restored {file} into {errors.database_name()}.")
        click.echo(f"What it held before is saved in {kept}.")


@contextmanager
def _tidying_when_stopped() -> Iterator[None]:
    """SIGTERM then unwinds as Ctrl-C does, which removes unfinished copies."""
    usual = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)
