from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import click

from app.cli.refusals import refusals_as_errors, store_open

LISTED_LINES = 50


@click.group()
def summary() -> None:
    """The quiz show's history as summary.txt."""


@summary.command("export")
def export_summary() -> None:
    """Write every game to standard output, oldest first."""
    from app.formats.summary import write_summary
    from app.store.play import history

    with store_open():
        click.echo(write_summary(history.quiz_history()).encode(), nl=False)


@summary.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--encoding", metavar="NAME", help="Read FILE as this, such as windows-1250, if names are garbled."
)
@click.option("--dry-run", is_flag=True, help="List the games that would be added, and store none.")
@click.option("--force", is_flag=True, help="Import FILE even if it may be the wrong file or a damaged one.")
def import_summary(file: Path, encoding: str | None, dry_run: bool, force: bool) -> None:
    """Add the games in an old FILE. Importing it again adds nothing."""
    from app.formats.summary import doubts_about, read_summary, write_summary
    from app.formats.text import accented_lines, decode, encoding_name
    from app.store.play import history

    with refusals_as_errors():
        data = file.read_bytes()
        decoded = decode(data, str(file), encoding)
        read = read_summary(data, str(file), decoded.encoding)
    if not encoding and not decoded.encoding.startswith("utf"):
        guess = f"Read as {encoding_name(decoded.encoding)}. If these lines are garbled, use --encoding:"
        click.echo("\n  ".join([f"{file}: {guess}", *accented_lines(decoded.text)]), err=True)
    _report_problems(file, read.problems)
    if read.problems and not read.scores:
        raise click.ClickException(f"{file}: no line holds a name and a score.")
    doubts = doubts_about(read)
    for doubt in doubts:
        click.echo(f"{file}: {doubt}", err=True)
    with store_open():
        plan = history.plan_import(read.scores)
        if dry_run:
            click.echo(write_summary(plan.new).encode(), nl=False)
            click.echo(history.describe_import(read, plan, "to add"), err=True)
        elif doubts and plan.new and not force:
            raise click.ClickException(
                "Nothing was stored. --dry-run lists the games, and --force imports them."
            )
        else:
            click.echo(history.describe_import(read, history.import_scores(read.scores)))


def _report_problems(file: Path, problems: Iterable[tuple[int, str]]) -> None:
    """One line for each reason, since the wrong file may have thousands of problems."""
    lines_by_reason = defaultdict(list)
    for line, reason in problems:
        lines_by_reason[reason].append(line)
    for reason, lines in lines_by_reason.items():
        listed = ", ".join(map(str, lines[:LISTED_LINES]))
        more = f" and {len(lines) - LISTED_LINES:,} more" if len(lines) > LISTED_LINES else ""
        click.echo(f"{file}, {'lines' if len(lines) > 1 else 'line'} {listed}{more}: {reason}", err=True)
