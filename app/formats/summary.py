"""summary.txt: one finished quiz a line, as we write it and as older programs did."""

import re
from collections import deque
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from app.formats.text import REPLACEMENT, counted, decode
from app.rules.names import clean_name
from app.rules.quiz import TOP_SCORE
from app.rules.refusal import Refused

# Plain digits, thousands in groups, or the exponent form in which C++ prints a double.
_NUMBER = re.compile(r"-?([0-9]{1,20}|[0-9]{1,3}(,[0-9]{3}){1,6}|[0-9](\.[0-9]{1,20})?[eE]\+?[0-9]{1,2})")
_LABELLED = re.compile(r"score:\s*(\S*)", re.IGNORECASE)
# A single space proves nothing: "Agent 47 Jr" is a name.
_RUN_TOGETHER = re.compile(r"(\t|  )[0-9]")
# "Ann 50Bob" is probably a lost line break, but "John 3rd" and "Class 10B" are names.
_JOINED = re.compile(r" [0-9]+(?!(st|nd|rd|th)\b)[^\W\d_]{2}", re.IGNORECASE)
_TWO_ALPHABETS = re.compile("[A-Za-z][\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]")  # Latin beside Cyrillic
_ONLY_FIGURES = re.compile(r"[0-9 -/:-@]+")  # digits, spaces and punctuation
_DAMAGED = re.compile(f"[\x00-\x08{REPLACEMENT}]")
_NO_SCORE = "The score is missing or is not a whole number."
_EMPTY_LABEL = "The score after “Score:” is missing or is not a whole number."


class Score(NamedTuple):
    name: str
    score: int


class Problem(NamedTuple):
    line: int
    reason: str


class Summary(NamedTuple):
    scores: list[Score]
    problems: list[Problem]


def read_summary(data: bytes, file: str, encoding: str | None = None) -> Summary:
    numbered = enumerate(map(str.strip, decode(data, file, encoding).text.splitlines()), 1)
    lines = deque((number, line) for number, line in numbered if line)
    summary = Summary([], [])
    while lines:
        number, line = lines.popleft()
        name, score = _split(line)
        no_score = _NO_SCORE
        below = _lone_score(lines[0][1]) if lines else None
        # Under a whole entry, a padded number starts the next one: "007" is somebody's name.
        if below is not None and not (score and re.match("0[0-9]", below)):
            name, score, no_score = line, below, _EMPTY_LABEL
            number = lines.popleft()[0]
        try:
            if not _NUMBER.fullmatch(score):
                raise Refused(no_score)
            summary.scores.append(Score(_name(name), _points(score)))
        except Refused as refusal:
            summary.problems.append(Problem(number, str(refusal)))
    return summary


def doubts_about(summary: Summary) -> list[str]:
    """Why what was read should be checked first. Almost any file has lines that end in a number."""
    if not summary.scores:
        return ["No line holds a name and a score."] if summary.problems else []
    doubts = []
    plausible = sum(_could_be_a_name(name) for name, _ in summary.scores)
    # An entry with a "Score:" line is from a summary.txt, even if its number is lost.
    entries = len(summary.scores) + sum(reason != _EMPTY_LABEL for _, reason in summary.problems)
    if plausible * 2 < entries:
        doubts.append(
            f"This may not be a summary.txt: {entries - plausible:,} of {entries:,} entries "
            "do not look like a name and a score."
        )
    if joined := [name for name, _ in summary.scores if _JOINED.search(name)]:
        others = f" So may {counted(len(joined) - 1, 'other name')}." if len(joined) > 1 else ""
        doubts.append(f"The name “{joined[0]}” may be two entries run together.{others}")
    if garbled := next((name for name, _ in summary.scores if _TWO_ALPHABETS.search(name)), None):
        doubts.append(f"The name “{garbled}” mixes two alphabets, so the file may be in another encoding.")
    return doubts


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


def _could_be_a_name(name: str) -> bool:
    """Not a question, nor a row of numbers."""
    return not name.endswith("?") and not _ONLY_FIGURES.fullmatch(name)


def _name(text: str) -> str:
    if not text:
        raise Refused("This score has no name.")
    if _RUN_TOGETHER.search(text):
        raise Refused("Two entries seem to have run together.")
    if _DAMAGED.search(text):
        raise Refused("The name is damaged, or the file is in another encoding.")
    return clean_name(text)


def _points(text: str) -> int:
    points = Decimal(text.replace(",", ""))
    if not 0 <= points <= TOP_SCORE or points != int(points):
        raise Refused(f"The score {text} is not a whole number from 0 to {TOP_SCORE:,}.")
    return int(points)
