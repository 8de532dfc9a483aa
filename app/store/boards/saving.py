"""Making, changing and deleting boards, within the limits on storage."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app
from msgspec import json
from sqlalchemy import delete, func, select

from app.rules.boards.board import Board
from app.rules.boards.problems import problems
from app.rules.refusal import Refused
from app.store import clock
from app.store.boards import access
from app.store.database.connection import db, writing
from app.store.database.locks import wait_for_turn
from app.store.models.boards import BoardRow

MAX_BOARD_BYTES = 1_000_000
LEAST_BYTES = (
    10_000  # what even an empty board counts as. It bounds their number, and spares most saves a sum.
)


class NoRoom(Refused):
    pass


def board_of(row: BoardRow) -> Board:
    return json.decode(row.content, type=Board)


def create(board: Board, browser: str, *, by_admin: bool = False) -> str:
    with writing():
        if not (by_admin or access.guests_allowed()):
            raise access.GuestBoardsOff
        row = BoardRow(id=secrets.token_hex(8), owner=browser, secret=access.new_secret(), by_admin=by_admin)
        row.size = row.revision = 0
        save(row, board)
        db.session.add(row)
    return row.id


@contextmanager
def changing(board_id: str, browser: str) -> Iterator[BoardRow]:
    """A transaction in which to `save`, `rearrange` or `undo`."""
    with writing():
        yield access.editable(board_id, browser, lock=True)


def save(row: BoardRow, board: Board, *, previous: str = "") -> None:
    content = json.encode(board)
    if len(content) > MAX_BOARD_BYTES:
        raise NoRoom(f"A board holds at most {MAX_BOARD_BYTES // 10**6} MB of text. Shorten it, or split it.")
    size = max(LEAST_BYTES, len(content), len(previous))  # no sum, so that removing never needs more room
    if size > row.size and not row.by_admin:
        _require_room(size - row.size)
    row.content, row.previous, row.size = content.decode(), previous, size
    row.title, row.clues, row.ready = board.name, len(board.written()), not problems(board)
    row.revision += 1
    row.updated_at = clock.now()


def rearrange(row: BoardRow, board: Board, *, moves_tiles: bool = False) -> None:
    """A change that is not typing. It can be undone until the next change."""
    save(row, board, previous=row.content)
    row.layout += moves_tiles


def undo(row: BoardRow) -> None:
    if not row.previous:
        raise Refused("There is nothing to undo.")
    save(row, json.decode(row.previous, type=Board))
    row.layout += 1


def remove(board_id: str) -> None:
    with writing():
        db.session.execute(delete(BoardRow).where(BoardRow.id == board_id))


def guests_bytes() -> int:
    return db.session.scalar(select(func.sum(BoardRow.size)).where(~BoardRow.by_admin)) or 0


def _require_room(growth: int) -> None:
    wait_for_turn("guest-boards")
    megabytes = current_app.config["GUEST_BOARDS_MB"]
    if guests_bytes() + growth > megabytes * 10**6:
        raise NoRoom(
            f"Guests' boards have filled the {megabytes:,} MB that this server keeps for them. "
            "Delete a board that you no longer need, or ask the admin for room."
        )
