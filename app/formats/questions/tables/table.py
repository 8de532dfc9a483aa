"""A sheet read as questions."""

import re
from collections.abc import Iterator
from statistics import median_high
from typing import NamedTuple

from app.formats.questions.reading import Entry, Skipped
from app.formats.questions.tables import cells
from app.formats.questions.tables.guess import guess_roles
from app.formats.questions.tables.headers import find_header, header_roles, in_label_order
from app.formats.questions.tables.key import MEANINGS, Keyed, KeyReading, choose_style, places
from app.formats.questions.tables.sheet import KeyStyle, Layout, Role, Row, Sheet
from app.formats.questions.usable import NOT_MULTIPLE_CHOICE, Draft, mix_in

FREE_RESPONSE = f"{NOT_MULTIPLE_CHOICE}: a free-response question, with no wrong choices"
NO_KEY_COLUMN = "no column is marked as the right answer"
OTHER_TYPES = re.compile(r"fill|open|poll|draw|match|order|essay|short|cloud|slide", re.IGNORECASE)
UNNAMED_SHEET = re.compile(
    r"(?:sheet|feuil(?:le)?|hoja|tabelle|planilha|foglio|blad|лист|questions?|quiz|data) ?\d*|create a quiz",
    re.IGNORECASE,
)
NO_HEADER = Row(0, [])


class Column(NamedTuple):
    header: str
    sample: str
    role: Role


class TableReport(NamedTuple):
    """How a sheet was read, for the admin to check."""

    sheet: str
    header: int
    columns: list[Column]
    key: KeyStyle
    notes: list[str]


class Table:
    def __init__(self, sheet: Sheet, layout: Layout) -> None:
        self.sheet = sheet
        if layout.header is None:
            self.header = find_header(sheet.rows) or NO_HEADER
        else:
            self.header = next((row for row in sheet.rows if row.number == layout.header), NO_HEADER)
        self.body = [row for row in sheet.rows if row.number > self.header.number]
        named = header_roles(self.header.cells)
        self.guessed = not layout.roles and Role.QUESTION not in named
        self.roles = layout.roles or (guess_roles(self.body) if self.guessed else named)
        self.columns = {role: [at for at, held in enumerate(self.roles) if held == role] for role in Role}
        self.choice_columns = (
            in_label_order(self.columns[Role.CHOICE], self.header) + self.columns[Role.WRONG]
        )
        self.width = max(
            len(self.roles), len(self.header.cells), median_high([0, *(len(r.cells) for r in self.body)])
        )
        self.is_export = self.header.cells == cells.EXPORT_HEADER
        self.key = KeyReading(layout.key) if layout.key else self._choose_key()

    def entries(self) -> Iterator[Entry]:
        for row in self.sheet.rows:
            if row.number < self.header.number and row.filled >= max(4, self.header.filled):
                yield Skipped(row.number, "above the header row", self.sheet.name)
        for row in self.body:
            keys, choices = self._keyed(row)
            # Templates number their unused rows and fill in a time limit.
            if self._text(row, Role.QUESTION) or any(choices) or (not self.columns[Role.QUESTION]):
                problem = self._problem(row, keys, choices)
                yield (
                    Skipped(row.number, problem, self.sheet.name)
                    if problem
                    else self._draft(row, keys, choices)
                )

    def report(self) -> TableReport:
        first = self.body[:20]
        width = max(len(self.roles), *(len(row.cells) for row in [self.header, *first]))
        roles = [*self.roles, *[Role.IGNORE] * (width - len(self.roles))]
        samples = [next((row.cell(at) for row in first if row.cell(at)), "") for at in range(width)]
        columns = [Column(self.header.cell(at), samples[at], roles[at]) for at in range(width)]
        notes = ["No header names the columns, so they were told apart by what they hold."] * self.guessed
        if self.columns[Role.KEY] and self.body and (self.choice_columns or self.columns[Role.LIST]):
            notes.append(f"The answer column is read as {MEANINGS[self.key.style]}. {self.key.doubt}".strip())
        return TableReport(self.sheet.name, self.header.number, columns, self.key.style, notes)

    def _cell(self, row: Row, column: int) -> str:
        return cells.unguard(row.cell(column)) if self.is_export else row.cell(column)

    def _text(self, row: Row, role: Role) -> str:
        return " ".join(self._cell(row, column) for column in self.columns[role]).strip()

    def _keyed(self, row: Row) -> Keyed:
        choices = [self._cell(row, column) for column in self.choice_columns]
        for column in self.columns[Role.LIST]:
            choices += cells.split_list(row.cell(column))
        return Keyed([key for column in self.columns[Role.KEY] if (key := self._cell(row, column))], choices)

    def _choose_key(self) -> KeyReading:
        if self.columns[Role.WRONG]:
            return KeyReading(KeyStyle.APART)
        keys = self.columns[Role.KEY]
        comes_first = bool(self.columns[Role.LIST]) or keys < sorted(self.choice_columns)
        return choose_style([self._keyed(row) for row in self.body], " ".join(self.header.cells), comes_first)

    def _problem(self, row: Row, keys: list[str], choices: list[str]) -> str:
        if keys and keys == self._keyed(self.header).keys and self._echoes_header(row):
            return "a repeated header or a row of help text"
        if not self.sheet.name and len(row.cells) > self.width:
            return "more cells than the other rows: put quotes around text that holds the separator"
        if OTHER_TYPES.search(kind := self._text(row, Role.TYPE)):
            return f"{NOT_MULTIPLE_CHOICE}: its type is “{kind[:40]}”"
        if len(keys) + sum(map(bool, choices)) == 1 and (keys or not self.columns[Role.KEY]):
            return FREE_RESPONSE
        if not self.columns[Role.KEY]:
            return NO_KEY_COLUMN
        if self.key.style != KeyStyle.APART and any(choices):
            for key in keys:
                if not places(key, choices, self.key.style):
                    return f"the answer “{key[:40]}” names no choice when read as {MEANINGS[self.key.style]}"
        return ""

    def _echoes_header(self, row: Row) -> bool:
        return sum(cell == self.header.cell(at) != "" for at, cell in enumerate(row.cells)) > 1

    def _draft(self, row: Row, keys: list[str], choices: list[str]) -> Draft:
        text, name = self._text(row, Role.QUESTION), self.sheet.name
        if self.key.style != KeyStyle.APART:
            right = [place for key in keys for place in places(key, choices, self.key.style)]
        elif len(keys) > 1:
            choices, right = keys + choices, list(range(len(keys)))
        else:
            choices, right = mix_in(text, "".join(keys), choices)
        category = self._text(row, Role.CATEGORY) or ("" if UNNAMED_SHEET.fullmatch(name) else name)
        difficulty, explanation = self._text(row, Role.DIFFICULTY), self._text(row, Role.EXPLANATION)
        return Draft(row.number, text, choices, right, category, difficulty, explanation, name)
