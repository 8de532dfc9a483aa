from contextlib import suppress

from flask import Blueprint, Response, render_template, session

from app.store import clock, crowd, quizzes, rooms
from app.store.db import check_connection
from app.store.rooms import NoSuchRoom, Room
from app.web import visitor

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def index() -> str:
    stored = quizzes.load(session.get("quiz", ""))
    quiz_under_way = stored is not None and stored.quiz.phase != "over"
    return render_template("home.html", rooms=_rooms_of(visitor.browser()), quiz_under_way=quiz_under_way)


@blueprint.get("/time")
def time() -> Response:
    return Response(str(clock.now()), mimetype="text/plain")


@blueprint.get("/healthz")
def health() -> Response:
    check_connection()
    return Response("ok", mimetype="text/plain")


def _rooms_of(browser: str) -> list[Room]:
    found = []
    for code in visitor.recent_rooms():
        with suppress(NoSuchRoom):
            room = rooms.load(code)
            belongs = browser == room.game.host or room.game.seats_of(browser) or crowd.name_of(room, browser)
            if belongs and room.game.phase != "over":
                found.append(room)
    return found
