"""What a row's cells lose on their way into a question."""

import re

from app.formats.questions.reading import MEDIA_LEFT_OUT
from app.formats.questions.tables.columns import Columns
from app.formats.questions.tables.headers import bare
from app.formats.questions.tables.sheet import Quirk, Role, Row, Sheet

QUOTE_IT = "put quotes around text that holds the separator"
MEDIA_HEADER = re.compile(
    r"(?:question)?(?:imag(?:e[nms]?|ine)|img|picture|photo|foto|bild|media|audio|sound|video)"
    r"(?:link|url|file|path)?"
)
ERROR_VALUE = re.compile(r"#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!)")


class CellDoubts:
    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        self._sheet, self._columns = sheet, columns
        self._used = [at for at, role in enumerate(columns.roles) if role != Role.IGNORE]
        self._media = [
            at
            for at, header in enumerate(columns.header.cells)
            if at not in self._used and MEDIA_HEADER.fullmatch(bare(header))
        ]

    def problem(self, row: Row) -> str:
        """Why the row cannot be used, if it cannot."""
        for column in self._used:
            quirk = self._sheet.quirks.get((row.number, column))
            if quirk == Quirk.ERROR:
                return f"a cell holds the error “{row.cell(column)[:40]}”"
            if quirk == Quirk.UNSAVED:
                return "a formula has no saved value: open the workbook in a spreadsheet and save it"
        return ""

    def doubt(self, row: Row) -> str:
        if row.number in self._sheet.pictured_rows or any(map(row.cell, self._media)):
            return MEDIA_LEFT_OUT
        if self._sheet.name:
            return ""
        if row.width > self._columns.padded_width:
            return f"one separator too many may have shifted its cells: {QUOTE_IT}."
        errors = [cell for cell in map(row.cell, self._used) if ERROR_VALUE.fullmatch(cell)]
        # Several in a row are the choices of a question about spreadsheets.
        return f"“{errors[0]}” may be what a broken formula left." if len(errors) == 1 else ""

    def assumed_decimal(self) -> str:
        """The first number whose decimal or thousands mark had to be assumed."""
        cells = (
            row.cell(column)
            for row in self._columns.body
            for column in self._used
            if self._sheet.quirks.get((row.number, column)) == Quirk.DECIMAL
        )
        return next(cells, "")
