"""Expands what an author writes: (optional parts), (or alternatives) and | between answers."""

import re
from itertools import islice, product

from app.rules.judging.english.grammar import ALTERNATIVE, BETWEEN_ALTERNATIVES, PAIR, REMARK

MAX_FORMS = 12
MAX_COMBINATIONS = 8  # of three optional parts

_BETWEEN_ANSWERS = re.compile(r" \| |(?<=[^\W\d]{3})(?: / |\|)(?=[^\W\d]{3})")
# Brackets that hold an operator, or touch a short name or a number, belong to a formula: O(n), Ca(OH)2.
_BRACKETS = re.compile(r"(?:(?<![\w)])|(?<=[^\W\d]{4})|(?=\(e?s\)))[(\[]([^()\[\]+*^=]*)[)\]](?!\d)")


def forms(answer: str) -> list[str]:
    """The plain texts that an accepted answer stands for."""
    return [form for part in _BETWEEN_ANSWERS.split(answer) for form in _expanded(part)][:MAX_FORMS]


def swapped(form: str) -> list[str]:
    """A pair in the other order. The order of a longer list may be what was asked."""
    parts = PAIR.split(form)
    if len(parts) == 2 and "," not in form and min(len(part.strip()) for part in parts) > 1:
        return [f"{parts[1]} & {parts[0]}"]
    return []


def _expanded(answer: str) -> list[str]:
    choices: list[tuple[str, ...]] = []
    alternatives: list[str] = []
    for place, piece in enumerate(_BRACKETS.split(answer)):
        if place % 2 == 0:
            choices.append((piece,))
        elif not REMARK.search(piece):
            unmarked, marks = ALTERNATIVE.subn("", piece.strip())
            choices.append(("", unmarked))
            if marks:
                alternatives += BETWEEN_ALTERNATIVES.split(unmarked)
    return ["".join(pieces) for pieces in islice(product(*choices), MAX_COMBINATIONS)] + alternatives
