"""Rewrites a workbook's XML where openpyxl, reading it as a stream, would be slow or lose the meaning."""

import html
import re
from collections.abc import Iterator
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from app.formats.questions.limits import MEGABYTE
from app.formats.questions.superscripts import subscript, superscript

UNSAVED = "#UNSAVED!"  # the error value that a formula with no saved result is given


def _pattern(source: str) -> re.Pattern[bytes]:
    """Allows for the prefix that some programs put before every tag, as in <x:row>."""
    return re.compile(re.sub(r"<(/?)(?=\w)", r"<\1(?:\\w++:)?+", source).encode(), re.DOTALL)


EMPTY_CELLS = _pattern(r"(?:<c [^>]*+(?:(?<=/)>|></c>))++(</row>)?")
EMPTY_ROW = _pattern(r"<row r=[^>]*+(?:(?<=/)>|></row>)")
UNSAVED_FORMULA = _pattern(
    r"<((?:\w++:)?)c\b([^>]*+)>\s*+<f\b(?:[^>]*+(?<=/)>|[^>]*+>[^<]*+</f>)\s*+(?:<v ?/>|<v></v>)?\s*+</c>"
)
CELL_TYPE = re.compile(rb"""\st=["'](\w*)["']""")
SHIFTED_RUN = _pattern(
    r"""(<vertAlign val=["'](super|sub)script["'][^>]*+>"""
    r"""(?:\s*+(?!<t\b)<[^>]*+>){1,20}+\s*+<t\b[^>]*+>)([^<]*+)"""
)


def rewritten(archive: ZipFile) -> BytesIO:
    copy = BytesIO()
    with ZipFile(copy, "w", ZIP_DEFLATED, compresslevel=1) as target:
        for name in dict.fromkeys(archive.namelist()):
            holds_cells = name.endswith(".xml") and ("worksheets/" in name or "sharedstrings" in name.lower())
            with archive.open(name) as source, target.open(name, "w") as part:
                for piece in _pieces(source):
                    part.write(_rewrite(piece) if holds_cells else piece)
    return copy


def _pieces(source: IO[bytes]) -> Iterator[bytes]:
    """About a megabyte at a time, cut after a row or a shared string."""
    rest = b""
    while block := source.read(MEGABYTE):
        block = rest + block
        end = max(block.rfind(b"row>"), block.rfind(b"si>"))
        cut = block.index(b">", end) + 1 if end >= 0 else len(block)
        yield block[:cut]
        rest = block[cut:]
    yield rest


def _rewrite(xml: bytes) -> bytes:
    # Only at a row's end: elsewhere an empty cell may be what gives the next one its column.
    xml = EMPTY_CELLS.sub(lambda cells: cells[1] or cells[0], xml)
    xml = EMPTY_ROW.sub(b"", xml)
    xml = UNSAVED_FORMULA.sub(_as_error, xml)
    return SHIFTED_RUN.sub(_as_characters, xml)


def _as_error(cell: re.Match[bytes]) -> bytes:
    prefix, attributes = cell[1], cell[2]
    if CELL_TYPE.findall(attributes) == [b"str"]:
        return cell[0]  # its result is empty text
    value = b"<%bv>%b</%bv>" % (prefix, UNSAVED.encode(), prefix)
    return b'<%bc%b t="e">%b</%bc>' % (prefix, CELL_TYPE.sub(b"", attributes), value, prefix)


def _as_characters(run: re.Match[bytes]) -> bytes:
    text = html.unescape(run[3].decode())
    return run[1] + html.escape(superscript(text) if run[2] == b"super" else subscript(text)).encode()
