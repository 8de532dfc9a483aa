from os.path import isfile
from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def knight(file: Path) -> None:
    """Follow the knight's quest in FILE, printing a line after each event."""
    from app.cli.files import read_text
    from app.formats.knight import read_journey, side_files
    from app.formats.text import FormatError
    from app.rules.knight.journey import adventure_to_koopa

    def find(_role: str, name: str) -> str | None:
        # Path.is_file raises on a name that is too long.
        found = (path for path in (Path(name), file.parent / name) if isfile(path))  # noqa: PTH113
        return next(map(read_text, found), None)

    try:
        journey = read_journey(read_text(file), str(file))
        side = side_files(journey, find, "is in neither the working folder nor the journey's folder")
        for step in adventure_to_koopa(journey.start, journey.events, side):
            click.echo(step.line)
    except FormatError as error:
        raise click.ClickException(str(error)) from None
