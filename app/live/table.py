"""The one write path: load, settle due deadlines, apply, save, commit, and wake the room."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from app.live import presses
from app.live.hub import current_hub
from app.rules.jeopardy.clock import next_due, settle
from app.rules.jeopardy.moves import Correct, Move
from app.rules.jeopardy.referee import apply
from app.store import clock, games, rooms
from app.store.db import writing
from app.store.rooms import Room


def change(code: str, step: Callable[[Room], Room]) -> Room:
    """Saves what `step` returns, unless that is the very room it was given and no deadline was due."""
    with writing():
        room = _changed(code, step)
    current_hub().publish(room)
    return room


def play(code: str, move: Move, arrival: int | None = None) -> Room:
    return change(code, lambda room: after(room, move, arrival))


def after(room: Room, move: Move, arrival: int | None = None) -> Room:
    return replace(room, game=apply(room.game, move, arrival or clock.now()))


def look(code: str) -> Room:
    """The room as it stands now. Looking at it is what keeps its clocks running."""
    room = rooms.load(code)
    due = next_due(room.game)
    return room if due is None or due > clock.now() else catch_up(code)


def catch_up(code: str) -> Room:
    return change(code, lambda room: room)


def catch_up_together(codes: Iterable[str]) -> None:
    """In one commit. With a turn at the database for each room, a busy server's clocks would fall behind."""
    with writing():  # in order, so that two processes cannot deadlock
        settled = [_changed(code, lambda room: room) for code in sorted(codes)]
    for room in settled:
        current_hub().publish(room)


def correct_finished(game_id: str, move: Correct) -> None:
    """Corrects a game that is over, even if its room has gone on to another."""
    if code := rooms.playing(game_id):
        room = change(code, lambda room: after(room, move) if room.game_id == game_id else room)
        if room.game_id == game_id:
            return
    with writing():
        if found := games.finished(game_id, lock=True):
            games.record_change(game_id, found.game, apply(found.game, move, clock.now()))


def close(code: str) -> None:
    rooms.close(code)
    current_hub().close_room(code)


def _changed(code: str, step: Callable[[Room], Room]) -> Room:
    loaded = rooms.load(code, lock=True)
    horizon = presses.horizon(code)
    room = _settled(step(_settled(loaded, horizon)), horizon)
    return room if room is loaded else rooms.save(loaded, room)


def _settled(room: Room, now: int) -> Room:
    game = settle(room.game, now)
    return room if game is room.game else replace(room, game=game)
