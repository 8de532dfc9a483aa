"""The preview's controls for correcting how a file is read."""

from hashlib import blake2b

from flask import abort
from werkzeug.datastructures import MultiDict

from app.formats.text import ENCODINGS
from app.store.imports.uploads import Choices
from app.web.column_form import corrected_layouts
from app.web.reading_options import posted_options


def posted_choices(form: MultiDict[str, str], earlier: Choices) -> Choices:
    encoding = form.get("encoding", earlier.encoding) or None
    if encoding and encoding not in ENCODINGS:
        abort(400, "That encoding is not one that the preview offers. Go back and reload it.")
    name, credit = form.get("name", earlier.name), form.get("credit", earlier.credit)
    # An unticked box is absent from a form, so only a form that has these controls changes them.
    chosen = posted_options(form) if "separator" in form else earlier
    separator, swap = chosen.separator, chosen.swap
    # Another separator makes other columns.
    layouts = corrected_layouts(form, earlier.layouts) if separator == earlier.separator else {}
    return Choices(layouts, encoding, name, credit, "confirmed" in form, separator, swap)


def reading_stamp(choices: Choices) -> str:
    """Differs whenever the choices would read the file differently."""
    settings = (sorted(choices.layouts.items()), choices.encoding, choices.separator, choices.swap)
    return blake2b(repr(settings).encode(), digest_size=8).hexdigest()
