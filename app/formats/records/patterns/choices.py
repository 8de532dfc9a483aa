"""A row's cells as its choices: out of a list, and without their labels."""

import re
from collections.abc import Iterator

from app.formats.questions.tables.cells import split_list
from app.formats.questions.tables.columns import FLAG
from app.formats.questions.tables.guess import NEARLY_ALL
from app.formats.records.patterns.affixes import affixes_of
from app.formats.records.patterns.splitting import SAMPLE, separators
from app.rules.question import LETTERS

LABELLED = re.compile(
    r"(\W*?)(?:[^\W\d]+(?: |(?=[A-H\d][:=)])))??"
    r"[(\[]?(?:([A-Ha-h])(?:[.):\]=]+| -| )|([1-8])[.):\]=]+(?!\d)) *(.+)"
)


def are_choices(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return 1 < len(set(filled)) == len(filled) and len(cells) <= len(LETTERS)


def bare_choices(rows: list[list[str]]) -> list[tuple[list[str], list[str]]]:
    """Each row's choices without their labels, and its cells that stand outside a run of labels."""
    runs = list(map(labelled_run, with_lists_spread(rows)))
    bullet = affixes_of([cell for cells, _ in runs[:SAMPLE] for cell in cells])
    return [(list(map(bullet.strip, cells)), rest) for cells, rest in runs]


def with_lists_spread(rows: list[list[str]]) -> list[list[str]]:
    """Where nearly every row has all its choices in one cell."""
    lists = [row[0] for row in rows[:SAMPLE] if len(row) == 1]
    if not lists or len(lists) < NEARLY_ALL * len(rows[:SAMPLE]):
        return rows
    mark = next(iter(separators([cell.replace("*", "") for cell in lists])), "")
    return [[*_spread(row[0], mark)] if len(row) == 1 else row for row in rows]


def _spread(cell: str, mark: str) -> Iterator[str]:
    items = split_list(cell)
    is_done = not mark or (len(items) > 1 and labelled_run(items)[0] != items)
    return filter(None, items if is_done else map(str.strip, cell.split(mark)))


def labelled_run(cells: list[str]) -> tuple[list[str], list[str]]:
    """Those labelled A, B, C or 1, 2, 3, without their labels, and the others. With no such run, all."""
    run: list[str] = []
    rest = []
    for cell in cells[: 3 * len(LETTERS)]:
        found = LABELLED.fullmatch(cell)
        if found and (found[2] or found[3]).upper() in ("ABCDEFGH"[len(run) % 8], str(len(run) + 1)):
            run.append(found[1] + found[4])
        else:
            rest.append(cell)
    return (run, rest) if len(run) > 1 and len(cells) <= 3 * len(LETTERS) else (cells, [])


def with_flags_joined(cells: list[str]) -> list[str]:
    """Where a 0 or a 1 follows each choice, it is that choice's mark."""
    if len(cells) < 4 or len(cells) % 2 or not all(map(FLAG.fullmatch, cells[1::2])):
        return cells
    return [f"{cell};{flag}" for cell, flag in zip(cells[::2], cells[1::2], strict=True)]
