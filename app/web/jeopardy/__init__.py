"""Jeopardy's pages: making a room, and everything under /jeopardy/CODE."""

from flask import Blueprint

from app.store.play.rooms import NoSuchRoom
from app.web.jeopardy import console, join, new, pages, people, posts

blueprint = Blueprint("jeopardy", __name__, url_prefix="/jeopardy")
blueprint.before_request(join.slow_down_guessing)
blueprint.register_error_handler(NoSuchRoom, join.no_such_room)
for area in (new, join, pages, posts, console, people):
    blueprint.register_blueprint(area.blueprint)
