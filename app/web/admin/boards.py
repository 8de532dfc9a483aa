"""Everyone's boards, by title alone: publish or delete one, or turn guests' boards off."""

from flask import Blueprint, abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.rules.refusal import Refused
from app.store.boards import access, listing, saving
from app.web.fields import page_number

blueprint = Blueprint("boards", __name__, url_prefix="/boards")

PAGE = 24


@blueprint.get("")
def index() -> str:
    page = page_number()
    found = listing.every((page - 1) * PAGE, PAGE + 1, largest_first="largest" in request.args)
    return render_template(
        "admin/boards.html",
        boards=found[:PAGE],
        page=page,
        has_next=len(found) > PAGE,
        guests_allowed=access.guests_allowed(),
        used=saving.guests_bytes(),
        megabytes=current_app.config["GUEST_BOARDS_MB"],
    )


@blueprint.post("/guests")
def switch_guests() -> ResponseReturnValue:
    allowed = request.form.get("allowed") == "1"
    access.allow_guests(allowed)
    return _done("Guests can make boards." if allowed else "Guests' boards are off. None was deleted.")


@blueprint.post("/<hex:board_id>/publish")
def publish(board_id: str) -> ResponseReturnValue:
    public = request.form.get("public", "1") == "1"
    try:
        title = listing.publish(board_id, public=public)
    except Refused as refusal:
        abort(404, str(refusal))
    return _done(
        f"Anyone can now read, host and copy “{title}”." if public else f"“{title}” is private again."
    )


@blueprint.post("/<hex:board_id>/delete")
def delete(board_id: str) -> ResponseReturnValue:
    saving.remove(board_id)
    return _done("The board is deleted.")


def _done(message: str) -> ResponseReturnValue:
    flash(message, "success")
    return redirect(url_for(".index"), 303)
