"""Files between upload and confirmation. They wait in the database, as any server may get the next post."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import delete, insert, select, update

from app.formats.questions import Reading, Upload
from app.formats.questions.tables.sheet import Layout
from app.store import clock
from app.store.database import disk_space
from app.store.database.connection import db, writing
from app.store.models.banks import PendingUpload, UploadPart
from app.store.questions.banks import add_bank

PART_BYTES = 512 * 1024
KEPT_FOR_MS = 6 * 60 * 60 * 1000
MAX_PENDING = 10


class Choices(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the admin has set in the preview. None leaves a thing to the file."""

    layouts: dict[int, Layout] = msgspec.field(default_factory=dict)
    encoding: str | None = None
    name: str | None = None
    credit: str | None = None
    confirmed: bool = False  # that the guessed answers are right


class Receipt(msgspec.Struct, frozen=True):
    bank_id: int
    name: str
    questions: int


class Stored(msgspec.Struct, frozen=True):
    """The JSON in an upload's `layouts` column."""

    choices: Choices
    receipt: Receipt | None = None


class Pending(NamedTuple):
    files: list[Upload]
    choices: Choices
    claimed: bool  # it is being imported, or has been
    receipt: Receipt | None


def hold(files: Sequence[Upload]) -> str:
    sweep_expired()
    disk_space.require(sum(len(file.data) for file in files))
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
    if not token.isalnum():
        return None
    # The parts come first: if an import removes them meanwhile, the row then shows its claim.
    query = select(UploadPart.file, UploadPart.data).filter_by(upload_id=token).order_by(UploadPart.start)
    parts = db.session.execute(query).all()
    upload = db.session.get(PendingUpload, token, populate_existing=True)
    if upload is None:
        return None
    files = [
        Upload(name, b"".join(data for file, data in parts if file == index))
        for index, name in enumerate(upload.names)
    ]
    stored = _decoded(upload.layouts)
    return Pending(files, stored.choices, upload.claimed, stored.receipt)


def remember(token: str, choices: Choices) -> None:
    with writing():
        change = update(PendingUpload).filter_by(id=token, claimed=False)
        db.session.execute(change.values(layouts=_encoded(Stored(choices))))


def confirm(token: str, reading: Reading, name: str, credit: str) -> Receipt | None:
    """Makes the bank, unless another request is making it. A failure leaves the upload to be tried again.

    The row stays as a receipt, so that the second of a double click also finds the bank.
    """
    if not _set_claim(token, True):
        return None
    try:
        bank = add_bank(name, reading.distinct, credit)
    except Exception:
        _set_claim(token, False)
        raise
    receipt = Receipt(bank.id, bank.name, len(reading.distinct))
    with writing():
        db.session.execute(delete(UploadPart).filter_by(upload_id=token))
        change = update(PendingUpload).filter_by(id=token)
        db.session.execute(change.values(layouts=_encoded(Stored(Choices(), receipt))))
    return receipt


def discard(token: str) -> None:
    with writing():
        db.session.execute(delete(PendingUpload).filter_by(id=token))


def sweep_expired() -> None:
    uploads = select(PendingUpload.id)
    expired = uploads.where(PendingUpload.created_at < clock.now() - KEPT_FOR_MS)
    surplus = uploads.filter_by(claimed=False).order_by(PendingUpload.created_at.desc()).offset(MAX_PENDING)
    for token in {*db.session.scalars(expired), *db.session.scalars(surplus)}:
        discard(token)


def _encoded(stored: Stored) -> str:
    return msgspec.json.encode(stored).decode()


def _decoded(text: str) -> Stored:
    if "choices" in msgspec.json.decode(text):
        return msgspec.json.decode(text, type=Stored)
    # A new row, like every row of release 1.0, holds the layouts alone.
    return Stored(Choices(msgspec.json.decode(text, type=dict[int, Layout])))


def _set_claim(token: str, claimed: bool) -> bool:
    with writing():
        change = update(PendingUpload).filter_by(id=token, claimed=not claimed).values(claimed=claimed)
        return db.session.connection().execute(change).rowcount == 1
