"""What a browser's session holds: who it is, its quiz, and its recent rooms."""

import secrets

from flask import session

from app.rules.names import MAX_NAME
from app.store.access import admin_sessions

RECENT_ROOMS = 8


def browser() -> str:
    """A secret id. Rooms tie seats and the host's role to it, so they change hands with no new cookie."""
    if "browser" not in session:
        session["browser"] = secrets.token_urlsafe(12)
        session.permanent = True
    return str(session["browser"])


def is_admin() -> bool:
    return "admin" in session and admin_sessions.is_open(session["admin"])


def recent_rooms() -> list[str]:
    return list(session.get("rooms", ()))


def remember_room(code: str) -> None:
    if code not in recent_rooms():
        session["rooms"] = [code, *recent_rooms()][:RECENT_ROOMS]


def remember_name(name: str) -> None:
    """So that the next form can offer it."""
    if name and session.get("name") != name:
        session["name"] = name[:MAX_NAME]
