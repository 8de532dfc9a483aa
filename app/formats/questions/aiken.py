"""Aiken: a line of question, labelled choices, then "ANSWER: B"."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from app.formats.questions.reading import Entry, Skipped, numbered_lines
from app.formats.questions.usable import Draft

CHOICE = re.compile(r"([A-Z]) ?[.)] ?(.*)", re.IGNORECASE)
ANSWER = re.compile(r"ANSWER ?: ?(.*)", re.IGNORECASE)
# "B", "b)", "A, C" or "B. Paris", but not the first letter of a word.
KEY = re.compile(r"[A-Z](?:(?: ?[,;&] ?| and | )[A-Z]\b)*(?=$|[.)])", re.IGNORECASE)
SECOND_LINE = "a question takes one line. If the line above belongs to this one, join them."


def read_aiken(text: str) -> Iterator[Entry]:
    start, question, doubt = 0, "", ""
    choices: list[re.Match[str]] = []
    for number, line in numbered_lines(text):
        if answer := ANSWER.fullmatch(line):
            yield _entry(start or number, question, choices, answer[1], doubt)
            start, question, choices = 0, "", []
        elif question and (choice := CHOICE.fullmatch(line)) and len(choices) < len(ascii_uppercase):
            choices.append(choice)
        else:
            if question:
                yield _unfinished(start, choices)
            doubt = SECOND_LINE if question and not choices and number == start + 1 else ""
            start, question, choices = number, line, []
    if question:
        yield _unfinished(start, choices)


def _entry(line: int, question: str, choices: list[re.Match[str]], answer: str, doubt: str) -> Entry:
    labels = "".join(choice[1] for choice in choices).upper()
    if not ascii_uppercase.startswith(labels):
        return Skipped(line, "the choices are not labelled A, B, C in order")
    key = KEY.match(answer)
    right = [labels.find(letter) for letter in re.findall(r"\b\w\b", key[0].upper())] if key else []
    return Draft(line, question, [choice[2] for choice in choices], right, doubt=doubt)


def _unfinished(line: int, choices: list[re.Match[str]]) -> Skipped:
    return Skipped(line, "no ANSWER line follows the choices" if choices else "no choices follow this line")
