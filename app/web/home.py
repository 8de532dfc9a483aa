from contextlib import suppress

from flask import Blueprint, Response, render_template, session

from app.live import blocking
from app.store import clock
from app.store.database.connection import check_connection
from app.store.play import quizzes
from app.store.play.rooms import NoSuchRoom, Room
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
            room = blocking.look(code)
            belongs = (
                browser in room.game.hosts or room.game.seats_of(browser) or browser in room.audience.members
            )
            if belongs and room.game.phase != "over":
                found.append(room)
    return found
