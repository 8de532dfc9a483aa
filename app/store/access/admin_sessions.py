"""The browsers that are signed in as the admin. A cookie's token counts only while its row exists."""

import secrets

from sqlalchemy import delete, select

from app.store import clock
from app.store.access import password
from app.store.database.connection import db, writing
from app.store.models.site import AdminSession

LASTS_MS = 30 * 24 * 60 * 60 * 1000


def begin() -> str:
    """Returns the token for the browser's cookie."""
    token = secrets.token_urlsafe(16)
    with writing():
        db.session.execute(delete(AdminSession).where(AdminSession.expires_at <= clock.now()))
        db.session.add(AdminSession(id=password.sign(token), expires_at=clock.now() + LASTS_MS))
    return token


def is_open(token: str) -> bool:
    expires_at = db.session.scalar(select(AdminSession.expires_at).filter_by(id=password.sign(token)))
    return expires_at is not None and clock.now() < expires_at


def end(token: str) -> None:
    with writing():
        db.session.execute(delete(AdminSession).filter_by(id=password.sign(token)))
