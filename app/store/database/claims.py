"""A server claims its database, so that nothing which would freeze its pages can start beside it."""

from contextlib import AbstractContextManager

from flask import current_app

from app.settings import sqlite_file
from app.store.database import postgres_claim, sqlite_claim
from app.store.database.connection import db


def claim_for_server() -> None:
    """Until the process ends."""
    if sqlite_file(current_app.config):
        sqlite_claim.claim(current_app.config)
    else:
        current_app.extensions["claim"] = postgres_claim.Claim(db.engine)


def release() -> None:
    """For a process that goes on without serving."""
    if file := sqlite_file(current_app.config):
        sqlite_claim.release(file)
    else:
        current_app.extensions["claim"].release()


def without_servers(refusal: str) -> AbstractContextManager[None]:
    if file := sqlite_file(current_app.config):
        return sqlite_claim.without_servers(file, refusal)
    return postgres_claim.without_servers(db.engine, refusal)
