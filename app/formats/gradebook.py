"""A finished game as a spreadsheet: one header, and then a row for each person and team."""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from app.formats.questions.tables.cells import guard
from app.formats.questions.writers import csv_bytes
from app.rules.jeopardy import marks
from app.rules.jeopardy.audience import Audience
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.marks import Mark
from app.rules.names import one_line

COLUMNS = (
    "Name", "Role", "Team", "Place", "Dollars", "Team dollars", "Audience place", "Audience points",
    "Right", "Wrong", "Game", "Date",
)  # fmt: skip

Cells = Mapping[str, str | int]  # by column


def write_gradebook(game: Game, audience: Audience, day: date) -> bytes:
    texts: dict[str, str] = {}  # an audience gives the same few answers thousands of times

    def text(words: str) -> str:
        if words not in texts:
            texts[words] = guard(one_line(words))
        return texts[words]

    def row(cells: Cells, answers: Mapping[int, Mark]) -> list[str]:
        rulings = [mark.right for mark in answers.values()]
        cells = {**cells, "Right": rulings.count(True), "Wrong": rulings.count(False)}
        cells |= {"Game": game.house.label or game.deal.title}
        values = (cells.get(column, "") for column in COLUMNS[:-1])
        line = [*(text(value) if isinstance(value, str) else str(value) for value in values), str(day)]
        for clue in game.played:
            answer, right = answers.get(clue, ("", None))
            line += [text(answer), "" if right is None else str(int(right))]
        return line

    people = (*_seats(game), *_audience(game, audience))
    return csv_bytes([[*COLUMNS, *_clue_headings(game)], *(row(*person) for person in people)])


def file_name(game: Game, day: date) -> str:
    words = re.sub(r"[\x00-\x2f:-@\[-`{-\x7f]+", " ", game.house.label or game.deal.title).split()
    return "-".join([*words, "results", f"{day}.csv"])


def _clue_headings(game: Game) -> Iterator[str]:
    for number, clue in enumerate(game.played, 1):
        question = game.deal.questions[clue]
        yield one_line(f"Q{number}: {question.text} [{question.choices[question.answer]}]")
        yield f"Q{number} {'voided' if game.is_void(clue) else 'right'}"


def _seats(game: Game) -> Iterator[tuple[Cells, dict[int, Mark]]]:
    for seat, place in marks.seat_places(game).items():
        player, score = game.seated[seat], game.scores[seat]
        role = "Bot" if player.bot else "Team" if player.team else "Player"
        shared: Cells = {"Place": place, "Team": player.name if player.team else ""}
        yield (
            {**shared, "Name": player.name, "Role": role, "Dollars": score},
            marks.marks_of(game, (entry for entry in game.entries if entry.seat == seat)),
        )
        for member in player.members:
            yield (
                {**shared, "Name": member.name, "Role": "Team member", "Team dollars": score},
                marks.marks_of(game, (entry for entry in game.entries if entry.by == member.browser)),
            )


def _audience(game: Game, audience: Audience) -> Iterator[tuple[Cells, dict[int, Mark]]]:
    answers = marks.audience_marks(game, audience)
    for browser, name, place, points in marks.onlookers(game, audience):
        cells: Cells = {"Name": name, "Role": "Audience", "Audience place": place, "Audience points": points}
        yield cells, answers[browser]
