from pathlib import Path

import click

from app.cli.refusals import refusals_as_errors, store_open


@click.group()
def summary() -> None:
    """The quiz show's history as summary.txt."""


@summary.command("export")
def export_summary() -> None:
    """Write every game to standard output, oldest first."""
    from app.formats.summary import write_summary
    from app.store import history

    with store_open():
        click.echo(write_summary(history.quiz_history()).encode(), nl=False)


@summary.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_summary(file: Path) -> None:
    """Add the games in an old FILE. Importing it again adds nothing."""
    from app.formats.summary import read_summary
    from app.store import history

    with refusals_as_errors():
        read = read_summary(file.read_bytes(), str(file))
    for problem in read.problems:
        click.echo(f"{file}, line {problem.line}: {problem.reason}", err=True)
    if read.problems and not read.scores:
        raise click.ClickException(f"{file}: no line holds a name and a score.")
    with store_open():
        click.echo(history.describe_import(read, history.add_history(read.scores)))
