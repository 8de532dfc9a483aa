"""Rooms as Flask's threads reach them: each call hands its work to the event loop, and waits."""

import asyncio
import os
from collections.abc import Coroutine, Iterator
from contextvars import Context
from functools import cache
from threading import Thread
from typing import Any, TypeVar

from flask import current_app

from app.live import changes
from app.live.changes import Step
from app.live.hub import Hub
from app.live.room import Frame, Page
from app.live.streams import Connection, Stream
from app.rules.jeopardy.game import Game
from app.store.database.connection import end_reading
from app.store.play import rooms
from app.store.play.dealing import Recipe
from app.store.play.rooms import Room

T = TypeVar("T")


def open_room(game: Game, recipe: Recipe) -> str:
    _hub()  # first, or the room would seem to have been waiting while the server was down
    return rooms.create(game, recipe)


def close_room(code: str) -> None:
    rooms.close(code)
    _wait_for(_hub().forget(code))


def change(code: str, step: Step) -> Room:
    return _wait_for(_hub().change(code, step))


def look(code: str) -> Room:
    return change(code, changes.look)


def frame(code: str, browser: str, page: Page) -> tuple[int, Frame]:
    return _wait_for(_hub().frame(code, browser, page))


def subscribe(code: str, browser: str, address: str, page: Page, connection: Connection) -> "Events | None":
    stream = _wait_for(_hub().subscribe(code, browser, address, page, connection))
    return Events(_hub(), stream) if stream else None


class Events:
    """A stream as a WSGI response's body. It keeps its thread for as long as it lasts."""

    def __init__(self, hub: Hub, stream: Stream) -> None:
        self._hub = hub
        self._stream = stream

    def __iter__(self) -> Iterator[bytes]:
        while event := _run(self._hub, self._stream.next_event()):
            yield event

    def close(self) -> None:
        assert self._hub.loop
        self._hub.loop.call_soon_threadsafe(self._hub.streams.remove, self._stream)


def _hub() -> Hub:
    hub: Hub = current_app.extensions["hub"]
    if hub.loop is None:  # a threaded server has no loop to lend
        hub.start(_background_loop(os.getpid()))
    return hub


def _wait_for(work: Coroutine[Any, Any, T]) -> T:
    end_reading()  # a waiting thread must not hold a pooled connection that the writer needs
    return _run(_hub(), work)


def _run(hub: Hub, work: Coroutine[Any, Any, T]) -> T:
    assert hub.loop
    # In an empty context, or the loop's tasks would inherit this thread's request.
    return Context().run(asyncio.run_coroutine_threadsafe, work, hub.loop).result()


@cache
def _background_loop(_process: int) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="rooms", daemon=True).start()
    return loop
