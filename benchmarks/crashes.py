"""Kills a server on loopback at random moments in concurrent games. Run: python -m benchmarks.crashes"""

import secrets
from tempfile import TemporaryDirectory

import click

from tests.hosting.crashes import crash_repeatedly


@click.command()
@click.option("--kills", default=100, type=click.IntRange(1, 1000), show_default=True)
@click.option("--tables", default=4, type=click.IntRange(1, 20), help="Games of Jeopardy at once.")
def main(kills: int, tables: int) -> None:
    with TemporaryDirectory() as home:
        outcome = crash_repeatedly(home, kills=kills, tables=tables, seed=secrets.randbits(32))
    click.echo(f"{kills} kills. {outcome.moves:,} acknowledged moves, none lost.")
    click.echo(f"{outcome.games} games of Jeopardy and {outcome.quizzes} quizzes ended, each recorded once.")


if __name__ == "__main__":
    main()
