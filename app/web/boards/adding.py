"""Many clues at once, onto a board that exists: from a sheet or from a bank."""

from flask import Blueprint, flash, redirect, request
from flask.typing import ResponseReturnValue
from limits import parse

from app.formats.text import FormatError, counted
from app.rules.boards.board import FINAL, Board
from app.rules.boards.merging import merge
from app.rules.refusal import Refused
from app.store.boards import access, from_bank, saving
from app.web import visitor
from app.web.boards import editor, intake, places
from app.web.boards.refusals import status_of
from app.web.limits import allowance
from app.web.security import accepts_upload
from app.web.visitor import is_admin

blueprint = Blueprint("adding", __name__, url_prefix="/<hex:board_id>")

FILLS = parse("60 per 10 minutes")
TOO_MANY_FILLS = f"An address can fill {FILLS.amount} rounds in 10 minutes. Wait a little, then try again."


@blueprint.post("/paste")
@accepts_upload(intake.FORM_BYTES)
def paste(board_id: str) -> ResponseReturnValue:
    access.editable(board_id, visitor.browser())
    try:
        reading = intake.posted_board()
        if reading is None:
            raise Refused("Paste some cells or choose a file first.")
        tile = places.spot_of(request.form["tile"]) if request.form.get("tile") else None
        with saving.changing(board_id, visitor.browser()) as row:
            board = saving.board_of(row)
            number = places.shown_round(board)
            merged = merge(board, reading.board, number, None if tile == FINAL else tile)
            if merged == board:
                raise Refused("The board has those clues already.")
            saving.rearrange(row, merged)
    except (Refused, FormatError) as refusal:
        row = access.editable(board_id, visitor.browser())
        return editor.page(row, paste_problem=f"{refusal} Nothing was added."), status_of(refusal)
    intake.report(_added(board, merged), reading.notes)
    return redirect(places.editor_url(board_id, number), 303)


@blueprint.post("/fill")
def fill(board_id: str) -> ResponseReturnValue:
    drawn_from = access.editable(board_id, visitor.browser())
    board, revision = saving.board_of(drawn_from), drawn_from.revision
    number = places.shown_round(board)
    try:
        with allowance(FILLS, TOO_MANY_FILLS):
            # Outside the transaction, since a large bank takes a while to index.
            bank_id, anywhere = request.form.get("bank", 0, type=int), "anywhere" in request.form
            filled = from_bank.fill(board, number, bank_id, anywhere=anywhere, hidden_too=is_admin())
            with saving.changing(board_id, visitor.browser()) as row:
                if row.revision != revision:
                    raise Refused(editor.CHANGED)
                saving.rearrange(row, filled)
    except Refused as refusal:
        flash(str(refusal), "error")
    else:
        holes = sum(spot.round == number and clue.is_blank for spot, clue in filled.tiles())
        left = (
            [f"{counted(holes, 'tile')} stayed empty: the bank has no more under their categories' names."]
            if holes
            else []
        )
        intake.report(_added(board, filled), left)
    return redirect(places.editor_url(board_id, number), 303)


def _added(before: Board, after: Board) -> str:
    return f"Added {counted(len(after.written()) - len(before.written()), 'clue')}."
