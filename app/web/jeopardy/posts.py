"""How a room's forms are read and answered, with JavaScript on or off."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import abort, flash, redirect, request
from flask.typing import ResponseReturnValue

from app.live import table
from app.rules.jeopardy.moves import Correct
from app.rules.refusal import Refused, Stale
from app.web import visitor


def is_live() -> bool:
    """Whether our own script sent this. It gets the outcome from its stream, and needs no page in reply."""
    return "X-Live" in request.headers


def room_post(view: Callable[[str], ResponseReturnValue | None]) -> Callable[[str], ResponseReturnValue]:
    """A refusal becomes a short note on the current page."""

    @wraps(view)
    def answer(code: str) -> ResponseReturnValue:
        try:
            # The host's desk is not live, and may have been drawn before a rematch.
            if "game" in request.form and request.form["game"] != table.look(code).game_id:
                raise Stale
            if reply := view(code):
                return reply
        except Refused as refusal:
            if is_live():
                return {"note": str(refusal)}, 409
            flash(str(refusal))
        if is_live():
            return "", 204
        page = request.form.get("back")
        return redirect(
            f"/jeopardy/{code}/{page}" if page in ("host", "screen") else f"/jeopardy/{code}", 303
        )

    return answer


def whole(field: str) -> int | None:
    typed = request.form.get(field, "").strip()
    if not typed:
        return None
    try:
        return round(float(typed))
    except (ValueError, OverflowError):
        abort(400, f"The form's {field} must be a number.")


def sender() -> dict[str, Any]:
    """The fields that every move has."""
    return {
        "by": visitor.browser(),
        "turn": whole("turn"),
        "seat": whole("seat"),
        "player": request.form.get("player", ""),
    }


def posted_correction() -> Correct:
    """`ruling` is void, undo, or the letter of the choice to accept."""
    clue, ruling = whole("clue"), request.form.get("ruling", "")
    if clue is None:
        abort(400, "A correction must name its clue.")
    if ruling == "void":
        return Correct(clue, "void", **sender())
    return (
        Correct(clue, "undo", **sender()) if ruling == "undo" else Correct(clue, "accept", ruling, **sender())
    )
