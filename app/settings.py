"""Settings from BUZZBOARD_* variables. docs/hosting.md describes each one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = (PACKAGE.parent / "wsgi.py").is_file() and (PACKAGE.parent / "migrations").is_dir()

DEFAULTS: dict[str, str | int] = {
    "HOME": "",
    "DATABASE_URL": "",
    "SECRET_KEY": "",
    "ADMIN_PASSWORD": "",
    "PUBLIC_URL": "",
    "PROXIES": 0,
    "CONTAINER": 0,
    "ASSIGN_NAMES": 0,
    "BUZZ_ALLOWANCE_MS": 150,
    "MAX_STREAMS": 3000,
    "GUEST_BOARDS_MB": 200,
    "OPENTDB_URL": "https://opentdb.com",
}


class SetupError(RuntimeError):  # the kind that `gunicorn --preload` prints without a traceback
    """Buzzboard cannot start, or a command cannot go on. The message is one line for the terminal."""


def load_settings(overrides: dict[str, Any] | None = None) -> dict[str, Any]:
    settings = {name: _from_environment(name, default) for name, default in DEFAULTS.items()}
    settings |= overrides or {}
    default_home = PACKAGE.parent / "instance" if IN_CHECKOUT else user_data_path("buzzboard", False)
    settings["HOME"] = Path(settings["HOME"] or default_home).expanduser().resolve()
    settings["DATABASE_URL"] = _database_url(settings["DATABASE_URL"], settings["HOME"])
    settings["PUBLIC_URL"] = settings["PUBLIC_URL"].rstrip("/")
    if settings["PUBLIC_URL"] and not settings["PUBLIC_URL"].startswith(("http://", "https://")):
        raise SetupError("BUZZBOARD_PUBLIC_URL must begin with http:// or https://.")
    return settings


def sqlite_file(settings: dict[str, Any]) -> Path | None:
    """None on PostgreSQL. Not parsed as a URL, since a folder's name may hold ? or %."""
    address = settings["DATABASE_URL"]
    return Path(address.removeprefix("sqlite:///")) if address.startswith("sqlite") else None


@contextmanager
def creating_in_home(settings: dict[str, Any]) -> Iterator[None]:
    """Makes the data folder, and explains a failure to create it or the block's files."""
    try:
        settings["HOME"].mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        advice = "BUZZBOARD_HOME must name a folder that this user can write to."
        raise SetupError(f"Cannot create {error.filename}: {error.strerror}. {advice}") from None


def check_workers(workers: int, settings: dict[str, Any]) -> None:
    if workers > 1 and sqlite_file(settings):
        raise SetupError(
            "Several workers need PostgreSQL, because with SQLite a move in one process cannot wake "
            "the pages of another. Use one worker, or set BUZZBOARD_DATABASE_URL."
        )


def _database_url(typed: str, home: Path) -> str:
    scheme, _, rest = (typed or "sqlite:///buzzboard.db").partition("://")
    if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
        return f"postgresql+psycopg://{rest}"
    if scheme == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return f"sqlite:///{home / rest[1:]}"
    raise SetupError("BUZZBOARD_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE.")


def _from_environment(name: str, default: str | int) -> Any:
    typed = os.environ.get(f"BUZZBOARD_{name}", "")
    if typed and isinstance(default, int):
        if not typed.isdecimal():
            raise SetupError(f"BUZZBOARD_{name} must be a whole number, not {typed!r}.")
        return int(typed)
    return typed or default
