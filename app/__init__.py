"""Buzzboard, a game-night server."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: dict[str, Any] | None = None) -> "Flask":
    """The web application, on a database that is ready to use. `config` overrides the environment."""
    # Imported here, so that the terminal games start without Flask or SQLAlchemy.
    from app.web.factory import build_app

    return build_app(config or {})
