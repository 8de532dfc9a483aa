"""A room's pages, and under a threaded server, the stream that keeps them current."""

from math import ceil
from typing import Any

from flask import Blueprint, Response, current_app, render_template, request, session, url_for
from flask_wtf.csrf import generate_csrf
from werkzeug.exceptions import ServiceUnavailable

from app.live import blocking
from app.rules.jeopardy.view import Role, View
from app.store import clock
from app.store.play.rooms import Room
from app.web import visitor
from app.web.addresses import chosen_url, reachable_urls
from app.web.jeopardy.join import join_page
from app.web.jeopardy.posts import raise_failure_on_loop
from app.web.jeopardy.qr import qr_code
from app.web.jeopardy.renderer import Renderer, layout_of
from app.web.jeopardy.threaded_connection import ThreadedConnection

blueprint = Blueprint("pages", __name__, url_prefix="/<room:code>")

STREAM_HEADERS = {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"}
LONGEST_UNSEEN = 3  # seconds for which a page without JavaScript may be out of date, unless it has a text box


class TooManyStreams(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__("There are too many live pages just now. This one will check for news instead.")


@blueprint.get("")
def show(code: str) -> str:
    return _page(blocking.look(code), screen=False)


@blueprint.get("/screen")
def screen(code: str) -> str:
    return _page(blocking.look(code), screen=True)


@blueprint.get("/frame")
def frame(code: str) -> dict[str, Any]:
    raise_failure_on_loop()
    version, regions = blocking.frame(code, session.get("browser", ""), "screen" in request.args)
    return {"version": version, "regions": regions}


@blueprint.get("/events")
def events(code: str) -> Response:
    raise_failure_on_loop()
    browser, connection = session.get("browser", ""), ThreadedConnection(request.environ)
    stream = blocking.subscribe(
        code, browser, request.remote_addr or "", "screen" in request.args, connection
    )
    if stream is None:
        raise TooManyStreams
    return Response(stream, headers=STREAM_HEADERS)


def _page(room: Room, *, screen: bool) -> str:
    visitor.remember_room(room.code)
    renderer = Renderer(current_app.jinja_env, room, generate_csrf())
    role = renderer.role(visitor.browser(), screen)
    if layout_of(role) == "guest":
        return join_page(room)
    v, now = renderer.view(role), clock.now()
    return render_template(
        "jeopardy/room.html",
        code=room.code,
        version=room.version,
        frame=renderer(visitor.browser(), screen),
        role=role,
        now=now,
        seconds_left=v.clock and _seconds_until(v.clock[1], now),
        refresh=_refresh_seconds(v, now),
        **_invitation(room.code, role),
    )


def _invitation(code: str, role: Role) -> dict[str, Any]:
    is_big = layout_of(role) in ("screen", "keyboard")
    if not (is_big or role.host):
        return {}
    urls = reachable_urls()
    url = chosen_url(urls)
    qr = qr_code(url + url_for(".show", code=code)) if url and is_big else None
    return {"url": url, "qr": qr, "urls": urls if role.host or role.screen else []}


def _refresh_seconds(v: View, now: int) -> int:
    """With JavaScript off, a waiting page reloads often, and one that needs a decision less so."""
    if v.clock is None:
        return LONGEST_UNSEEN
    if v.limits:  # a reload would empty the wager's box
        return _seconds_until(v.clock[1], now)
    if v.mover or v.phase == "reading":
        return min(LONGEST_UNSEEN, _seconds_until(v.clock[1], now))
    return 2 if v.may_vote or any(buzzer.state == "open" for buzzer in v.buzzers) else 1


def _seconds_until(instant: int, now: int) -> int:
    return max(1, ceil((instant - now) / 1000))
