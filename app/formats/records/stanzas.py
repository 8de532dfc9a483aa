"""Text in which each line is a cell, and a few lines together are a row."""

from collections import Counter
from collections.abc import Iterator

from app.formats.questions.reading import numbered_lines
from app.formats.questions.tables.sheet import Row, filled_rows


def in_paragraphs(text: str) -> Iterator[Row]:
    return filled_rows(_paragraphs(text))


def _paragraphs(text: str) -> Iterator[tuple[int, list[str]]]:
    start, cells = 0, list[str]()
    for number, line in numbered_lines(text):
        if number > start + len(cells) or not cells:
            yield start, cells
            start, cells = number, []
        cells.append(line)
    yield start, cells


def in_groups_of(size: int, text: str) -> Iterator[Row]:
    """Lines that are left over may be a title. They are, if the groups below it are more alike."""
    lines = list(numbered_lines(text))
    count = len(lines) - len(lines) % size
    looks = [look(line) for _, line in lines] if count < len(lines) else []
    first = max(range(len(lines) - count + 1), key=lambda at: _alike(looks[at : at + count], size))
    groups = [lines[:first], *(lines[at : at + size] for at in range(first, len(lines), size))]
    return filled_rows((group[0][0], [line for _, line in group]) for group in groups if group)


def look(line: str) -> str:
    """What lines that play the same part in their questions have in common."""
    if line.isdecimal() or len(line) == 1:
        return "key"
    return "asks" if line.endswith(("?", "？")) else "long" if line.count(" ") > 5 else "short"


def _alike(looks: list[str], size: int) -> int:
    """How many of the lines look as most do in that place."""
    return sum(max(Counter(looks[at::size]).values(), default=0) for at in range(size))
