"""Brings a database's tables up to this release."""

from flask import Flask
from sqlalchemy import inspect, text

from app.settings import IN_CHECKOUT, PACKAGE
from app.store import models  # noqa: F401 (registers the tables)
from app.store.db import db

MIGRATIONS = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "migrations"


def revisions() -> list[str]:
    """This release's revisions, oldest first. Each file's name begins with its revision."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def stored_revision() -> str | None:
    with db.engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]


def attach_migrations(app: Flask) -> Flask:
    # Imported only when there is work to do: Alembic would add to every server's memory.
    from flask_migrate import Migrate

    Migrate(app, db, directory=str(MIGRATIONS), render_as_batch=True)
    return app


def migrate(app: Flask) -> None:
    if stored_revision() != revisions()[-1]:
        from flask_migrate import upgrade

        attach_migrations(app)
        upgrade()
