"""A game's questions and where they lie. A clue is an index: the boards by column, the Final, the spares."""

from random import Random

from msgspec import Struct

from app.rules.question import Question

COLUMNS = 6
ROWS = 5
BOARD = COLUMNS * ROWS
MIXED_BAG = "Mixed bag"


class Deal(Struct, frozen=True):
    seed: int
    questions: tuple[Question, ...]
    headings: tuple[str, ...]  # one for each column of each board
    daily_doubles: tuple[int, ...]
    seed_typed: bool = False
    credit: str = ""

    @property
    def rounds(self) -> int:
        return len(self.headings) // COLUMNS

    @property
    def final(self) -> int:
        return self.rounds * BOARD

    @property
    def tie_breaks(self) -> range:
        return range(self.final + 1, len(self.questions))

    def category(self, clue: int) -> str:
        return (
            self.headings[clue // ROWS] if clue < self.final else self.questions[clue].category or MIXED_BAG
        )

    def value(self, clue: int) -> int:
        """What the board shows. The Final and tie-breaks have no value of their own."""
        return 200 * (clue // BOARD + 1) * (clue % ROWS + 1) if clue < self.final else 0

    def lot(self, *occasion: object) -> Random:
        """Chance that follows the seed: the same occasion always draws the same."""
        return Random(repr((self.seed, *occasion)))


def clues_of(round_: int) -> range:
    return range(round_ * BOARD, (round_ + 1) * BOARD)


def top_value(round_: int) -> int:
    return 1000 * (round_ + 1)
