"""Rows that stand in sections, each below its category's name. That name becomes each row's first cell."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from app.formats.questions.tables.sheet import Row
from app.formats.records.headings import may_name_category
from app.formats.records.record import amount
from app.rules.boards.board import MAX_ROWS

Lines = list[tuple[int, str]]

SAMPLE_ROWS = 60
LONGEST_CLUE = 4  # lines


def under_names(rows: Iterable[Row]) -> Iterator[Row]:
    """A name is a row of one cell, or the one cell too many at a row's end. Empty if there are none."""
    rows = iter(rows)
    first = list(islice(rows, SAMPLE_ROWS))
    sizes = Counter(len(row.cells) for row in first if row.cells[1:])
    size, name = max(sizes, key=sizes.__getitem__, default=0), ""
    for row in chain(first, rows):
        is_named = (not name or len(row.cells) in (1, size + 1)) and _is_name(row.cells[-1])
        if name and row.cells[1:]:
            yield row._replace(cells=[name, *row.cells[: -1 if is_named else None]])
        elif name and not is_named:
            yield row  # to be reported
        elif not is_named or (not name and len(row.cells) >= size and row is not first[0]):
            return
        name = row.cells[-1] if is_named else name


def regular(lines: Lines) -> Iterator[list[Row]]:
    """Each way in which the lines could be a name, and then as many clues of as many lines, over and over."""
    for size in range(2, LONGEST_CLUE + 1):
        for length in range(1 + 2 * size, 2 + MAX_ROWS * size, size):
            title = len(lines) % length
            starts = range(title, len(lines), length)
            if title < 2 <= len(starts) and all(_is_name(lines[start][1]) for start in starts):
                yield [
                    Row(lines[at][0], [lines[start][1], *(line for _, line in lines[at : at + size])])
                    for start in starts
                    for at in range(start + 1, start + length, size)
                ]


def _is_name(text: str) -> bool:
    return bool(text) and may_name_category(text) and amount(text) is None
