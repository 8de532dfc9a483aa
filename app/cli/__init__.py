"""The buzzboard command. Each command imports what it needs when it runs, so small games start at once."""

from typing import Any

import click

from app.cli import admin, banks, circles, fetch, knight, quiz, serve, summary
from app.settings import SetupError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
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
main.add_command(admin.reset_password)
main.add_command(admin.save_backup)
main.add_command(admin.restore_backup)
