"""Rooms and quizzes that nobody plays are cleared away. Results and reviews stay."""

from sqlalchemy import ColumnElement, delete, select

from app.store import clock
from app.store.database.connection import db
from app.store.database.locks import wait_for_turn
from app.store.models.games import GameRow, QuizRow, RoomRow, VoteRow

KEPT_HOURS = 48  # after the last move
SWEPT_AT_ONCE = 20  # each new game deletes up to this many expired rooms, and as many quizzes


def cutoff() -> int:
    return clock.now() - KEPT_HOURS * 3_600_000


def sweep() -> None:
    """Call inside `writing()`."""
    wait_for_turn("sweep")  # two sweeps could lock the same rows in different orders
    old_quizzes = select(QuizRow.id).where(QuizRow.updated_at < cutoff()).limit(SWEPT_AT_ONCE)
    db.session.execute(delete(QuizRow).where(QuizRow.id.in_(old_quizzes)))
    delete_rooms(RoomRow.updated_at < cutoff())


def delete_rooms(which: ColumnElement[bool]) -> None:
    game_ids = db.session.scalars(
        select(RoomRow.game_id).where(which).limit(SWEPT_AT_ONCE).with_for_update()
    ).all()
    if game_ids:
        db.session.execute(delete(RoomRow).where(RoomRow.game_id.in_(game_ids)))
        db.session.execute(delete(VoteRow).where(VoteRow.game_id.in_(game_ids)))
        db.session.execute(delete(GameRow).where(GameRow.id.in_(game_ids), GameRow.final_state.is_(None)))
