"""A change to a room. It is a pure function of the room, so it can be made again on a newer version."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.jeopardy import final
from app.rules.jeopardy.clock import after_outage, settle
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.moves import Move
from app.rules.jeopardy.referee import apply
from app.store.play.rooms import Room

# Given a room and the instant of arrival, returns the room that follows, or raises Refused.
Step = Callable[[Room, int], Room]


class Change(NamedTuple):
    step: Step
    arrival: int


class Outcome(NamedTuple):
    room: Room
    changed: bool  # deadlines that fell due can change a room although the step is refused
    error: Exception | None


def look(room: Room, _now: int) -> Room:
    """Changes nothing itself. Like every step, it comes after the deadlines that were due."""
    return room


def play(move: Move) -> Step:
    return lambda room, now: with_game(room, apply(room.game, move, now))


def with_game(room: Room, game: Game) -> Room:
    return room if game is room.game else replace(room, game=game)


def make(before: Room, change: Change) -> Outcome:
    room, error = _settled(before, change.arrival), None
    try:
        room = _settled(change.step(room, change.arrival), change.arrival)
    except Exception as raised:  # for whoever asked; the changes made beside this one must go on
        error = raised
    return Outcome(room, room.game is not before.game or room.audience is not before.audience, error)


def make_all(room: Room, changes: Iterable[Change]) -> list[Outcome]:
    outcomes = []
    for change in changes:
        outcomes.append(outcome := make(room, change))
        room = outcome.room
    return outcomes


def _settled(room: Room, now: int) -> Room:
    if room.interrupted:
        room = replace(room, game=after_outage(room.game, now), interrupted=False)
    game = settle(room.game, now)
    if final.waits_for_audience(game) and not game.pause and room.audience.all_voted(game.clue):
        game = settle(final.close_answers(game, now), now)
    return with_game(room, game)
