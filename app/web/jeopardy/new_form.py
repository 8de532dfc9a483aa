"""The form that hosts a game: three questions, and the rest folded away."""

from textwrap import shorten
from typing import Any

from flask import current_app, request
from msgspec.structs import replace
from wtforms import (
    BooleanField,
    FloatField,
    RadioField,
    SelectChoice,
    SelectField,
    SelectMultipleField,
    StringField,
)
from wtforms.validators import Length, NumberRange, Optional

from app.live.people import LONGEST_LABEL
from app.rules.jeopardy import slot
from app.rules.jeopardy.board import ROWS, Deal
from app.rules.jeopardy.game import MOST_SEATS, SEATS, House, Naming
from app.rules.jeopardy.settings import Settings
from app.rules.names import one_line
from app.store.boards import hosting
from app.store.play import dealing
from app.store.play.dealing import Recipe
from app.store.questions import catalog
from app.web import visitor
from app.web.fields import NewGameForm, usable_name

LONGEST_TIME = 86_400
MOST_CATEGORIES_OFFERED = 200


def _seconds(label: str, *, least: float = 0.01) -> Any:
    message = f"Use a number of seconds from {least:g} to {LONGEST_TIME:,}."
    return FloatField(label, [Optional(), NumberRange(least, LONGEST_TIME, message)])


class WhatToPlayForm(NewGameForm):
    board = SelectField(
        "What to play", validate_choice=False, default=""
    )  # dealing says why one cannot be used
    category = SelectMultipleField("Categories", validate_choice=False)
    open_questions = BooleanField("Use open questions too, which have no choices")
    rounds = SelectField(
        "Rounds",
        choices=[
            SelectChoice("0", "Two if the questions fill them"),
            SelectChoice("2", "Two and the Final"),
            SelectChoice("1", "One and the Final"),
        ],
        coerce=int,
        default=0,
    )

    def __init__(self, **data: Any) -> None:
        super().__init__(data=data)  # type: ignore[no-untyped-call]
        self._is_admin = visitor.is_admin()
        banks = catalog.playable_banks(hidden_too=self._is_admin)
        self.bank.choices = [
            SelectChoice(str(bank.id), f"{bank.name} (hidden)" if bank.hidden else bank.name)
            for bank in banks
        ]
        self.offered_banks = [bank.id for bank in banks]
        quick = catalog.quick_banks(banks)
        usual = "them all" if len(quick) == len(banks) else ", ".join(bank.name for bank in quick)
        self.bank_hint = f"Tick none to draw on {usual}."
        named = [bank.name for bank in banks if bank.id in (self.bank.data or ())]
        dealt = f"Questions from {named[0]}" if len(named) == 1 else "Questions dealt at random"
        self._boards = {"": dealt} | {board.id: board.title for board in hosting.offered(visitor.browser())}
        self.board.choices = [SelectChoice(*board) for board in self._boards.items()]

    def offer_board(self, board_id: str, title: str) -> None:
        self.board.choices = [SelectChoice(*board) for board in (self._boards | {board_id: title}).items()]

    def offer_categories(self) -> None:
        """Those that can fill a column. It reads the banks, so call it only to show the form."""
        source = catalog.catalog_of(self.offered_banks, hidden_too=self._is_admin)
        sizes = {name: sum(map(len, levels)) for name, levels in source.stock_with_open.items() if name}
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:MOST_CATEGORIES_OFFERED]
        full = sorted((name for name in largest if sizes[name] >= ROWS), key=str.casefold)
        self.category.choices = [SelectChoice(name) for name in full]
        self.has_open_questions = source.stock_with_open is not source.stock

    def recipe(self, most_rounds: int = 2) -> Recipe:
        if board := self.board.data:
            browser = visitor.browser()
            return Recipe(board=board, chosen_by=browser, may_edit=hosting.may_edit(board, browser))
        asked = 1 if "one_round" in request.form else self.rounds.data
        recipe = Recipe(
            tuple(self.bank.data or ()),
            min(asked or 2, most_rounds),
            tuple(self.category.data or ()),
            open_questions=self.open_questions.data,
            hidden_too=self._is_admin,
        )
        return recipe if asked else replace(recipe, rounds=dealing.rounds_filled(recipe))

    def not_honoured(self, deal: Deal, most_rounds: int = 2) -> list[str]:
        """What the host chose, or would expect, that this deal does not give."""
        if self.board.data:
            chose = self.bank.data or self.category.data or self.rounds.data
            return (
                ["A board is played as it was written, so banks, categories and rounds do not apply."]
                if chose
                else []
            )
        notes = []
        if deal.rounds == 1 and self.rounds.data != 1 and "one_round" not in request.form:
            cause = "The time" if most_rounds == 1 else "The bank"
            notes.append(f"{cause} is enough for one round and the Final.")
        if not self.open_questions.data and any(question.is_open for question in deal.questions):
            notes.append("Too few questions have choices, so some of the clues are open ones.")
        dealt = {deal.category(clue).casefold() for clue in range(deal.final + 1)}
        if missing := [name for name in self.category.data or () if name.casefold() not in dealt]:
            notes.append(f"Left out, for lack of room or of questions: {shorten(', '.join(missing), 200)}")
        return notes


class NewRoomForm(WhatToPlayForm):
    pace = RadioField(
        "Who runs it",
        choices=[SelectChoice("clocks", "The clocks"), SelectChoice("host", "I do")],
        default="clocks",
    )
    seats = SelectField(
        "Who plays",
        choices=[
            SelectChoice(str(n), "1 seat" if n == 1 else f"{n} seats") for n in range(1, MOST_SEATS + 1)
        ],
        coerce=int,
        default=len(SEATS),
    )
    teams = BooleanField("In teams, one for each seat")
    assign_names = BooleanField("Give everyone a name, so that nobody types one")
    label = StringField(
        "Label",
        [Length(max=LONGEST_LABEL, message="Use at most %(max)s characters.")],
        description="To know this game by later, such as “Class 2B”.",
    )
    name = StringField("Your name", [Optional(), usable_name])
    second_name = StringField("Second player", [Optional(), usable_name])
    third_name = StringField("Third player", [Optional(), usable_name])
    rehearsal = BooleanField("A rehearsal: record nothing")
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

    @property
    def minutes(self) -> float | None:
        return self.slot_minutes.data if self.pace.data == "clocks" else None

    @property
    def most_rounds(self) -> int:
        return slot.rounds_for(self.minutes) if self.minutes else 2

    @property
    def names(self) -> list[str]:
        fields = (self.name, self.second_name, self.third_name)
        return [name for field in fields if (name := (field.data or "").strip())]

    def settings(self, deal: Deal) -> Settings:
        times: dict[str, Any] = {"round_time": slot.time_for_any_round(deal, Settings().round_time)}
        times |= slot.BRISK_CLOCKS if self.minutes else {}
        times |= {field.name: field.data for field in self.times if field.data is not None}
        return Settings(
            **times,
            slot_minutes=self.minutes,
            allowance_ms=current_app.config["BUZZ_ALLOWANCE_MS"],
            pace=self.pace.data,
            seats=self.seats.data,
            teams=self.teams.data,
            rehearsal=self.rehearsal.data,
        )

    def house(self) -> House:
        naming: Naming = "assigned" if self.assign_names.data else "typed"
        naming = "assigned-by-server" if current_app.config["ASSIGN_NAMES"] else naming
        return House(one_line(self.label.data or ""), naming=naming)

    def notes(self, deal: Deal) -> list[str]:
        notes = self.not_honoured(deal, self.most_rounds)
        if self.pace.data == "host" and self.names:
            notes.append("You run this game and see its answers, so nobody has a seat at this device.")
        if self.pace.data == "host" and self.slot_minutes.data:
            notes.append("You set the pace, so the game is not fitted to the minutes that you gave.")
        return notes
