import mimetypes
from collections.abc import MutableMapping
from typing import Any

import click
from flask import Flask
from flask.templating import Environment
from flask_compress import Compress

from app.live import relay, timer
from app.live.hub import Hub
from app.store import password
from app.store.db import disconnect, on_sqlite
from app.store.secret_key import secret_key
from app.store.startup import open_store
from app.web import admin, circles, home, jeopardy, knight, leaderboard, quiz, review
from app.web.converters import Hex, RoomCode
from app.web.errors import explain_errors
from app.web.filters import add_filters
from app.web.jeopardy.painter import Painter
from app.web.limits import limiter
from app.web.security import protect

BLUEPRINTS = [
    home.blueprint,
    quiz.blueprint,
    jeopardy.blueprint,
    review.blueprint,
    leaderboard.blueprint,
    admin.blueprint,
    knight.blueprint,
    circles.blueprint,
]

# Windows' registry can give these other types, and a browser then refuses the file.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, and copying that at each render and import took a third of a paint."""
        return {**self.globals, **(d or {})}


def build_app(overrides: dict[str, Any]) -> Flask:
    app = open_store(overrides, serving=True)
    app.jinja_environment = _Templates
    with app.app_context():
        app.secret_key = secret_key()
        if generated := password.generate_if_missing():
            click.echo(password.NOTICE.format(generated))
    for extension, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, extension)
    protect(app)
    limiter.init_app(app)
    Compress(app)
    add_filters(app)
    explain_errors(app)
    app.url_map.converters.update(room=RoomCode, hex=Hex)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    hub = Hub(app, Painter)
    hub.run_when_watched(timer.run)
    with app.app_context():
        if not on_sqlite():
            hub.run_when_watched(relay.run)
        disconnect()
    return app
