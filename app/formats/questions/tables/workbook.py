"""Cells from an xlsx workbook. Imported only when one is read, as openpyxl is slow to load."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from app.formats.questions.limits import MAX_UNPACKED_BYTES, MEGABYTE
from app.formats.questions.reading import Upload
from app.formats.questions.tables.display import displayed
from app.formats.questions.tables.sheet import MAX_ROWS, Sheet, at_most, filled_rows
from app.formats.text import FormatError

LAST_ROW = 1_048_576
MAX_SHEETS = 200

# They concern styles and validation rules, which are not read.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(file: Upload) -> list[Sheet]:
    file.check_size()
    try:
        _check_archive(file)
        return list(_sheets(file))
    except FormatError:
        raise
    except Exception as error:  # damage surfaces from zipfile, zlib, the XML parser and all over openpyxl
        raise FormatError(
            file.name, "the workbook is damaged. Open it and save it again as .xlsx."
        ) from error


def _check_archive(file: Upload) -> None:
    with ZipFile(BytesIO(file.data)) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise FormatError(
            file.name, f"unpacked, it is over the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB."
        )
    if not any(part.filename.startswith("xl/") for part in parts):
        raise FormatError(
            file.name,
            "this is a zip archive or a document, not an Excel workbook. Save it as .xlsx, CSV or text.",
        )


def _sheets(file: Upload) -> Iterator[Sheet]:
    with closing(load_workbook(BytesIO(file.data), read_only=True, data_only=True, keep_links=False)) as book:
        if len(book.worksheets) > MAX_SHEETS:
            raise FormatError(file.name, f"it has more than the limit of {MAX_SHEETS} sheets.")
        room = MAX_ROWS
        for worksheet in book.worksheets:
            rows = at_most(filled_rows(_cells(worksheet)), room, file.name)
            room -= len(rows)
            if rows:
                yield Sheet(worksheet.title, rows, hidden=worksheet.sheet_state != "visible")


def _cells(worksheet: Any) -> Iterator[tuple[int, Iterator[str]]]:
    # Some programs state a sheet's size wrongly, which would cut it short.
    worksheet.reset_dimensions()
    for number, row in enumerate(islice(worksheet.iter_rows(), LAST_ROW), 1):
        if row:
            yield (
                number,
                ("" if cell.value is None else displayed(cell.value, cell.number_format) for cell in row),
            )
