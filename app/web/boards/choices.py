"""What is chosen in a file's preview. It all lives in the address, so Back and a second tab just work."""

from typing import NamedTuple, Self

from flask import url_for
from werkzeug.datastructures import MultiDict

from app.formats.records.source import Options
from app.web.column_form import corrected_layouts, layouts_in, written
from app.web.reading_options import posted_options

MAX_PICKED = 20
MAX_SEARCH = 100
CARRIED = ("board", "round", "tile", "title")  # from the form that took the file


class Choices(NamedTuple):
    options: Options
    picked: tuple[int, ...]  # games, by number
    search: str
    page: int
    shown: int  # the game that is looked at, or 0

    @classmethod
    def of(cls, fields: MultiDict[str, str]) -> Self:
        picked = sorted({number for number in fields.getlist("game", type=int) if 0 < number < 10**6})
        return cls(
            posted_options(fields)._replace(layouts=layouts_in(fields.getlist("layout")) or None),
            tuple(picked[: 5 * MAX_PICKED]),  # too many are still shown as ticked
            fields.get("search", "").strip()[:MAX_SEARCH],
            max(1, fields.get("page", 1, type=int)),
            fields.get("show", 0, type=int),
        )

    @classmethod
    def posted(cls, form: MultiDict[str, str], query: MultiDict[str, str]) -> Self:
        """Columns stay as they were marked, until another separator makes other columns."""
        choices, earlier = cls.of(form), cls.of(query).options
        is_same = choices.options.separator == earlier.separator
        layouts = corrected_layouts(form, earlier.layouts or {}) if is_same else {}
        return choices._replace(options=choices.options._replace(layouts=layouts or None))

    def address(self, token: str, carried: MultiDict[str, str], anchor: str | None = None) -> str:
        query = {
            "separator": self.options.separator,
            "swap": int(self.options.swap),
            "encoding": self.options.encoding,
            "layout": written(self.options.layouts or {}),
            "game": list(self.picked),
            "search": self.search,
            "page": self.page if self.page > 1 else 0,
            "show": self.shown,
        } | {name: carried.get(name) for name in CARRIED}
        given = {name: value for name, value in query.items() if value}
        return url_for("boards.preview.show", token=token, _anchor=anchor, **given)  # type: ignore[arg-type]
