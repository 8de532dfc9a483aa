"""buzzboard fetch."""

from typing import TYPE_CHECKING

import click

from app.cli.refusals import store_open

if TYPE_CHECKING:
    from app.store.imports.trivia_service import Category
    from app.store.models.banks import Fetch


@click.command()
@click.argument("categories", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Every category.")
@click.option(
    "--amount", type=click.IntRange(1), default=50, show_default=True, help="The most questions a category."
)
@click.option("--name", default="Open Trivia DB", show_default=True, help="The new bank's name.")
def fetch(categories: tuple[str, ...], everything: bool, amount: int, name: str) -> None:
    """Make a bank from Open Trivia DB's CATEGORIES, given by name or number. With none, list them."""
    from flask import current_app

    from app.formats.questions.opentdb import CREDIT
    from app.formats.text import counted
    from app.store.imports import fetches
    from app.store.imports.trivia_service import TriviaService

    with store_open():
        service = TriviaService(current_app.config["OPENTDB_URL"])
        offered = service.categories()
        if not categories and not everything:
            click.echo("\n".join(f"{category.id:3}  {category.name}" for category in offered))
            return
        chosen = (
            offered if everything else list(dict.fromkeys(_named(typed, offered) for typed in categories))
        )
        fetch_id = fetches.begin(name, chosen)
        click.echo("The service allows one call every 5 seconds. Ctrl+C stops, and keeps what has arrived.")
        try:
            fetches.run(fetch_id, service, chosen, amount, _show_progress)
        except KeyboardInterrupt:
            click.echo()
        result = fetches.latest()
    if result and result.questions:
        click.echo(f"Kept {counted(result.questions, 'question')} as “{result.name}”. {CREDIT}.")
        click.echo("The licence: https://creativecommons.org/licenses/by-sa/4.0/")
    if result and result.problem:
        raise click.ClickException(result.problem)


def _named(typed: str, offered: list["Category"]) -> "Category":
    for category in offered:
        # "Film" will do for "Entertainment: Film".
        names = (str(category.id), category.name, category.name.rpartition(": ")[2])
        if typed.casefold() in map(str.casefold, names):
            return category
    raise click.ClickException(f"There is no category “{typed}”. `buzzboard fetch` lists them.")


def _show_progress(fetch: "Fetch") -> None:
    click.echo(
        f"[{fetch.categories_done + 1}/{fetch.categories}] {fetch.category}: {fetch.questions:,} in all"
    )
