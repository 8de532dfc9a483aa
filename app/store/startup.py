"""A Flask application with a database that is ready to use: all that a command needs, and the web's base."""

from typing import Any

from flask import Flask

from app.settings import SetupError, load_settings
from app.store import banks, schema, trouble
from app.store.db import connect, db, writing
from app.store.locks import exclusively
from app.store.models.site import Setting


def connected_app(overrides: dict[str, Any] | None = None) -> Flask:
    settings = load_settings(overrides)
    app = Flask("app", instance_path=str(settings["HOME"]))
    app.config.update(settings)
    try:
        settings["HOME"].mkdir(mode=0o700, parents=True, exist_ok=True)
        connect(app)
    except OSError as error:
        advice = "BUZZBOARD_HOME must name a folder that this user can write to."
        raise SetupError(f"Cannot create {error.filename}: {error.strerror}. {advice}") from None
    return app


def open_store(overrides: dict[str, Any] | None = None) -> Flask:
    """Creates and migrates the database if need be. Query it inside the result's `app_context()`."""
    app = connected_app(overrides)
    with app.app_context(), trouble.explained(), exclusively("setup"):
        schema.migrate()
        _offer_starter_bank_once()
    return app


def migration_app() -> Flask:
    """For writing migrations: `flask --app app.store.startup:migration_app db migrate`."""
    return schema.attach_migrations(connected_app())


def _offer_starter_bank_once() -> None:
    """An admin who deletes it does not want it back."""
    if db.session.get(Setting, "starter") is None:
        banks.install_starter()
        with writing():
            db.session.merge(Setting(name="starter", value="installed"))
