"""A Flask application with a database and no pages: all that a command needs, and the site's base."""

from typing import Any

from flask import Flask

from app.settings import creating_in_home, load_settings
from app.store.database import schema
from app.store.database.connection import connect, db
from app.store.setup import set_up


def connected_app(overrides: dict[str, Any] | None = None) -> Flask:
    settings = load_settings(overrides)
    app = Flask("app", instance_path=str(settings["HOME"]))
    app.config.update(settings)
    with creating_in_home(settings):
        connect(app)
    return app


def open_store(overrides: dict[str, Any] | None = None, *, serving: bool = False) -> Flask:
    """With its database ready to use. Query it inside the result's `app_context()`."""
    app = connected_app(overrides)
    with app.app_context():
        set_up(serving=serving)
    return app


def migration_app() -> Flask:
    """For writing migrations: `flask --app app.web.base:migration_app db migrate`."""
    from flask_migrate import Migrate

    Migrate(app := connected_app(), db, directory=str(schema.MIGRATIONS), render_as_batch=True)
    return app
