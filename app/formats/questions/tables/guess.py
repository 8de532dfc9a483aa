"""What each column holds when no header says so."""

import re
from collections.abc import Callable

from app.formats.questions.tables.sheet import Role, Row
from app.formats.questions.usable import difficulty_named
from app.rules.question import LETTERS

SAMPLE_ROWS = 200
MARK = re.compile(r"[A-Fa-f0-6]")


def guess_roles(rows: list[Row]) -> tuple[Role, ...]:
    """The question, its choices in a run after it, and a key at either end of that run.

    With no column that looks like a key, none is named: which choice is right is never guessed.
    """
    rows = [row for row in rows[:SAMPLE_ROWS] if row.filled > 1]
    if not rows:
        return ()
    columns = range(max(len(row.cells) for row in rows))
    roles = [Role.IGNORE for _ in columns]

    def share(column: int, test: Callable[[str], object]) -> float:
        return sum(bool(test(row.cell(column))) for row in rows) / len(rows)

    def asks(column: int) -> tuple[bool, bool]:
        return share(column, lambda cell: "?" in cell) > 0.5, share(
            column, lambda cell: cell.count(" ") > 1
        ) > 0.5

    question = max(
        columns, key=lambda column: (*asks(column), share(column, lambda cell: not cell.isdigit()) > 0.5)
    )
    roles[question] = Role.QUESTION
    for column in columns:
        if share(column, difficulty_named) > 0.8:
            roles[column] = Role.DIFFICULTY
        elif column < question and Role.CATEGORY not in roles and share(column, _is_name) > 0.8:
            roles[column] = Role.CATEGORY

    after = [column for column in columns[question + 1 :] if roles[column] == Role.IGNORE]
    key = max(
        [*reversed(after[2:]), *after[:1]], key=lambda column: _key_share(column, after, rows), default=0
    )
    if len(after) > 2 and _key_share(key, after, rows) >= 0.6:
        roles[key] = Role.KEY
        after = after[1:] if key == after[0] else after[: after.index(key)]
    for column in after[: len(LETTERS)]:
        roles[column] = Role.CHOICE
    return tuple(roles)


def with_question(roles: tuple[Role, ...], rows: list[Row]) -> tuple[Role, ...]:
    """If the header has its own word for the question, take the unnamed column with most to say."""
    unnamed = [column for column, role in enumerate(roles) if role == Role.IGNORE]
    if Role.QUESTION in roles or not unnamed:
        return roles
    wordiest = max(unnamed, key=lambda column: sum(len(row.cell(column)) for row in rows[:SAMPLE_ROWS]))
    return (*roles[:wordiest], Role.QUESTION, *roles[wordiest + 1 :])


def _is_name(cell: str) -> bool:
    return bool(cell) and not cell[-1].isdigit()


def _key_share(column: int, candidates: list[int], rows: list[Row]) -> float:
    """In how many of the rows this column holds a letter, a position, or another cell's text."""
    others = [other for other in candidates if other != column]
    marks = sum(bool(MARK.fullmatch(row.cell(column))) for row in rows)
    copies = sum(bool(row.cell(column)) and row.cell(column) in map(row.cell, others) for row in rows)
    return max(marks, copies) / len(rows)
