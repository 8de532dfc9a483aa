"""Conventions inside one cell."""

import re

from app.formats.questions.usable import clean
from app.rules.question import LETTERS

EXPORT_HEADER = [
    "Question",
    *(f"Choice {letter}" for letter in LETTERS),
    "Answer letter",
    "Category",
    "Difficulty",
    "Explanation",
]
# What a spreadsheet would run as a formula, or rewrite as a number or a date: =1+1, 007, 2.50, 3/4, 1e5.
NOT_KEPT_AS_TEXT = re.compile(r"'*(?:[=+\-@].*|0\d+|\d{12,}|\d+\.\d*0|\d+(?:[/:eE-]\d+)+)")
QUOTED_ITEM = re.compile(r"""(["'])((?:\\.?|(?!\1)[^\\])*+)(?:\1|$)""")


def guard(text: str) -> str:
    return f"'{text}" if NOT_KEPT_AS_TEXT.fullmatch(text) else text


def unguard(cell: str) -> str:
    """Only for our own exports: in other files '+' is a quoted sign."""
    return cell[1:] if cell.startswith("'") and NOT_KEPT_AS_TEXT.fullmatch(cell) else cell


def split_list(cell: str) -> list[str]:
    """The choices in `Rome|Oslo`, `Rome; Oslo` or `['Rome', 'Oslo']`."""
    if cell.startswith("[") and cell.endswith("]"):
        cell = cell[1:-1]
        if cell.startswith(("'", '"')):
            return [clean(re.sub(r"\\(['\"\\])", r"\1", item[2])) for item in QUOTED_ITEM.finditer(cell)]
    separator = next((mark for mark in "|;" if mark in cell), ",")
    return [clean(item) for item in cell.split(separator)]
