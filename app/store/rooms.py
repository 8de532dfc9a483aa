"""Rooms: a code, and the state of the game being played there."""

import secrets

from msgspec import Struct, json
from sqlalchemy import bindparam, delete, select, update

from app.rules.jeopardy.game import Game
from app.store import clock, expiry, games, news
from app.store.db import DatabaseBusy, db, writing
from app.store.games import Recipe
from app.store.locks import wait_for_turn
from app.store.models.games import RoomRow, VoteRow

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
CODE_LENGTH = 4

# Built once, and run without the ORM: every move pays for these.
_LOAD = select(RoomRow.game_id, RoomRow.version, RoomRow.state).where(
    RoomRow.code == bindparam("room"), RoomRow.updated_at >= bindparam("cutoff")
)
_LOAD_LOCKED = _LOAD.with_for_update()
_SAVE = update(RoomRow).where(RoomRow.code == bindparam("room"), RoomRow.version == bindparam("loaded"))


class Room(Struct, frozen=True):
    code: str
    game_id: str
    version: int
    game: Game


class NoSuchRoom(Exception):
    pass


def create(game: Game, recipe: Recipe) -> str:
    with writing():
        expiry.sweep()
        wait_for_turn("room codes")
        while db.session.get(
            RoomRow, code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        ):
            pass
        row = RoomRow(code=code, game_id=games.add(game.deal), state=games.encode(game), version=0)
        row.recipe, row.updated_at = json.encode(recipe).decode(), clock.now()
        db.session.add(row)
    return code


def load(code: str, *, lock: bool = False) -> Room:
    query = _LOAD_LOCKED if lock else _LOAD
    row = db.session.connection().execute(query, {"room": code, "cutoff": expiry.cutoff()}).first()
    if row is None:
        raise NoSuchRoom(code)
    game_id, version, state = row
    return Room(code, game_id, version, games.decode(game_id, state))


def save(before: Room, after: Room) -> Room:
    """Call inside the `writing()` block that loaded `before`."""
    saved = Room(after.code, after.game_id, before.version + 1, after.game)
    values = {"game_id": saved.game_id, "version": saved.version, "state": games.encode(saved.game)}
    where = {"room": before.code, "loaded": before.version}
    if db.session.connection().execute(_SAVE, values | where | {"updated_at": clock.now()}).rowcount != 1:
        raise DatabaseBusy
    games.record_change(saved.game_id, before.game, saved.game)
    news.announce(saved.code, saved.version)
    return saved


def recipe_of(code: str) -> Recipe:
    return json.decode(db.session.get_one(RoomRow, code).recipe, type=Recipe)


def begin_rematch(room: Room, game: Game, recipe: Recipe) -> Room:
    """The room with a new game in it, yet to be saved."""
    db.session.execute(delete(VoteRow).where(VoteRow.game_id == room.game_id))
    db.session.execute(
        update(RoomRow).where(RoomRow.code == room.code).values(recipe=json.encode(recipe).decode())
    )
    return Room(room.code, games.add(game.deal), room.version, game)


def playing(game_id: str) -> str | None:
    """The code of the room whose current game this is."""
    return db.session.scalar(select(RoomRow.code).where(RoomRow.game_id == game_id))


def open_rooms(offset: int, limit: int) -> list[tuple[Room, int]]:
    """With the time of each one's last move, latest first."""
    query = select(RoomRow).where(RoomRow.updated_at >= expiry.cutoff()).order_by(RoomRow.updated_at.desc())
    return [
        (Room(row.code, row.game_id, row.version, games.decode(row.game_id, row.state)), row.updated_at)
        for row in db.session.scalars(query.offset(offset).limit(limit)).all()
    ]


def close(code: str) -> None:
    with writing():
        expiry.delete_rooms(RoomRow.code == code)
        news.announce(code, None)
