"""summary.txt: one finished quiz a line, as we write it and as older programs did."""

import re
from collections import deque
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from app.formats.text import decode
from app.rules.names import clean_name
from app.rules.quiz import TOP_SCORE
from app.rules.refusal import Refused

# Plain digits, thousands in groups, or the exponent form in which C++ prints a double.
_NUMBER = re.compile(r"-?([0-9]{1,20}|[0-9]{1,3}(,[0-9]{3}){1,6}|[0-9](\.[0-9]{1,20})?[eE]\+?[0-9]{1,2})")
_LABELLED = re.compile(r"score:\s*(\S*)", re.IGNORECASE)
# A single space proves nothing: "Agent 47 Jr" is a name.
_RUN_TOGETHER = re.compile(r"(\t|  )[0-9]")


class Score(NamedTuple):
    name: str
    score: int


class Problem(NamedTuple):
    line: int
    reason: str


class Summary(NamedTuple):
    scores: list[Score]
    problems: list[Problem]


def read_summary(data: bytes, file: str) -> Summary:
    numbered = enumerate(map(str.strip, decode(data, file).text.splitlines()), 1)
    lines = deque((number, line) for number, line in numbered if line)
    summary = Summary([], [])
    while lines:
        number, line = lines.popleft()
        name, score = _split(line)
        below = _lone_score(lines[0][1]) if lines else None
        # Under a whole entry, a padded number starts the next one: "007" is somebody's name.
        if below is not None and not (score and re.match("0[0-9]", below)):
            name, score = line, below
            number = lines.popleft()[0]
        try:
            summary.scores.append(Score(_name(name), _points(score)))
        except Refused as refusal:
            summary.problems.append(Problem(number, str(refusal)))
    return summary


def write_summary(scores: Iterable[Score]) -> str:
    # Without its padding, a player named "Score:" would read as the second line of the entry above.
    return "".join(f"{name} {'0' if name.casefold() == 'score:' else ''}{score}\n" for name, score in scores)


def _split(line: str) -> tuple[str, str]:
    """A line's name and the number that ends it, if one does."""
    *name, last = line.rsplit(maxsplit=1)
    return ("".join(name), last) if _NUMBER.fullmatch(last) else (line, "")


def _lone_score(line: str) -> str | None:
    if labelled := _LABELLED.fullmatch(line):
        return labelled[1]
    return line if _NUMBER.fullmatch(line) else None


def _name(text: str) -> str:
    if not text:
        raise Refused("This score has no name.")
    if _RUN_TOGETHER.search(text):
        raise Refused("Two entries seem to have run together.")
    return clean_name(text)


def _points(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise Refused("The score is missing or is not a whole number.")
    points = Decimal(text.replace(",", ""))
    if not 0 <= points <= TOP_SCORE or points != int(points):
        raise Refused(f"The score {text} is not a whole number from 0 to {TOP_SCORE:,}.")
    return int(points)
