"""/circles: a board drawn, played ten times and replayed."""

from random import randrange

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.formats.circles import DEFAULT_LASTNAME, read_board, report_name
from app.formats.text import FormatError
from app.rules.refusal import Refused
from app.web.circles.drawing import draw
from app.web.circles.run import play
from app.web.history import keep_posted_pages
from app.web.security import accepts_upload
from app.web.simulations import (
    MAX_BODY,
    check_length,
    example_text,
    pasted_text,
    rate_limit,
    status_for,
    turn_to_simulate,
    uploaded_text,
)

MAX_ARROWS = 100_000
MOST_ECHOED = 20_000  # characters
PASTED = "The pasted board"
BOARDS = {
    "crossroads.txt": ("Crossroads", "Shortcuts, setbacks and a loop."),
    "ring.txt": ("The ring", "One way round, with no surprises."),
    "one-way.txt": ("No way back", "A board that is not strongly connected."),
    "slippery.txt": ("The slide", "Legal, but a million checks won't do."),
}

blueprint = Blueprint("circles", __name__)
blueprint.after_request(keep_posted_pages)


@blueprint.get("/circles")
def show() -> ResponseReturnValue:
    return _page()


@blueprint.post("/circles")
@accepts_upload(MAX_BODY)
@rate_limit
def simulate() -> ResponseReturnValue:
    text = pasted_text("board")
    try:
        text, file = _board_text(text)
        seed = _seed()
        outfile = report_name(request.form.get("lastname", "").strip() or DEFAULT_LASTNAME)
        with turn_to_simulate():
            run = play(read_board(text, file, MAX_ARROWS), seed)
    except (FormatError, Refused) as problem:
        return _page(text=text, problem=problem), status_for(problem)
    return _page(text=text, run=run, drawing=draw(run.board), outfile=outfile)


def _board_text(pasted: str) -> tuple[str, str]:
    if example := request.form.get("example"):
        return example_text("circles", example, BOARDS), example
    if upload := request.files.get("file"):
        return uploaded_text(upload), str(upload.filename)
    if not pasted.strip():
        raise Refused("Choose a board file, paste a board or pick an example.")
    check_length(pasted, PASTED)
    return pasted, PASTED


def _seed() -> int:
    if not request.form.get("seed", "").strip():
        return randrange(1_000_000)
    if (seed := request.form.get("seed", type=int)) is None:
        raise Refused("The seed must be a whole number. Leave it blank for new games.")
    return seed


def _page(text: str = "", **result: object) -> str:
    # A browser takes seconds to lay out a huge text box, and whoever uploaded the file still has it.
    if len(text) > MOST_ECHOED and text != pasted_text("board"):
        text = ""
    return render_template("circles/page.html", examples=BOARDS, limit=MAX_ARROWS, text=text, **result)
