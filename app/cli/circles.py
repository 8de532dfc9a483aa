import sys
from pathlib import Path
from random import randrange

import click

MAX_GAMES = 100_000


@click.command()
@click.argument("file", default="HW2infile.txt", type=click.Path(path_type=Path, readable=False))
@click.option("--lastname", default="lastname", help="Names the output file, HW2<lastname>Outfile.txt.")
@click.option("--seed", type=int, help="An integer that fixes the games.")
@click.option("--games", default=10, type=click.IntRange(1, MAX_GAMES), show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Show the figures as JSON. The file is unchanged.")
def circles(file: Path, lastname: str, seed: int | None, games: int, as_json: bool) -> None:
    """Play Circles and Arrows on the board in FILE (default: HW2infile.txt)."""
    import json

    from app.cli.files import read_text
    from app.formats.circles import read_board, report_name, write_report
    from app.formats.text import FormatError
    from app.rules.circles import Halt, play_games, summarise
    from app.rules.refusal import Refused

    try:
        outfile = Path(report_name(lastname))
    except Refused as refusal:
        raise click.BadParameter(str(refusal), param_hint="--lastname") from None
    if seed is None:
        seed = randrange(1_000_000)
    try:
        board = read_board(read_text(file), str(file))
        with click.progressbar(
            play_games(board, seed, games),
            length=games,
            label="Playing",
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        ) as played:
            figures = summarise(board, played)
    except (FormatError, Halt) as halt:
        _publish(f"{halt}\n", outfile, json.dumps({"error": str(halt)}) if as_json else None)
        sys.exit(1)
    report = write_report(board, figures, games, seed)
    _publish(report, outfile, json.dumps(figures._asdict()) if as_json else None)


def _publish(report: str, outfile: Path, as_json: str | None) -> None:
    click.echo(as_json or report.rstrip())
    try:
        outfile.write_text(report, encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.ClickException(f"{outfile}: cannot write the file: {error.strerror}.") from None
