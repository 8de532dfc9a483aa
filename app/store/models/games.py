from sqlalchemy import BigInteger, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.store.database.connection import Model


class QuizRow(Model):
    __tablename__ = "quizzes"

    id: Mapped[str] = mapped_column(primary_key=True)  # random; the browser's session holds it
    deal: Mapped[str]
    state: Mapped[str]
    credit: Mapped[str]
    updated_at: Mapped[int] = mapped_column(BigInteger, index=True)


class GameRow(Model):
    """One game of Jeopardy. Its state lives in its room until it is over, and then here for good."""

    __tablename__ = "games"

    id: Mapped[str] = mapped_column(primary_key=True)  # random; the review's link holds it
    deal: Mapped[str]
    final_state: Mapped[str | None]
    finished_at: Mapped[int | None] = mapped_column(BigInteger)
    audience: Mapped[str | None] = mapped_column(deferred=True)  # as it was at the end; it can be a megabyte


class HostRow(Model):
    """A browser that hosts a finished game. It repeats the game's state, so that it can be looked up."""

    __tablename__ = "game_hosts"
    __table_args__ = (Index("ix_game_hosts_latest", "browser", "finished_at", "game_id"),)

    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    browser: Mapped[str] = mapped_column(primary_key=True)
    finished_at: Mapped[int] = mapped_column(BigInteger)


class RoomRow(Model):
    __tablename__ = "rooms"

    code: Mapped[str] = mapped_column(primary_key=True)
    game_id: Mapped[str] = mapped_column(ForeignKey("games.id"), unique=True)
    state: Mapped[str]
    version: Mapped[int]
    recipe: Mapped[str]  # how to deal a rematch
    updated_at: Mapped[int] = mapped_column(BigInteger)


class MemberRow(Model):
    """Someone in a room's audience."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("code", "name_key"),)

    code: Mapped[str] = mapped_column(ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)
    browser: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str]
    joined_at: Mapped[int] = mapped_column(BigInteger)


class VoteRow(Model):
    """An audience member's answer to one clue."""

    __tablename__ = "votes"

    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    clue: Mapped[int] = mapped_column(primary_key=True)
    browser: Mapped[str] = mapped_column(primary_key=True)
    choice: Mapped[int]
    said: Mapped[str] = mapped_column(server_default="")  # to an open clue; `choice` then holds the ruling
