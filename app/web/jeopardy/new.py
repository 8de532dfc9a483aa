"""Making a room."""

from typing import Any

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import FloatField, SelectChoice, SelectField, SelectMultipleField, StringField
from wtforms.validators import NumberRange, Optional

from app.live import blocking
from app.rules.jeopardy import lobby, slot
from app.rules.jeopardy.board import ROWS
from app.rules.jeopardy.deal import TooFewQuestions
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.settings import Settings
from app.rules.refusal import Refused
from app.store import clock
from app.store.play import games
from app.store.play.games import Recipe
from app.store.questions import catalog
from app.web import limits, visitor
from app.web.fields import NewGameForm, usable_name

blueprint = Blueprint("new", __name__)

LONGEST_TIME = 86_400
MOST_CATEGORIES_OFFERED = 200


def _seconds(label: str, *, least: float = 0.01) -> Any:
    message = f"Use a number of seconds from {least:g} to {LONGEST_TIME:,}."
    return FloatField(label, [Optional(), NumberRange(least, LONGEST_TIME, message)])


class NewRoomForm(NewGameForm):
    name = StringField(
        "Your name", [Optional(), usable_name], description="Leave it blank to host without playing."
    )
    second_name = StringField("Second player", [Optional(), usable_name])
    third_name = StringField("Third player", [Optional(), usable_name])
    category = SelectMultipleField("Categories", validate_choice=False)
    rounds = SelectField(
        "Rounds",
        choices=[SelectChoice("2", "Two and the Final"), SelectChoice("1", "One and the Final")],
        coerce=int,
        default=2,
    )
    slot_minutes = FloatField(
        "Minutes available",
        [Optional(), NumberRange(slot.SHORTEST_SLOT, 240, "Use from %(min)s to %(max)s minutes.")],
        description="Rounds and clocks are set to end in that time. A whole game fills about 35 at most.",
    )
    pick_time = _seconds("Picking")
    read_time = _seconds("Reading", least=0)
    buzz_time = _seconds("Buzzing")
    answer_time = _seconds("Answering")
    reveal_time = _seconds("Showing the answer", least=0)
    wager_time = _seconds("Wagering")
    final_time = _seconds("The Final clue")
    round_time = _seconds("A round")

    @property
    def times(self) -> list[Any]:
        return [field for field in self if field.name.endswith("_time")]

    def settings(self) -> Settings:
        typed = {field.name: field.data for field in self.times if field.data is not None}
        minutes = self.slot_minutes.data
        times: dict[str, Any] = (slot.BRISK_CLOCKS if minutes else {}) | typed
        return Settings(**times, slot_minutes=minutes, allowance_ms=current_app.config["BUZZ_ALLOWANCE_MS"])

    def recipe(self) -> Recipe:
        rounds = 1 if "one_round" in request.form else self.rounds.data
        if self.slot_minutes.data:
            rounds = min(rounds, slot.rounds_for(self.slot_minutes.data))
        return Recipe(tuple(self.bank.data or ()), rounds, tuple(self.category.data or ()))


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    form, host = NewRoomForm(), visitor.browser()
    offer_one_round = False
    if request.method == "POST" and form.validate():
        try:
            with limits.new_game():
                code = _open_room(form, host)
        except Refused as refusal:
            flash(str(refusal), "error")
            offer_one_round = isinstance(refusal, TooFewQuestions) and refusal.one_round_possible
        else:
            visitor.remember_room(code)
            visitor.remember_name(form.name.data or "")
            return redirect(url_for("jeopardy.pages.show", code=code), 303)
    form.category.choices = [SelectChoice(name) for name in _full_categories()]
    page = render_template(
        "jeopardy/new.html", form=form, defaults=Settings(), offer_one_round=offer_one_round
    )
    return page, 422 if request.method == "POST" else 200


def _open_room(form: NewRoomForm, host: str) -> str:
    recipe = form.recipe()
    game = Game(host, form.settings(), games.new_deal(recipe, form.seed.data))
    scripted = "plain" not in request.form
    for field in (form.name, form.second_name, form.third_name):
        if name := (field.data or "").strip():
            game = lobby.sit(game, name, host, scripted=scripted)
    if "bots" in request.form:
        game = game if game.players else lobby.sit_as_guest(game, host, scripted)
        game = lobby.start(game, clock.now(), fill_with_bots=True)
    return blocking.open_room(game, recipe)


def _full_categories() -> list[str]:
    sizes = {name: sum(map(len, levels)) for name, levels in catalog.catalog_of().stock.items() if name}
    largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:MOST_CATEGORIES_OFFERED]
    return sorted((name for name in largest if sizes[name] >= ROWS), key=str.casefold)
