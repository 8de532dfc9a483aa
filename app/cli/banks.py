"""buzzboard import and buzzboard export."""

import json
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli.refusals import refusals_as_errors, store_open

if TYPE_CHECKING:
    from app.formats.questions import Upload
    from app.formats.questions.tables.sheet import Layout

FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)


@click.command("import")
@click.argument("file", type=FILE)
@click.argument("answers", type=FILE, required=False)
@click.option("--name", help="The bank's name. By default, the file's.")
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and store nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the questions and the skipped entries as JSON.")
@click.option("--columns", help="A table's columns in order, such as question,answer,wrong,wrong,ignore.")
@click.option(
    "--key",
    type=click.Choice(["text", "letter", "from-1", "from-0", "apart"]),
    help="How a table's answer column names the right choice.",
)
@click.option("--header", type=click.IntRange(0), metavar="ROW", help="A table's header row, or 0 for none.")
@click.option("--encoding", metavar="NAME", help="The text's encoding, such as utf-8 or windows-1250.")
@click.option("--yes", is_flag=True, help="Import even where the answers had to be guessed.")
def import_bank(
    file: str,
    answers: str | None,
    name: str | None,
    dry_run: bool,
    as_json: bool,
    columns: str | None,
    key: str | None,
    header: int | None,
    encoding: str | None,
    yes: bool,
) -> None:
    """Add a bank from a question file, or from a classic questions file and its ANSWERS."""
    from app.cli.import_report import as_data, as_lines
    from app.formats.questions import read_bank
    from app.formats.text import counted

    layout = _layout(header, columns, key)
    with refusals_as_errors():
        files = [_upload(path) for path in (file, answers) if path]
        reading = read_bank(files, default_layout=layout, encoding=encoding)
    if isinstance(sys.stdout, TextIOWrapper):
        # The report quotes the file, whose letters a pipe on Windows may not be able to carry.
        sys.stdout.reconfigure(errors="replace")
    if as_json:
        click.echo(json.dumps(as_data(reading), indent=1))
    for line in as_lines(reading, list_questions=dry_run and not as_json):
        click.echo(line, err=as_json)
    if refusal := reading.refusal:
        raise click.ClickException(str(refusal))
    if reading.guesses and not (yes or dry_run):
        remedy = "correct --columns, --key or --header" if reading.tables else "mend the file"
        raise click.ClickException(
            "Nothing was imported, as the answers are in doubt. "
            f"If the samples are right, add --yes. If not, {remedy}."
        )
    if not dry_run:
        from app.store.questions.banks import MAX_NAME, add_bank

        with store_open():
            bank = add_bank(name or reading.title[:MAX_NAME], reading.distinct, reading.credit)
        click.echo(f"Imported {counted(len(reading.distinct), 'question')} as “{bank.name}”.", err=as_json)


def _layout(header: int | None, columns: str | None, key: str | None) -> "Layout":
    from app.formats.questions.tables.sheet import KeyStyle, Layout, Role

    try:
        roles = tuple(Role(role.strip().lower()) for role in columns.split(",")) if columns else ()
    except ValueError:
        raise click.BadParameter(f"use only {', '.join(Role)}.", param_hint="--columns") from None
    return Layout(header, roles, KeyStyle(key) if key else None)


def _upload(path: str) -> "Upload":
    from app.formats.questions import Upload

    with click.open_file(path, "rb") as stream:
        return Upload.read(click.format_filename(path), stream)


@click.command("export")
@click.argument("bank")
@click.option(
    "--format", "format_name", type=click.Choice(["csv", "opentdb", "pair"]), default="csv", show_default=True
)
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder to write to. By default the pair goes to this folder, and the others to standard output.",
)
def export_bank(bank: str, format_name: str, output: Path | None) -> None:
    """Write out the BANK of this name or number."""
    from app.formats.questions.writers import WRITERS
    from app.store.questions.bank_questions import all_questions
    from app.store.questions.banks import bank_called

    with store_open():
        found = bank_called(bank)
        export = WRITERS[format_name](all_questions(found.id), found.credit)
    if output is None and len(export.files) == 1:
        click.echo(b"".join(export.files.values()), nl=False)
    else:
        _write({(output or Path()) / name: data for name, data in export.files.items()})
    for loss in export.left_out:
        click.echo(f"Left out {loss}.", err=True)


def _write(files: dict[Path, bytes]) -> None:
    for path in files:
        if path.exists():
            raise click.ClickException(f"{path} already exists. Name another folder with --output.")
    with refusals_as_errors():
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            click.echo(f"Wrote {path}", err=True)
