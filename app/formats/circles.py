"""A Circles and Arrows board in, and its report out."""

import re
from collections import Counter

from app.formats.lines import Line, read_lines, require_count
from app.rules.circles import MAX_CIRCLES, MIN_CIRCLES, Arrow, Board, Figures
from app.rules.refusal import Refused

DEFAULT_LASTNAME = "lastname"
MAX_LASTNAME = 60
LABELS = (
    "Average total checks in a game",
    "Maximum total checks in a game",
    "Minimum total checks in a game",
    "Average checks on one circle",
    "Minimum checks on one circle",
    "Maximum checks on one circle",
)


def read_board(text: str, file: str, max_arrows: int | None = None) -> Board:
    first, second, *body = read_lines(text, file, "the number of circles", "the number of arrows")
    size = first.integer(first.text, "the number of circles", MIN_CIRCLES, MAX_CIRCLES)
    promised = second.integer(second.text, "the number of arrows", 1)
    if max_arrows and promised > max_arrows:
        raise second.error(f"{promised:,} arrows is over the limit of {max_arrows:,}.")
    arrows = Counter(_arrow(line, size) for line in body[: promised + 1])
    require_count(second, promised, body, "arrows")
    return Board(size, arrows)


def _arrow(line: Line, size: int) -> Arrow:
    start, end = line.words(2, "an arrow's two circle numbers")
    return line.integer(start, "a circle", 1, size), line.integer(end, "a circle", 1, size)


def labelled(figures: Figures) -> dict[str, str]:
    texts = (f"{figure:.2f}" if isinstance(figure, float) else str(figure) for figure in figures)
    return dict(zip(LABELS, texts, strict=True))


def write_report(board: Board, figures: Figures, games: int, seed: int) -> str:
    run = {"Circles": board.size, "Arrows": board.arrows.total(), "Games": games, "Seed": seed}
    return "".join(f"{label}: {value}\n" for label, value in {**run, **labelled(figures)}.items())


def report_name(lastname: str) -> str:
    if len(lastname) > MAX_LASTNAME or not lastname.isprintable() or re.search(r'[\\/:*?"<>|]', lastname):
        raise Refused(
            f"The last name goes into a file name, so it can have at most {MAX_LASTNAME} characters "
            'and none of \\ / : * ? " < > |'
        )
    return f"HW2{lastname}Outfile.txt"
