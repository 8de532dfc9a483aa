"""The moves of players and of the audience."""

from threading import Lock
from time import sleep

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.live import presses, seating, table
from app.rules.jeopardy import buzzer, moves
from app.store import clock
from app.store.db import BUSY_SECONDS, DatabaseBusy
from app.web import visitor
from app.web.jeopardy.pages import frame
from app.web.jeopardy.posts import is_live, room_post, sender, whole

blueprint = Blueprint("play", __name__, url_prefix="/<room:code>")

# Votes queue here, so that a player's move waits behind one of them and never behind hundreds.
_ballot_box = Lock()


@blueprint.post("/pick")
@room_post
def pick(code: str) -> None:
    clue = whole("clue")
    table.play(code, moves.Pick(-1 if clue is None else clue, **sender()))


@blueprint.post("/buzz")
@room_post
def buzz(code: str) -> None:
    move = moves.Buzz(whole("pressed_at"), **sender())
    with presses.arriving(code) as arrival:
        game = table.play(code, move, arrival).game
    if not is_live() and game.phase == "buzzing" and game.race.presses:
        # The page that follows should carry the verdict.
        sleep(max(0, buzzer.closes_at(game) + 1 - clock.now()) / 1000)


@blueprint.post("/answer")
@room_post
def answer(code: str) -> None:
    table.play(code, moves.Answer(request.form.get("choice", ""), **sender()))


@blueprint.post("/wager")
@room_post
def wager(code: str) -> None:
    table.play(code, moves.Wager(request.form.get("wager", ""), **sender()))


@blueprint.post("/next")
@room_post
def move_on(code: str) -> None:
    table.play(code, moves.MoveOn(**sender()))


@blueprint.post("/resume")
@room_post
def resume(code: str) -> None:
    table.play(code, moves.Resume(**sender()))


@blueprint.post("/vote")
@room_post
def vote(code: str) -> ResponseReturnValue | None:
    clue, letter = whole("about"), request.form.get("choice", "")
    if not _ballot_box.acquire(timeout=2 * BUSY_SECONDS):
        raise DatabaseBusy
    try:
        seating.vote(code, visitor.browser(), clue, letter)
        # A vote wakes no stream, so the reply itself shows it.
        return frame(code) if is_live() else None
    finally:
        _ballot_box.release()
