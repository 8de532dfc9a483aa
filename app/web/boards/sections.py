"""The parts of a board that one form edits, as named texts: a round's headings, and a clue."""

from dataclasses import dataclass

from msgspec.structs import replace

from app.formats.questions.usable import clean
from app.rules.boards.board import FINAL, Board, Clue, Round, Spot
from app.rules.boards.editing import read_value, with_values
from app.rules.refusal import Refused

Fields = dict[str, str]
MOST_LINES = 25  # each takes a column of the download
CHECKBOXES = ("draws", "daily_double")


def tidy(name: str, typed: str) -> str:
    """As the field would read once it is stored."""
    if name.startswith("value"):
        return str(read_value(typed))
    if name in CHECKBOXES:
        return "1" if typed else ""
    if name in ("also", "wrong"):
        lines = dict.fromkeys(filter(None, map(clean, typed.splitlines())))
        if len(lines) > MOST_LINES:
            raise Refused(f"A list of answers or choices was not saved, as it has over {MOST_LINES} lines.")
        return "\n".join(lines)
    return clean(typed)


@dataclass(frozen=True)
class Headings:
    """The title, and one round's category names and values. Each can be changed apart from the rest."""

    round: int
    is_one_piece = False

    def read(self, board: Board) -> Fields:
        if self.round >= len(board.rounds):
            raise Refused("That round is no longer on the board.")
        round_ = board.rounds[self.round]
        return (
            {"title": board.title, "draws": "1" if board.draws_daily_doubles else ""}
            | {f"name-{at}": category.name for at, category in enumerate(round_.categories, 1)}
            | {f"value-{at}": str(value) for at, value in enumerate(round_.values, 1)}
        )

    def write(self, board: Board, fields: Fields) -> Board:
        categories = enumerate(board.rounds[self.round].categories, 1)
        named = Round(tuple(replace(category, name=fields[f"name-{at}"]) for at, category in categories))
        values = [int(text) for name, text in fields.items() if name.startswith("value")]
        board = replace(board, title=fields["title"], draws_daily_doubles=bool(fields["draws"]))
        return board.with_round(self.round, with_values(named, values))


@dataclass(frozen=True)
class Tile:
    spot: Spot
    is_one_piece = True  # one tab's clue with another's answer would be nobody's

    def read(self, board: Board) -> Fields:
        clue = board.clue(self.spot)
        fields = {"text": clue.text, "answer": clue.answer}
        fields |= {"also": "\n".join(clue.also), "wrong": "\n".join(clue.wrong)}
        if self.spot == FINAL:
            return fields | {"category": board.final.name}
        return fields | {"value": str(clue.value), "daily_double": "1" if clue.daily_double else ""}

    def write(self, board: Board, fields: Fields) -> Board:
        clue = Clue(
            int(fields.get("value", 0)),
            fields["text"],
            fields["answer"],
            tuple(fields["also"].splitlines()),
            tuple(fields["wrong"].splitlines()),
            bool(fields.get("daily_double")),
        )
        if self.spot == FINAL:
            board = replace(board, final=replace(board.final, name=fields["category"]))
        return board.with_clue(self.spot, clue)
