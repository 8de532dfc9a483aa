"""Tells XML and web pages from other text, and gives each to its reader."""

import re
from email import message_from_bytes

from app.formats.packages.archive import base_name
from app.formats.packages.limits import MAX_ELEMENTS, MAX_MARKUP_BYTES, MAX_PAGE_ELEMENTS
from app.formats.questions.limits import MEGABYTE
from app.formats.questions.reading import Upload, too_large
from app.formats.records.source import Source
from app.formats.text import FormatError, accented_lines, decode
from app.rules.phrase import phrase

XML = re.compile(r"\s*+(?:<!--.*?-->\s*+)*+<(?:\?xml|quiz>\s*+<|(?:\w++:)?package\s)", re.DOTALL)
PAGE = re.compile(
    r"\s*+(?:<!--.*?-->\s*+)*+<(?:!doctype html[^<>]*>\s*+<|html[^<>]*>\s*+<)", re.DOTALL | re.IGNORECASE
)
PAGE_IN_ONE_FILE = "From: <Saved by Blink>"  # Chrome's and Edge's .mhtml
DECLARED = re.compile(r"""\s*+<\?xml[^<>]*?encoding=["'](?!utf)([\w-]+)""", re.IGNORECASE)
OTHER_XML = phrase("this XML is neither Moodle's nor SIGame's. Export the questions as CSV.")


def is_markup(file: Upload) -> bool:
    return _is_page(file) or bool(XML.match(_opening(file)))


def read_markup(file: Upload, encoding: str | None) -> Source:
    if len(file.data) > MAX_MARKUP_BYTES:
        raise too_large(file.name, MAX_MARKUP_BYTES)
    data, pictures = _parts(file.data) if _opening(file).startswith(PAGE_IN_ONE_FILE) else (file.data, {})
    declared = DECLARED.match(_opening(file))
    text, encoding = decode(data, file.name, encoding or (declared[1] if declared else None))
    most = MAX_PAGE_ELEMENTS if _is_page(file) else MAX_ELEMENTS
    if text.count("<") - text.count("</") > most:
        raise FormatError(file.name, phrase("it has over %(limit)s elements. Split it.", limit=most))
    if _is_page(file):
        from app.formats.packages.jeopardylabs import read_jeopardylabs

        source = read_jeopardylabs(text, file.name, pictures)
    else:
        source = _read_xml(text, file.name)
    source.encoding = encoding
    source.accented = accented_lines("\n".join(record.clue for record in source.records))
    return source


def _read_xml(text: str, file: str) -> Source:
    from app.formats.packages import moodle, sigame, xml_tree

    root = xml_tree.parse(text, file)
    if root.tag == "package" and (root.find(".//rounds") is not None or root.find("round") is not None):
        return sigame.read_sigame(root)
    if root.tag == "quiz" and root.find("question[@type]") is not None:
        return moodle.read_moodle(root)
    raise FormatError(file, OTHER_XML)


def _is_page(file: Upload) -> bool:
    opening = _opening(file)
    is_cut_out = opening.lstrip().startswith("<") and b'cat-cell"' in file.data[:MEGABYTE]
    return bool(PAGE.match(opening)) or opening.startswith(PAGE_IN_ONE_FILE) or is_cut_out


def _opening(file: Upload) -> str:
    """Its ASCII, in UTF-16 too."""
    return file.data[:4096].replace(b"\0", b"").decode("ascii", "ignore")


def _parts(data: bytes) -> tuple[bytes, dict[str, str]]:
    """The page, and its pictures."""
    parts = [part for part in message_from_bytes(data).walk() if not part.is_multipart()]
    page = next(
        (part.get_payload(decode=True) for part in parts if part.get_content_subtype() == "html"), b""
    )
    pictures = {
        base_name(str(part["Content-Location"]).partition("?")[0]): str(part.get_payload())
        for part in parts
        if part.get_content_maintype() == "image"
    }
    return page if isinstance(page, bytes) else b"", pictures
