"""A journey's three lines, and its ghost, Asclepius and Merlin files."""

from collections.abc import Callable
from typing import NamedTuple

from app.formats.lines import INTEGER, Line, quoted, read_lines, require_count
from app.rules.knight.journey import SideFiles
from app.rules.knight.knight import ARTHUR_HP, MAX_ITEMS, MAX_LEVEL, Stats

ROLES = ("ghost", "Asclepius", "Merlin")
MAX_GHOST_VALUES = 100
STAT_RANGES = {
    "HP": (1, ARTHUR_HP),
    "level": (1, MAX_LEVEL),
    "remedy": (0, MAX_ITEMS),
    "maidenkiss": (0, MAX_ITEMS),
    "phoenixdown": (0, MAX_ITEMS),
}
STATS = f"five whole numbers ({', '.join(STAT_RANGES)})"


class Journey(NamedTuple):
    start: Stats
    events: list[str]
    names: dict[str, str]  # each role's file name, which may be empty
    names_line: Line


def read_journey(text: str, file: str, max_events: int | None = None) -> Journey:
    """Lines after the third are passed over: students keep their expected output there."""
    first, *rest = read_lines(text, file, STATS)
    # With no events, line 2 is blank and the names come next.
    if not rest or (rest[0].number > first.number + 1 and "," in rest[0].text):
        rest.insert(0, Line(file, first.number + 1, ""))
    events = rest[0]
    names = rest[1] if len(rest) > 1 else Line(file, events.number + 1, ",,")
    return Journey(_stats(first), _events(events, max_events), _names(names), names)


def side_files(journey: Journey, find: Callable[[str, str], str | None], missing: str) -> SideFiles:
    """`find` gives the text for a role and its file name. Where it has none, `missing` says why."""

    def opened(role: str) -> tuple[str, str]:
        name = journey.names[role]
        if (text := find(role, name)) is not None:
            return text, name or f"the {role} file"
        cause = f"{quoted(name)} {missing}" if name else "this line names none"
        raise journey.names_line.error(f"an event needs the {role} file, but {cause}.")

    return SideFiles(
        ghost=lambda: read_ghost(*opened("ghost")),
        asclepius=lambda: read_asclepius(*opened("Asclepius")),
        merlin=lambda: read_merlin(*opened("Merlin")),
    )


def read_ghost(text: str, file: str) -> list[int]:
    first, second, *extra = read_lines(text, file, "the number of values", "the line of values")
    count = first.integer(first.text, "the number of values", 1, MAX_GHOST_VALUES)
    values = [
        second.integer(token.strip(), "each comma-separated value")
        for token in second.text.rstrip(", ").split(",")
    ]
    if extra:
        raise extra[0].error(f"all the values must be on line {second.number}.")
    if len(values) != count:
        raise second.error(f"line {first.number} says {count} values, but this line has {len(values)}.")
    return values


def read_asclepius(text: str, file: str) -> list[list[int]]:
    first, second, *body = read_lines(text, file, "the number of rows", "the number of columns")
    rows = first.integer(first.text, "the number of rows", 0)
    columns = second.integer(second.text, "the number of columns", 0)
    require_count(first, rows if columns else 0, body, "rows")
    return [
        [line.integer(word, "each entry") for word in line.words(columns, f"a row of {columns} numbers")]
        for line in body
    ]


def read_merlin(text: str, file: str) -> list[str]:
    first, *body = read_lines(text, file, "the number of items")
    count = first.integer(first.text, "the number of items", 0)
    # A blank line is either spacing or a nameless item, which is worth nothing.
    if not body or body[-1].number - first.number != count:
        require_count(first, count, body, "items")
    return [line.text for line in body]


def _stats(line: Line) -> Stats:
    words = zip(line.words(len(STAT_RANGES), STATS), STAT_RANGES, strict=True)
    return Stats(*(line.integer(word, stat, *STAT_RANGES[stat]) for word, stat in words))


def _events(line: Line, limit: int | None) -> list[str]:
    codes = line.text.split()
    if limit and len(codes) > limit:
        raise line.error(f"{len(codes):,} events is over the limit of {limit:,}.")
    for position, code in enumerate(codes, 1):
        if not INTEGER.fullmatch(code):
            raise line.error(f"event {position} must be a whole number, not {quoted(code)}.")
    return [code.lstrip("+0") or "0" for code in codes]


def _names(line: Line) -> dict[str, str]:
    names = [name.strip() for name in line.text.split(",")]
    if len(names) < len(ROLES) or any(names[len(ROLES) :]):
        raise line.error(
            f"expected the {', '.join(ROLES)} file names with two commas between them "
            f"(just ,, if none is needed), but found {quoted(line.text)}."
        )
    return dict(zip(ROLES, names, strict=False))
