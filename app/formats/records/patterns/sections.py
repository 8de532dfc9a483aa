"""Rows that stand in sections, each below its category's name. That name becomes each row's first cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from app.formats.questions.tables.sheet import Row
from app.formats.records.headings import may_name_category
from app.formats.records.record import amount
from app.rules.boards.board import MAX_ROWS

Lines = list[tuple[int, str]]
Splitting = Callable[[], Iterable[Row]]

SAMPLE_ROWS, MOST_WORDS = 60, 6
LIKE_A_CLUE = re.compile(r"\W*\d{1,2}[05]0\b|\w+: \S")
LONGEST_CLUE = 4  # lines


def under_names(rows: Iterable[Row]) -> Iterator[Row]:
    """A name is a row of one cell, or the one cell too many at a row's end.

    Empty unless the first rows fall into sections of about one size. Else a stray line would pass for a name.
    """
    rows = iter(rows)
    first = list(islice(rows, SAMPLE_ROWS))
    sizes = Counter(len(row.cells) for row in first if row.cells[1:])
    size = max(sizes, key=sizes.__getitem__, default=0)
    lengths = list(Counter(row.cells[0] for row in _named(first, size) if row.cells[1:]).values())
    lengths = lengths[: -1 if len(first) == SAMPLE_ROWS else None]
    lengths = lengths[: -1 if lengths[2:] and lengths[-1] == 1 else None]  # that may be the Final
    if lengths[1:] and min(lengths) >= max(2, max(lengths) / 2):
        yield from _named(chain(first, rows), size)


def _named(rows: Iterable[Row], size: int) -> Iterator[Row]:
    name = ""
    for row in rows:
        is_named = _is_name(row.cells[-1]) and (
            len(row.cells) in (1, size + 1) if name else len(row.cells) < size
        )
        if name and row.cells[1:]:
            yield row._replace(cells=[name, *row.cells[: -1 if is_named else None]])
        elif not is_named:
            if not name:
                return
            yield row  # to be reported
        name = row.cells[-1] if is_named else name


def regular(lines: Lines) -> Iterator[Splitting]:
    """Each way in which the lines could be a name, and then as many clues of as many lines, over and over."""
    for size in range(2, LONGEST_CLUE + 1):
        for length in range(1 + 2 * size, 2 + MAX_ROWS * size, size):
            title = len(lines) % length
            starts = range(title, len(lines), length)
            if title < 2 <= len(starts) and all(_is_name(lines[at][1]) for at in starts[:SAMPLE_ROWS]):
                yield partial(_in_runs, lines, starts, size)


def _in_runs(lines: Lines, starts: range, size: int) -> Iterator[Row]:
    for start in starts:
        for at in range(start + 1, start + starts.step, size):
            yield Row(lines[at][0], [lines[start][1], *(line for _, line in lines[at : at + size])])


def _is_name(text: str) -> bool:
    """A clue that has lost its answer has a value or a label in front, or more words."""
    is_short = bool(text) and may_name_category(text) and text.count(" ") < MOST_WORDS
    return is_short and amount(text) is None and not LIKE_A_CLUE.match(text)
