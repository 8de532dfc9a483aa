"""A sheet's header and the role of each column."""

import re
from statistics import median_low
from string import ascii_uppercase
from typing import NamedTuple

from app.formats.questions.tables import cells
from app.formats.questions.tables.guess import guess_header, guess_roles, with_question
from app.formats.questions.tables.headers import find_header, header_roles, in_label_order
from app.formats.questions.tables.key import Keyed
from app.formats.questions.tables.lists import list_header, list_roles
from app.formats.questions.tables.sheet import Layout, Role, Row, Sheet

NO_HEADER = Row(0, [])
SAMPLE_ROWS = 20
CHOICE_ROLES = {Role.CHOICE, Role.WRONG, Role.LIST}
# Some sheets have a "Correct?" column beside each choice.
RAISED = re.compile(r"1|x|y|yes|true|✓", re.IGNORECASE)
FLAG = re.compile(rf"{RAISED.pattern}|0|n|no|false|", re.IGNORECASE)


class Column(NamedTuple):
    header: str
    sample: str
    role: Role


class Columns:
    def __init__(self, sheet: Sheet, layout: Layout, may_be_list: bool = True) -> None:
        """`may_be_list` lets columns that no header names be taken for questions and their answers."""
        guessed_header = None
        if layout.header is None:
            known_header = find_header(sheet.rows)
            if not known_header:
                guessed_header = guess_header(sheet.rows) or (
                    list_header(sheet.rows) if may_be_list else None
                )
            self.header = known_header or guessed_header or NO_HEADER
        else:
            self.header = next((row for row in sheet.rows if row.number == layout.header), NO_HEADER)
        self.body = [row for row in sheet.rows if row.number > self.header.number]
        self.header_is_guessed = guessed_header is not None
        # Where a column holds keys, the header shows itself by having none.
        self.header_is_unsure = self.header_is_guessed and Role.KEY not in guess_roles(self.body)

        named = header_roles(self.header.cells)
        is_named = not guessed_header and (Role.QUESTION in named or Role.KEY in named)
        self.roles = layout.roles or (with_question(named, self.body) if is_named else guess_roles(self.body))
        is_settled = layout.roles or Role.KEY in self.roles or CHOICE_ROLES.intersection(named)
        listed = list_roles(self.body) if may_be_list and not is_settled else ()
        self.roles, self.is_guessed_list = listed or self.roles, bool(listed)
        self.roles_are_given, self.key_is_given = bool(layout.roles), bool(layout.key)
        self.has_choices = not CHOICE_ROLES.isdisjoint(self.roles)
        self.guessed = not layout.roles and self.roles != named
        self.key_is_named = is_named and Role.KEY in named
        self.of = {role: [at for at, held in enumerate(self.roles) if held == role] for role in Role}
        self.choices = [
            column
            for role in (Role.CHOICE, Role.WRONG)
            for column in in_label_order(self.of[role], self.header)
        ]
        usual_width = median_low([len(row.cells) for row in self.body] or [0])
        self.width = max(len(self.roles), len(self.header.cells), usual_width)
        self.padded_width = max(self.header.width, median_low([row.width for row in self.body] or [0]))
        # Under columns headed А, Б, В, an answer of В is the third choice, however much it looks like B.
        labels = zip(
            (self.header.cell(column).casefold().rpartition(" ")[2] for column in self.choices),
            ascii_uppercase,
            strict=False,
        )
        self._latin = {label: letter for label, letter in labels if len(label) == 1 and not label.isascii()}
        self.is_export = self.header.cells in (cells.EXPORT_HEADER, cells.MIXED_EXPORT_HEADER)

    def text(self, row: Row, role: Role) -> str:
        return " ".join(self._cell(row, column) for column in self.of[role]).strip()

    def keyed(self, row: Row) -> Keyed:
        choices = [self._cell(row, column) for column in self.choices]
        for column in self.of[Role.LIST]:
            choices += cells.split_list(row.cell(column))
        keys = [self._cell(row, column) for column in self.of[Role.KEY]]
        if len(keys) == len(choices) > 2 and all(FLAG.fullmatch(key) for key in keys):
            keys = [
                letter for letter, key in zip(ascii_uppercase, keys, strict=False) if RAISED.fullmatch(key)
            ]
        return Keyed([self._latin.get(key.casefold(), key) for key in keys if key], choices)

    def offers_choices(self, row: Row) -> bool:
        return any(map(row.cell, self.choices)) or any(map(row.cell, self.of[Role.LIST]))

    def label(self, column: int) -> str:
        header = self.header.cell(column)
        return f"the column “{header[:40]}”" if header else f"column {column + 1}"

    def echoes_header(self, row: Row) -> bool:
        same = [at for at, cell in enumerate(row.cells) if cell and cell == self.header.cell(at)]
        return len(same) > 1 and any(column in same for column in self.of[Role.KEY])

    def described(self) -> list[Column]:
        first = self.body[:SAMPLE_ROWS]
        return [
            Column(
                self.header.cell(at),
                next((row.cell(at) for row in first if row.cell(at)), ""),
                self.roles[at] if at < len(self.roles) else Role.IGNORE,
            )
            for at in range(max([self.width, *(len(row.cells) for row in first)]))
        ]

    def _cell(self, row: Row, column: int) -> str:
        return cells.unguard(row.cell(column)) if self.is_export else row.cell(column)
