"""A game's questions and where they lie. A clue is an index: the boards by column, the Final, the spares."""

from functools import cached_property
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from app.rules.question import Question

# The grid that is dealt from banks. Only dealing may rely on it: a deal says where its own clues lie.
COLUMNS = 6
ROWS = 5
BOARD = COLUMNS * ROWS
MIXED_BAG = "Mixed bag"

Origin = Literal["banks", "public-board", "private-board"]


class Place(Struct, frozen=True, array_like=True):
    round: int
    column: int  # an index into the deal's headings
    row: int  # a column may skip rows, which are holes
    value: int


class Deal(Struct, frozen=True, dict=True):
    seed: int
    questions: tuple[Question, ...]
    headings: tuple[str, ...]  # one for each column of each board
    daily_doubles: tuple[int, ...]
    seed_typed: bool = False
    credit: str = ""
    places: tuple[Place, ...] = ()  # of each clue before the Final; if none are given, the banks' grid
    origin: Origin = "banks"
    title: str = ""  # of a board that someone wrote

    def __post_init__(self) -> None:
        if not self.places:
            force_setattr(self, "places", tuple(map(_place_in_grid, range(len(self.headings) * ROWS))))

    @property
    def rounds(self) -> int:
        return self.places[-1].round + 1 if self.places else 0

    @property
    def final(self) -> int:
        """The clue that follows the boards, even if there is none."""
        return len(self.places)

    @property
    def has_final(self) -> bool:
        return len(self.questions) > self.final

    @property
    def tie_breaks(self) -> range:
        return range(self.final + 1, len(self.questions))

    def category(self, clue: int) -> str:
        if clue < self.final:
            return self.headings[self.places[clue].column]
        return self.questions[clue].category or MIXED_BAG

    def value(self, clue: int) -> int:
        """What the board shows. The Final and tie-breaks have no value of their own."""
        return self.places[clue].value if clue < self.final else 0

    def clues_of(self, round_: int) -> list[int]:
        return self._clues_by_round.get(round_, [])

    def top_value(self, round_: int) -> int:
        return max(map(self.value, self.clues_of(round_)))

    def rows(self, round_: int) -> list[int]:
        """Those that hold a clue, from the top."""
        return sorted({self.places[clue].row for clue in self.clues_of(round_)})

    def lot(self, *occasion: object) -> Random:
        """Chance that follows the seed: the same occasion always draws the same."""
        return Random(repr((self.seed, *occasion)))

    @cached_property
    def _clues_by_round(self) -> dict[int, list[int]]:
        rounds: dict[int, list[int]] = {}
        for clue, place in enumerate(self.places):
            rounds.setdefault(place.round, []).append(clue)
        return rounds


def clues_of(round_: int) -> range:
    """In a deal from the banks."""
    return range(round_ * BOARD, (round_ + 1) * BOARD)


def top_value(round_: int) -> int:
    """In a deal from the banks."""
    return 1000 * (round_ + 1)


def _place_in_grid(clue: int) -> Place:
    round_, row = clue // BOARD, clue % ROWS
    return Place(round_, clue // ROWS, row, top_value(round_) // ROWS * (row + 1))
