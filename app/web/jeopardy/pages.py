"""A room's pages, and the stream that keeps them current."""

from math import ceil
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, session
from flask_wtf.csrf import generate_csrf

from app.live import table
from app.live.hub import current_hub
from app.live.stream import Stream, connection_check
from app.rules.jeopardy.view import View, view
from app.store import clock
from app.store.rooms import Room
from app.web import visitor
from app.web.addresses import chosen_url, reachable_urls
from app.web.jeopardy.door import join_page
from app.web.jeopardy.painter import Painter, layout_of
from app.web.jeopardy.qr import qr_code

blueprint = Blueprint("room", __name__, url_prefix="/<room:code>")


@blueprint.get("")
def show(code: str) -> str:
    return _page(table.look(code), screen=False)


@blueprint.get("/screen")
def screen(code: str) -> str:
    return _page(table.look(code), screen=True)


@blueprint.get("/frame")
def frame(code: str) -> dict[str, Any]:
    """Every region at once, for a page that has no stream."""
    room = table.look(code)
    return {
        "version": room.version,
        "regions": Painter(room)(session.get("browser", ""), "screen" in request.args),
    }


@blueprint.get("/events")
def events(code: str) -> Response:
    hub = current_hub()
    stream = Stream(
        session.get("browser", ""),
        request.remote_addr or "",
        screen="screen" in request.args,
        connected=connection_check(request.environ),
    )
    if not hub.subscribe(table.look(code), stream):
        abort(503, "There are too many live pages just now. This one will check for news instead.")
    try:
        hub.publish(table.look(code))  # a move may have landed between looking and subscribing
    except Exception:
        hub.unsubscribe(code, stream)
        raise
    response = Response(iter(stream), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
    response.call_on_close(lambda: hub.unsubscribe(code, stream))
    return response


def _page(room: Room, *, screen: bool) -> str:
    visitor.remember_room(room.code)
    painter = Painter(room, generate_csrf())
    role = painter.role(visitor.browser(), screen)
    layout = layout_of(role)
    if layout == "guest":
        return join_page(room)
    invitation = {}
    if layout in ("screen", "keyboard", "host") or role.host:
        url = chosen_url()
        qr = qr_code(f"{url}/jeopardy/{room.code}") if url and layout in ("screen", "keyboard") else None
        invitation = {"url": url, "qr": qr, "urls": reachable_urls() if role.host or screen else []}
    v, now = view(room.game, role), clock.now()
    return render_template(
        "jeopardy/room.html",
        code=room.code,
        version=room.version,
        frame=painter(visitor.browser(), screen),
        role=role,
        now=now,
        seconds_left=v.clock and _seconds_until(v.clock[1], now),
        refresh=_refresh_seconds(v, now),
        **invitation,
    )


def _refresh_seconds(v: View, now: int) -> int:
    """With JavaScript off, a waiting page reloads often; one that needs a decision, only at its deadline."""
    if v.clock is None:
        return 3
    if v.mover or v.phase == "reading":
        return _seconds_until(v.clock[1], now)
    return 2 if v.may_vote or any(buzzer.state == "open" for buzzer in v.buzzers) else 1


def _seconds_until(instant: int, now: int) -> int:
    return max(1, ceil((instant - now) / 1000))
