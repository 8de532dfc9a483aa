"""A grid of text, from a workbook or a delimited file, and a way to read it."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, StrEnum, auto
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from app.formats.questions.limits import MAX_QUESTIONS
from app.formats.questions.reading import too_many
from app.formats.questions.usable import clean_lines

MAX_COLUMNS = 64
# Leaves room for titles, headers and notes beside a full bank.
MAX_ROWS = MAX_QUESTIONS + 1_000


class Role(StrEnum):
    IGNORE = "ignore"
    QUESTION = "question"
    CHOICE = "choice"
    KEY = "answer"
    WRONG = "wrong"
    LIST = "list"  # several choices in one cell
    CATEGORY = "category"
    DIFFICULTY = "difficulty"
    EXPLANATION = "explanation"
    TYPE = "type"
    ALSO = "also"  # other accepted answers
    VALUE = "value"
    ROUND = "round"
    DAILY_DOUBLE = "daily-double"
    GAME = "game"
    COLUMN = "column"
    MEDIA = "media"
    MEDIA_TYPE = "media-type"
    ALT = "alt"
    ANSWER_MEDIA = "answer-media"
    ANSWER_ALT = "answer-alt"
    HTML = "html"  # a flag that the row's texts are HTML


OFFERING = {Role.CHOICE, Role.WRONG, Role.LIST}


class KeyStyle(StrEnum):
    TEXT = "text"
    LETTER = "letter"
    FROM_1 = "from-1"
    FROM_0 = "from-0"
    APART = "apart"  # the right answer is a choice of its own


class Layout(NamedTuple):
    """How to read a sheet. Whatever is left out is worked out from the cells."""

    header: int | None = None  # the header's row number, or 0 for none
    roles: tuple[Role, ...] = ()
    key: KeyStyle | None = None


UNMARKED = Layout(roles=(Role.IGNORE,))  # guesses at no column, and leaves them all to the user


class Row(NamedTuple):
    number: int
    cells: list[str]
    padding: int = 0  # empty cells after the last filled one

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def width(self) -> int:
        return len(self.cells) + self.padding

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class Quirk(Enum):
    """What a workbook knows of a cell beyond its text."""

    ERROR = auto()
    UNSAVED = auto()  # a formula with no saved value
    DECIMAL = auto()  # a number shown with a decimal or thousands mark


class Sheet(NamedTuple):
    name: str  # empty for a delimited file
    rows: list[Row]
    hidden: bool = False
    quirks: Mapping[tuple[int, int], Quirk] = MappingProxyType({})  # by row number and column index
    pictured_rows: frozenset[int] = frozenset()
    layout: Layout = Layout()  # what its format, or the look of its cells, has settled
    fields: Row | None = None  # the header, where the rows were records with named fields
    is_html: bool = False
    headings: Mapping[int, str] = MappingProxyType({})  # the category that each row stood under


def filled_rows(rows: Iterable[tuple[int, Iterable[str]]]) -> Iterator[Row]:
    for number, raw in rows:
        cells = [cell and clean_lines(cell) for cell in islice(raw, MAX_COLUMNS)]
        width = len(cells)
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells, width - len(cells))


def at_most(rows: Iterable[Row], room: int, file: str) -> list[Row]:
    taken = list(islice(rows, room + 1))
    if len(taken) > room:
        raise too_many(file)
    return taken
