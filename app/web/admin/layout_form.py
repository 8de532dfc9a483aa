"""The preview's controls for correcting how a table is read."""

from itertools import count, takewhile

from flask import abort
from werkzeug.datastructures import MultiDict

from app.formats.questions.tables.sheet import MAX_COLUMNS, KeyStyle, Layout, Role

ROLE_LABELS = {
    Role.IGNORE: "Not used",
    Role.QUESTION: "Question",
    Role.CHOICE: "Choice",
    Role.KEY: "Right answer",
    Role.WRONG: "Wrong answer",
    Role.LIST: "Several choices",
    Role.CATEGORY: "Category",
    Role.DIFFICULTY: "Difficulty",
    Role.EXPLANATION: "Explanation",
    Role.TYPE: "Question type",
}


def corrected_layouts(form: MultiDict[str, str], earlier: dict[int, Layout]) -> dict[int, Layout]:
    sheets = takewhile(lambda sheet: f"shown-{sheet}" in form, count())
    try:
        posted = {sheet: _corrected(form, sheet, earlier.get(sheet, Layout())) for sheet in sheets}
    except ValueError:
        abort(400, "Those column settings are not ones that the preview offers. Go back and reload it.")
    return {sheet: layout for sheet, layout in (earlier | posted).items() if layout != Layout()}


def _corrected(form: MultiDict[str, str], sheet: int, layout: Layout) -> Layout:
    """Only what the admin changed is fixed, so a new header row gets its columns worked out afresh."""
    shown_header, *shown_roles = form[f"shown-{sheet}"].split()
    header = int(form.get(f"header-{sheet}", shown_header) or 0)
    if header != int(shown_header):
        layout = Layout(header)
    roles = [
        form.get(f"role-{sheet}-{column}", shown) for column, shown in enumerate(shown_roles[:MAX_COLUMNS])
    ]
    if roles != shown_roles:
        layout = layout._replace(roles=tuple(map(Role, roles)))
    key = form.get(f"key-{sheet}")
    return layout._replace(key=KeyStyle(key) if key else None)
