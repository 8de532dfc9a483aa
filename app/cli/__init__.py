"""The buzzboard command. Each command imports what it needs when it runs, so small games start at once."""

import click

from app.cli import banks, circles, fetch, knight, quiz, serve, summary


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="buzzboard")
def main() -> None:
    """Buzzboard, a game-night server."""


main.add_command(serve.serve)
main.add_command(quiz.quiz)
main.add_command(knight.knight)
main.add_command(circles.circles)
main.add_command(banks.import_bank)
main.add_command(banks.export_bank)
main.add_command(fetch.fetch)
main.add_command(summary.summary)
