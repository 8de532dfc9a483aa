"""A Flask application with a database that is ready to use: all that a command needs, and the web's base."""

import sqlite3
from typing import Any

from flask import Flask

from app.settings import SetupError, creating_in_home, load_settings, sqlite_file
from app.store import banks, claims, schema, scratch, trouble
from app.store.db import connect, db, mark_sqlite_file, writing
from app.store.locks import exclusively
from app.store.models.site import Setting

OLDEST_SQLITE = (3, 35)


def connected_app(overrides: dict[str, Any] | None = None) -> Flask:
    settings = load_settings(overrides)
    app = Flask("app", instance_path=str(settings["HOME"]))
    app.config.update(settings)
    with creating_in_home(settings):
        connect(app)
    return app


def open_store(overrides: dict[str, Any] | None = None, *, serving: bool = False) -> Flask:
    """Creates and migrates the database if need be. Query it inside the result's `app_context()`."""
    app = connected_app(overrides)
    scratch.sweep(app.config["HOME"])
    if file := sqlite_file(app.config):
        _check_sqlite_version()
        scratch.sweep(file.parent)
    with app.app_context(), trouble.explained():
        if serving:
            claims.claim_for_server()
        with exclusively("setup"):
            schema.migrate()
            mark_sqlite_file()
            _offer_starter_bank_once()
    return app


def migration_app() -> Flask:
    """For writing migrations: `flask --app app.store.startup:migration_app db migrate`."""
    return schema.attach_migrations(connected_app())


def _check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"Buzzboard needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, and this Python has "
            f"{sqlite3.sqlite_version}. Use a Python with a newer one, Docker or PostgreSQL."
        )


def _offer_starter_bank_once() -> None:
    """An admin who deletes it does not want it back."""
    if db.session.get(Setting, "starter") is None:
        banks.install_starter()
        with writing():
            db.session.merge(Setting(name="starter", value="installed"))
