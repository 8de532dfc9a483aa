"""Jeopardy's pages: making a room, and everything under /jeopardy/CODE."""

from flask import Blueprint

from app.store.rooms import NoSuchRoom
from app.web.jeopardy import desk, door, new, pages, play

blueprint = Blueprint("jeopardy", __name__, url_prefix="/jeopardy")
blueprint.before_request(door.slow_down_guessing)
blueprint.register_error_handler(NoSuchRoom, door.no_such_room)
for area in (new, door, pages, play, desk):
    blueprint.register_blueprint(area.blueprint)
