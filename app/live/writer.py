"""Commits what is waiting, from all rooms, in one transaction. It runs on a thread of its own."""

from contextlib import nullcontext
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy.exc import OperationalError

from app.live import changes
from app.live.changes import Change, Outcome
from app.store.database.connection import DatabaseBusy, on_sqlite, writing
from app.store.play import notify, rooms
from app.store.play.rooms import NoSuchRoom, Outdated, Room


class Batch(NamedTuple):
    """The changes made to one room since its last commit, and what came of each."""

    stored: Room
    changes: list[Change]
    outcomes: list[Outcome]


class Committed(NamedTuple):
    room: Room
    outcomes: list[Outcome]
    reloaded: bool  # another process had got there first, so the changes were made again


def commit(batches: list[Batch], sender: str) -> list[Committed | Exception]:
    """A result for each batch. Give them in order of room code, so that two processes cannot deadlock."""
    only_reading = on_sqlite() and not any(each.changed for batch in batches for each in batch.outcomes)
    try:
        with nullcontext() if only_reading else writing():
            return [_store(batch, sender) for batch in batches]
    except Exception as error:
        if len(batches) == 1 or isinstance(error, DatabaseBusy | OperationalError):
            return [error for _ in batches]
    # The fault may be one room's, which must not stop the others.
    return [result for batch in batches for result in commit([batch], sender)]


def _store(batch: Batch, sender: str) -> Committed | NoSuchRoom:
    try:
        return Committed(_save(batch.stored, batch.outcomes, sender), batch.outcomes, reloaded=False)
    except Outdated:
        try:
            latest = rooms.reload(batch.stored)
        except NoSuchRoom as gone:
            return gone
    outcomes = changes.make_all(latest, batch.changes)
    return Committed(_save(latest, outcomes, sender), outcomes, reloaded=True)


def _save(room: Room, outcomes: list[Outcome], sender: str) -> Room:
    if states := [outcome.room for outcome in outcomes if outcome.changed]:
        # The last state is enough, except that a game's end must be recorded before its rematch.
        for _, (*_, last) in groupby(states, key=lambda state: state.game_id):
            room = rooms.save(room, last)
        notify.announce(room.code, sender)
    else:
        rooms.check(room)
    return rooms.with_standing(replace(room, interrupted=False))
