"""The admin's password: BUZZBOARD_ADMIN_PASSWORD if that is set, else a hash in the database."""

import hmac
import secrets

from flask import current_app
from werkzeug.security import check_password_hash, generate_password_hash

from app.settings import IN_CHECKOUT
from app.store.database.connection import db, writing
from app.store.database.locks import exclusively
from app.store.models.site import Setting

NAME = "admin_password"
RESET_COMMAND = ".venv/bin/buzzboard password" if IN_CHECKOUT else "buzzboard password"
NOTICE = f"Admin password: {{}}  (shown once; `{RESET_COMMAND}` resets it)"
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def generate_if_missing() -> str | None:
    """The new password, to be shown once."""
    with exclusively("setup"):
        return None if _secret() else reset()


def reset(password: str | None = None) -> str:
    password = password or "-".join(
        "".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4)
    )
    hashed = generate_password_hash(password)
    with writing():
        db.session.merge(Setting(name=NAME, value=hashed))
    return password


def accepts(typed: str) -> bool:
    if current_app.config["ADMIN_PASSWORD"]:
        return hmac.compare_digest(typed.encode(), _secret().encode())
    return check_password_hash(_secret(), typed)


def sign(token: str) -> str:
    """The signature changes with the password, so a reset signs everyone out."""
    message = f"{token} {_secret()}"
    return hmac.new(current_app.config["SECRET_KEY"].encode(), message.encode(), "sha256").hexdigest()


def _secret() -> str:
    if configured := current_app.config["ADMIN_PASSWORD"]:
        return str(configured)
    stored = db.session.get(Setting, NAME)
    return stored.value if stored else ""
