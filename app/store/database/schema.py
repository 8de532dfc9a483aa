"""Brings a database's tables up to this release."""

from pathlib import Path

from sqlalchemy import Engine, inspect, text

from app.settings import IN_CHECKOUT, PACKAGE, SetupError
from app.store import models  # noqa: F401 (models registers the tables)
from app.store.database import errors, sqlite_files
from app.store.database.connection import db, on_sqlite

MIGRATIONS = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "migrations"


def revisions() -> list[str]:
    """This release's revisions, oldest first. Each file's name begins with its revision."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def stored_revision(engine: Engine | None = None) -> str | None:
    with (engine or db.engine).connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]


def refuse_if_newer(revision: str | None, holder: str) -> None:
    if revision is not None and revision not in revisions():
        raise SetupError(
            f"A newer release of Buzzboard wrote {holder} (schema {revision}; this release knows up to "
            f"{revisions()[-1]}). Upgrade Buzzboard. Nothing was changed."
        )


def migrate() -> None:
    revision = stored_revision()
    if revision == revisions()[-1]:
        return
    refuse_if_newer(revision, errors.database_name())
    if revision and on_sqlite():
        file = Path(str(db.engine.url.database))
        sqlite_files.copy(file, file.with_stem(f"{file.stem}-schema-{revision}"))
    upgrade(db.engine)


def upgrade(engine: Engine) -> None:
    # Imported only when there is work to do: Alembic would add to every server's memory.
    from alembic import command, config

    settings = config.Config(attributes={"engine": engine})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
