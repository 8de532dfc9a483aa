"""Numbered lines of integers, for the files of the knight's quest and of Circles and Arrows."""

import re
from typing import NamedTuple

from app.formats.text import FormatError

INTEGER = re.compile(r"[+-]?[0-9]+")
MAX_DIGITS = 18
MAX_QUOTED = 40


def quoted(text: str) -> str:
    """A piece of a file, made short and printable for a message."""
    return repr(text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}...")


class Line(NamedTuple):
    file: str
    number: int
    text: str

    def error(self, cause: str) -> FormatError:
        return FormatError(self.file, cause, self.number)

    def integer(self, token: str, what: str, low: int | None = None, high: int | None = None) -> int:
        if not INTEGER.fullmatch(token):
            raise self.error(f"{what} must be a whole number, not {quoted(token)}.")
        if len(token) > MAX_DIGITS:
            raise self.error(f"{what} has too many digits: {quoted(token)}.")
        value = int(token)
        if (low is not None and value < low) or (high is not None and value > high):
            bounds = f"at least {low}" if high is None else f"from {low} to {high}"
            raise self.error(f"{what} must be {bounds}, not {value}.")
        return value

    def words(self, count: int, what: str) -> list[str]:
        words = self.text.split()
        if len(words) != count:
            raise self.error(f"expected {what}, separated by spaces, but found {quoted(self.text)}.")
        return words


def read_lines(text: str, file: str, *header: str) -> list[Line]:
    """The lines that are not blank, trimmed. `header` says what each line that must be there holds."""
    numbered = enumerate(map(str.strip, text.splitlines()), 1)
    lines = [Line(file, number, line) for number, line in numbered if line]
    if not lines:
        raise FormatError(file, f"the file is empty. It must start with {header[0]}.", 1)
    if len(lines) < len(header):
        raise FormatError(file, f"the file ends before {header[len(lines)]}.", lines[-1].number + 1)
    return lines


def require_count(header: Line, promised: int, body: list[Line], what: str) -> None:
    if len(body) > promised:
        raise body[promised].error(
            f"too many {what}: line {header.number} says {promised}, but the file has {len(body)}."
        )
    if len(body) < promised:
        raise header.error(f"too few {what}: this line says {promised}, but the file has {len(body)}.")
