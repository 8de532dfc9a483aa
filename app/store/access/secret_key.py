import secrets
from contextlib import suppress

from flask import current_app
from sqlalchemy.exc import IntegrityError

from app.store.database.connection import db, writing
from app.store.models.site import Setting

NAME = "secret_key"


def secret_key() -> str:
    """The key that signs sessions. It is kept in the database, so that every server shares it
    and a restored backup gives people their seats back."""
    if configured := current_app.config["SECRET_KEY"]:
        return str(configured)
    if db.session.get(Setting, NAME) is None:
        with suppress(IntegrityError), writing():  # another server may get there first
            db.session.add(Setting(name=NAME, value=secrets.token_hex(32)))
    return db.session.get_one(Setting, NAME).value
