"""Open rooms: close one, or take over from a host who is gone."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.live import blocking, seating
from app.rules.jeopardy.game import Phase
from app.rules.jeopardy.view import Role, view
from app.store.play import rooms
from app.store.play.expiry import KEPT_HOURS
from app.store.play.rooms import NoSuchRoom
from app.web import visitor
from app.web.fields import page_number

blueprint = Blueprint("rooms", __name__, url_prefix="/rooms")

PAGE = 25
STAGES: dict[Phase, str] = {
    "lobby": "Waiting to start",
    "board": "Choosing a clue",
    "reading": "Playing a clue",
    "buzzing": "Playing a clue",
    "answering": "Playing a clue",
    "wager": "Daily Double",
    "reveal": "Showing an answer",
    "interval": "Between rounds",
    "final-wager": "In the Final",
    "final-clue": "In the Final",
    "final-reveal": "In the Final",
    "over": "Finished",
}


@blueprint.get("")
def index() -> str:
    page = page_number()
    found = rooms.open_rooms((page - 1) * PAGE, PAGE + 1)
    listed = [(room.code, view(room.game, Role()), last_move) for room, last_move in found[:PAGE]]
    return render_template(
        "admin/rooms.html",
        rooms=listed,
        stages=STAGES,
        page=page,
        has_next=len(found) > PAGE,
        hours=KEPT_HOURS,
    )


@blueprint.post("/<room:code>/host")
def take_over(code: str) -> ResponseReturnValue:
    try:
        blocking.change(code, seating.appoint_host(visitor.browser()))
    except NoSuchRoom:
        abort(404, "That room has already closed.")
    visitor.remember_room(code)
    flash("This browser is now the host. You can hand the role on from here.", "success")
    return redirect(url_for("jeopardy.console.show", code=code), 303)


@blueprint.post("/<room:code>/close")
def close(code: str) -> ResponseReturnValue:
    blocking.close_room(code)
    flash(f"Room {code} is closed.", "success")
    return redirect(url_for(".index"), 303)
