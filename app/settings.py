"""Settings from BUZZBOARD_* variables. docs/hosting.md describes each one."""

import os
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
    "BUZZ_ALLOWANCE_MS": 150,
    "MAX_STREAMS": 1200,
    "OPENTDB_URL": "https://opentdb.com",
}


class SetupError(Exception):
    """Buzzboard cannot start. The message is one line for the person at the terminal."""


def load_settings(overrides: dict[str, Any] | None = None) -> dict[str, Any]:
    settings = {name: _from_environment(name, default) for name, default in DEFAULTS.items()}
    settings |= overrides or {}
    default_home = PACKAGE.parent / "instance" if IN_CHECKOUT else user_data_path("buzzboard", False)
    settings["HOME"] = Path(settings["HOME"] or default_home).expanduser().resolve()
    settings["DATABASE_URL"] = settings["DATABASE_URL"] or f"sqlite:///{settings['HOME'] / 'buzzboard.db'}"
    settings["PUBLIC_URL"] = settings["PUBLIC_URL"].rstrip("/")
    if settings["PUBLIC_URL"] and not settings["PUBLIC_URL"].startswith(("http://", "https://")):
        raise SetupError("BUZZBOARD_PUBLIC_URL must begin with http:// or https://.")
    return settings


def _from_environment(name: str, default: str | int) -> Any:
    typed = os.environ.get(f"BUZZBOARD_{name}", "")
    if typed and isinstance(default, int):
        if not typed.isdecimal():
            raise SetupError(f"BUZZBOARD_{name} must be a whole number, not {typed!r}.")
        return int(typed)
    return typed or default
