"""Files between upload and confirmation. They wait in the database, as any server may get the next post."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import delete, insert, select, update

from app.formats.questions import Reading, Upload
from app.formats.questions.tables.sheet import Layout
from app.rules.refusal import Refused
from app.store import clock
from app.store.banks import add_bank
from app.store.db import db, writing
from app.store.models.banks import Bank, PendingUpload, UploadPart

PART_BYTES = 512 * 1024
KEPT_FOR_MS = 6 * 60 * 60 * 1000
MAX_PENDING = 10


class Pending(NamedTuple):
    files: list[Upload]
    layouts: dict[int, Layout]


def hold(files: Sequence[Upload]) -> str:
    sweep_expired()
    token = secrets.token_hex(16)
    with writing():
        db.session.add(PendingUpload(id=token, names=[file.name for file in files], created_at=clock.now()))
    for index, file in enumerate(files):
        for start in range(0, len(file.data), PART_BYTES):
            part = {"upload_id": token, "file": index, "start": start}
            with writing():
                db.session.execute(
                    insert(UploadPart).values(data=file.data[start : start + PART_BYTES], **part)
                )
    return token


def find(token: str) -> Pending | None:
    upload = db.session.get(PendingUpload, token) if token.isalnum() else None
    if upload is None or upload.claimed:
        return None
    parts = select(UploadPart.data).filter_by(upload_id=token).order_by(UploadPart.start)
    files = [
        Upload(name, b"".join(db.session.scalars(parts.filter_by(file=index))))
        for index, name in enumerate(upload.names)
    ]
    return Pending(files, msgspec.json.decode(upload.layouts, type=dict[int, Layout]))


def correct(token: str, layouts: dict[int, Layout]) -> None:
    with writing():
        encoded = msgspec.json.encode(layouts).decode()
        db.session.execute(update(PendingUpload).filter_by(id=token).values(layouts=encoded))


def confirm(token: str, reading: Reading, name: str, credit: str) -> Bank:
    """A double click makes one bank, and a failure leaves the upload to be tried again."""
    if not _set_claim(token, True):
        raise Refused("That upload has already been imported.")
    try:
        bank = add_bank(name, reading.distinct, credit)
    except Exception:
        _set_claim(token, False)
        raise
    discard(token)
    return bank


def discard(token: str) -> None:
    with writing():
        db.session.execute(delete(PendingUpload).filter_by(id=token))


def sweep_expired() -> None:
    newest_first = select(PendingUpload.id, PendingUpload.created_at).order_by(
        PendingUpload.created_at.desc()
    )
    for place, (token, created_at) in enumerate(db.session.execute(newest_first).all()):
        if place >= MAX_PENDING or created_at < clock.now() - KEPT_FOR_MS:
            discard(token)


def _set_claim(token: str, claimed: bool) -> bool:
    with writing():
        change = update(PendingUpload).filter_by(id=token, claimed=not claimed).values(claimed=claimed)
        return db.session.scalar(change.returning(PendingUpload.id)) is not None
