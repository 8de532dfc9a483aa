"""Whole boards: listing, making, copying, downloading, printing, sharing and deleting them."""

import re

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from limits import parse
from msgspec.structs import replace

from app.formats.boards.writing import template, write_board
from app.formats.questions.usable import clean, mix_in
from app.formats.text import FormatError, counted
from app.rules.boards.board import MAX_TITLE, Board, Clue, blank_board
from app.rules.boards.dealing import question_at
from app.rules.question import Question
from app.rules.refusal import Refused
from app.store.boards import access, listing, saving
from app.web import visitor
from app.web.attachments import attachment
from app.web.boards import intake, places
from app.web.boards.refusals import status_of
from app.web.limits import allowance
from app.web.security import accepts_upload
from app.web.visitor import is_admin

blueprint = Blueprint("library", __name__)

NEW_BOARDS = parse("100 per day")
TOO_MANY_BOARDS = (
    f"An address can make {NEW_BOARDS.amount} boards a day. Reuse one of yours, or try tomorrow."
)
COPY = " (copy)"


@blueprint.get("")
def index() -> str:
    own = listing.own(visitor.browser())
    return render_template(
        "boards/index.html",
        own=own,
        public=[row for row in listing.public() if row not in own],
        guests_allowed=access.guests_allowed(),
        may_make=_may_make(),
    )


@blueprint.route("/new", methods=["GET", "POST"])
@accepts_upload(intake.FORM_BYTES)
def new() -> ResponseReturnValue:
    if not _may_make():
        raise access.GuestBoardsOff
    if request.method != "POST":
        return render_template("boards/new.html")
    try:
        reading = intake.posted_board()
        if reading is None and "sheet" in request.form:
            raise Refused("Paste some cells or choose a file first.")
        board = reading.board if reading else blank_board()
        board_id = _create(replace(board, title=clean(request.form.get("title", "")) or board.title))
    except (Refused, FormatError) as refusal:
        return render_template("boards/new.html", problem=refusal), status_of(refusal)
    if reading:
        intake.report(f"Read {counted(len(board.written()), 'clue')}.", reading.notes)
    return redirect(places.editor_url(board_id), 303)


@blueprint.get("/template.csv")
def blank_sheet() -> ResponseReturnValue:
    return attachment(template(), "board-template.csv")


@blueprint.post("/<hex:board_id>/copy")
def copy(board_id: str) -> ResponseReturnValue:
    board = saving.board_of(access.visible(board_id, visitor.browser()))
    copy_id = _create(replace(board, title=board.name[: MAX_TITLE - len(COPY)] + COPY))
    flash("This copy is yours to edit.", "success")
    return redirect(places.editor_url(copy_id), 303)


@blueprint.get("/<hex:board_id>/download")
def download(board_id: str) -> ResponseReturnValue:
    board = saving.board_of(access.visible(board_id, visitor.browser()))
    name = "-".join(re.findall(r"\w+", board.name)) or "board"
    return attachment(write_board(board), f"{name}.csv")


@blueprint.get("/<hex:board_id>/answers")
def answer_sheet(board_id: str) -> str:
    row = access.visible(board_id, visitor.browser())
    board = saving.board_of(row)
    rounds: dict[int, dict[int, list[tuple[Clue, Question]]]] = {}
    for spot, clue in board.written():
        rounds.setdefault(spot.round, {}).setdefault(spot.column, []).append(
            (clue, question_at(board, spot, mix_in))
        )
    return render_template("boards/answers.html", row=row, board=board, rounds=rounds)


@blueprint.get("/<hex:board_id>/edit/<secret>")
def open_link(board_id: str, secret: str) -> ResponseReturnValue:
    try:
        access.open_link(board_id, secret, visitor.browser())
    except Refused as refusal:
        abort(404, str(refusal))
    return redirect(places.editor_url(board_id))


@blueprint.post("/<hex:board_id>/renew")
def renew_link(board_id: str) -> ResponseReturnValue:
    access.renew_link(board_id, visitor.browser())
    flash("The edit link is new. The old one opens nothing, and whoever used it is shut out.", "success")
    return redirect(places.editor_url(board_id, focus="link"), 303)


@blueprint.post("/<hex:board_id>/delete")
def delete(board_id: str) -> ResponseReturnValue:
    title = access.owned(board_id, visitor.browser()).title
    saving.remove(board_id)
    flash(f"“{title}” is deleted.", "success")
    return redirect(url_for(".index"), 303)


def _may_make() -> bool:
    return is_admin() or access.guests_allowed()


def _create(board: Board) -> str:
    if is_admin():
        return saving.create(board, visitor.browser(), by_admin=True)
    with allowance(NEW_BOARDS, TOO_MANY_BOARDS):
        return saving.create(board, visitor.browser())
