"""The controls that both previews have for how a file is read."""

from werkzeug.datastructures import MultiDict

from app.formats.records.source import Options
from app.formats.text import ENCODINGS
from app.rules.phrase import phrase

MAX_SEPARATOR = 10
SEPARATORS = {
    # Translators: the tab character.
    "\t": phrase("Tab"),
    ",": phrase("Comma"),
    ";": phrase("Semicolon"),
    "|": phrase("Vertical bar"),
    "paragraph": phrase("Line ends: a paragraph a question"),
    **{f"{n}-lines": phrase("Line ends: %(count)s lines a question", count=n) for n in range(2, 11)},
}


def posted_options(fields: MultiDict[str, str]) -> Options:
    """A separator that is typed outranks the one that is chosen."""
    typed = "".join(filter(str.isprintable, fields.get("own_separator", "")))
    separator = typed or fields.get("separator", "")
    if not (separator.isprintable() or separator in SEPARATORS):
        separator = ""
    encoding = fields.get("encoding")
    return Options(
        separator[:MAX_SEPARATOR], bool(fields.get("swap")), encoding if encoding in ENCODINGS else None
    )
