"""A sheet read as questions."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.formats.questions.reading import SAMPLES_A_GUESS, Entry, Guess, Sample, Skipped
from app.formats.questions.tables.cell_doubts import QUOTE_IT, CellDoubts
from app.formats.questions.tables.columns import Column, Columns
from app.formats.questions.tables.guesses import column_guesses
from app.formats.questions.tables.key import MEANINGS, Keyed, KeyReading, choose_style, places
from app.formats.questions.tables.sheet import KeyStyle, Layout, Role, Row, Sheet
from app.formats.questions.tables.sheet_names import category_of
from app.formats.questions.usable import NOT_MULTIPLE_CHOICE, Draft, difficulty_named, mix_in

FREE_RESPONSE = f"{NOT_MULTIPLE_CHOICE}: a free-response question, with no wrong choices"
OTHER_TYPES = re.compile(r"fill|open|poll|draw|match|order|essay|short|cloud|slide", re.IGNORECASE)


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
        self.columns = Columns(sheet, layout)
        self._cells = CellDoubts(sheet, self.columns)
        self._category = category_of(sheet.name)
        self.key = KeyReading(layout.key) if layout.key else self._choose_key()

    def entries(self) -> Iterator[Entry]:
        columns = self.columns
        for row in self.sheet.rows:
            if row.number < columns.header.number and row.filled >= max(4, columns.header.filled):
                yield Skipped(row.number, "above the header row", self.sheet.name)
        for row in columns.body:
            keys, choices = columns.keyed(row)
            # Templates number their unused rows and fill in a time limit.
            if columns.of[Role.QUESTION] and not (columns.text(row, Role.QUESTION) or any(choices)):
                continue
            problem = self._problem(row, keys, choices)
            yield (
                Skipped(row.number, problem, self.sheet.name) if problem else self._draft(row, keys, choices)
            )

    def report(self) -> TableReport:
        columns = self.columns
        return TableReport(
            self.sheet.name, columns.header.number, columns.described(), self.key.style, [*self._notes()]
        )

    def guesses(self) -> list[Guess]:
        if not (self.columns.of[Role.QUESTION] and self.columns.of[Role.KEY]):
            return []
        where = f"Sheet “{self.sheet.name}”: " if self.sheet.name else ""
        reasons = [where + reason for reason in column_guesses(self.columns, self.key.style)]
        if self.key.rival:
            reasons.append(self._key_doubt())
        samples = list(islice(self._samples(), SAMPLES_A_GUESS)) if reasons else []
        return [Guess(" ".join(reasons), samples)] if samples else []

    def doubts(self) -> Iterator[str]:
        columns, name = self.columns, self.sheet.name
        if not (columns.body and columns.of[Role.QUESTION]):
            return
        if self.key.doubt and not self.key.rival:
            yield self._key_doubt()
        if number := self._cells.assumed_decimal():
            yield (
                f"A workbook does not record its author's decimal mark, so a point was assumed in the sheet "
                f"“{name}”, as in “{number}”. For a comma, format those cells as text and type them again."
            )
        if self.sheet.hidden or (name and columns.guessed and not columns.key_is_named):
            why = "is hidden" if self.sheet.hidden else "has no header that names a question"
            yield f"The sheet “{name}” {why}. To leave it out, mark its columns as not used."
        if not name and columns.header.cells and columns.width > columns.header.width:
            yield f"Most rows have more cells than the header: {QUOTE_IT}."

    def _key_doubt(self) -> str:
        where = f" of the sheet “{self.sheet.name}”" if self.sheet.name else ""
        return f"The answer column{where} is read as {MEANINGS[self.key.style]}. {self.key.doubt}"

    def _samples(self) -> Iterator[Sample]:
        """Usable rows, beginning with those that the rival style answers otherwise."""
        alike = []
        for row in self.columns.body:
            keyed = self.columns.keyed(row)
            if keyed.keys and not self._problem(row, *keyed):
                answer = _answer(keyed, self.key.style)
                sample = Sample(self.columns.text(row, Role.QUESTION), answer)
                if not self.key.rival:
                    yield sample
                elif (otherwise := _answer(keyed, self.key.rival)) != answer:
                    yield sample._replace(otherwise=otherwise)
                else:
                    alike.append(sample)
        yield from alike

    def _notes(self) -> Iterator[str]:
        columns = self.columns
        if columns.header_is_guessed:
            yield f"Row {columns.header.number} is taken for the header."
        if columns.guessed:
            yield "Columns that no header names were told apart by what they hold."
        if columns.body and columns.of[Role.KEY] and (columns.choices or columns.of[Role.LIST]):
            yield f"The answer column is read as {MEANINGS[self.key.style]}."
        ratings = (columns.text(row, Role.DIFFICULTY) for row in columns.body)
        if odd := next((rating for rating in ratings if rating and not difficulty_named(rating)), None):
            yield f"A difficulty such as “{odd[:40]}” is left unrated. Use easy, medium or hard."

    def _choose_key(self) -> KeyReading:
        columns = self.columns
        if columns.of[Role.WRONG]:
            return KeyReading(KeyStyle.APART)
        comes_first = bool(columns.of[Role.LIST]) or columns.of[Role.KEY] < sorted(columns.choices)
        return choose_style(map(columns.keyed, columns.body), " ".join(columns.header.cells), comes_first)

    def _problem(self, row: Row, keys: list[str], choices: list[str]) -> str:
        columns = self.columns
        if not columns.of[Role.QUESTION]:
            return "no column is marked as the question"
        if columns.echoes_header(row):
            return "a repeated header or a row of help text"
        if broken := self._cells.problem(row):
            return broken
        if not self.sheet.name and len(row.cells) > columns.width:
            return f"more cells than the other rows: {QUOTE_IT}"
        if OTHER_TYPES.search(kind := columns.text(row, Role.TYPE)):
            return f"{NOT_MULTIPLE_CHOICE}: its type is “{kind[:40]}”"
        if len(keys) + sum(map(bool, choices)) == 1 and (keys or not columns.of[Role.KEY]):
            return FREE_RESPONSE
        if not columns.of[Role.KEY]:
            return "no column is marked as the right answer"
        if self.key.style != KeyStyle.APART and any(choices):
            for key in keys:
                if not places(key, choices, self.key.style):
                    return f"the answer “{key[:40]}” names no choice when read as {MEANINGS[self.key.style]}"
        return ""

    def _draft(self, row: Row, keys: list[str], choices: list[str]) -> Draft:
        roles = (Role.QUESTION, Role.CATEGORY, Role.DIFFICULTY, Role.EXPLANATION)
        text, category, difficulty, explanation = (self.columns.text(row, role) for role in roles)
        if self.key.style != KeyStyle.APART:
            right = [place for key in keys for place in places(key, choices, self.key.style)]
        elif len(keys) > 1:
            choices, right = keys + choices, list(range(len(keys)))
        else:
            choices, right = mix_in(text, "".join(keys), choices)
        category, doubt = category or self._category, self._cells.doubt(row)
        return Draft(
            row.number, text, choices, right, category, difficulty, explanation, self.sheet.name, doubt
        )


def _answer(row: Keyed, style: KeyStyle) -> str:
    if style == KeyStyle.APART:
        return row.keys[0]
    return ", ".join(row.choices[place] for place in places(row.keys[0], row.choices, style))
