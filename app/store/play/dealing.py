"""Where a room's games come from: the banks, or a board that someone wrote."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from app.rules.jeopardy.board import Deal
from app.rules.jeopardy.deal import deal, needed, playable_in
from app.store.boards import hosting
from app.store.questions import catalog


class Recipe(Struct, frozen=True):
    """How a room's games are dealt."""

    banks: tuple[int, ...] = ()  # none: those of a quick game
    rounds: int = 2
    categories: tuple[str, ...] = ()
    seen: tuple[int, ...] = ()  # question ids, oldest first
    earlier_games: tuple[str, ...] = ()  # the ids of those that the room has finished
    open_questions: bool = False  # even if the game can be filled without them
    hidden_too: bool = False  # the admin chose the banks
    board: str = ""  # played in place of the banks
    chosen_by: str = ""  # the browser that was allowed to host that board
    may_edit: bool = False  # and to change it
    seen_categories: tuple[str, ...] = ()  # oldest first


def new_deal(recipe: Recipe, seed: int | None = None) -> Deal:
    drawn = secrets.randbits(62) if seed is None else seed
    dealt = (
        hosting.deal(recipe.board, recipe.chosen_by, drawn) if recipe.board else _from_banks(recipe, drawn)
    )
    return replace(dealt, seed_typed=seed is not None)


def rounds_filled(recipe: Recipe) -> int:
    """As many of the recipe's rounds as its banks can fill, and at least one."""
    playable = playable_in(catalog.catalog_of(recipe.banks, hidden_too=recipe.hidden_too).stock_with_open)
    return recipe.rounds if playable >= needed(recipe.rounds) else 1


def _from_banks(recipe: Recipe, seed: int) -> Deal:
    source = catalog.catalog_of(recipe.banks, hidden_too=recipe.hidden_too)
    with_open = recipe.open_questions or playable_in(source.stock) < needed(recipe.rounds)
    stock = source.stock_with_open if with_open else source.stock
    wanted = {category.casefold() for category in recipe.categories}
    chosen = {category for category in stock if category.casefold() in wanted}
    dealt = deal(
        stock,
        catalog.fetch,
        seed,
        rounds=recipe.rounds,
        chosen=chosen,
        seen=recipe.seen,
        seen_categories=recipe.seen_categories,
    )
    return replace(dealt, credit=source.credit)
