"""The rooms that someone is watching from this process, and the thread that paints their streams."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Condition, Event, Thread

from flask import Flask, current_app

from app.live.stream import Frame, Stream
from app.rules.jeopardy.clock import next_due
from app.store import clock
from app.store.db import end_reading
from app.store.rooms import Room

PER_BROWSER = 4  # a browser has six connections to a host, and its posts need some
ONLOOKERS_PER_ADDRESS = 600
ONLOOKERS_SHARE = 0.85  # of all streams; the rest is kept for players
LONGEST_NAP = 1.0  # seconds, of the timer; after a laptop's sleep, the wall clock is looked at again soon

# Given a room, returns a function from a browser, and whether it is the big screen, to its frame.
Painter = Callable[[Room], Callable[[str, bool], Frame]]


@dataclass
class Channel:
    room: Room
    due: int | None
    streams: tuple[Stream, ...] = ()


class Hub:
    def __init__(self, app: Flask, painter: Painter) -> None:
        self.app = app
        self.channels: dict[str, Channel] = {}
        self.deadline_moved = Event()
        self.closed = False
        self._painter = painter
        self._changed = Condition()
        self._players_due: dict[str, None] = {}  # room codes, in order
        self._onlookers_due: dict[str, None] = {}
        self._jobs: list[Callable[[Hub], None]] = [Hub._paint_forever]
        app.extensions["hub"] = self

    def run_when_watched(self, job: Callable[["Hub"], None]) -> None:
        """Threads start with the first stream, which is after any fork."""
        self._jobs.append(job)

    def subscribe(self, room: Room, stream: Stream) -> bool:
        """False if there is no room for another stream: that page polls."""
        with self._changed:
            everyone = [other for channel in self.channels.values() for other in channel.streams]
            if self.closed or not self._has_space(
                everyone, stream, playing=bool(room.game.seats_of(stream.browser))
            ):
                return False
            same_browser = [other for other in everyone if stream.browser and other.browser == stream.browser]
            for oldest in sorted(same_browser, key=lambda other: other.opened, reverse=True)[
                PER_BROWSER - 1 :
            ]:
                oldest.end("poll")
            channel = self.channels.setdefault(room.code, Channel(room, next_due(room.game)))
            channel.streams += (stream,)
            while self._jobs:
                Thread(target=self._jobs.pop(), args=(self,), daemon=True).start()
            self._repaint(room.code)
        self.deadline_moved.set()
        return True

    def unsubscribe(self, code: str, stream: Stream) -> None:
        with self._changed:
            if channel := self.channels.get(code):
                channel.streams = tuple(other for other in channel.streams if other is not stream)
                if not channel.streams:
                    del self.channels[code]

    def publish(self, room: Room) -> None:
        """Shows a committed version of a room, unless a later one got here first."""
        with self._changed:
            channel = self.channels.get(room.code)
            if channel and room.version > channel.room.version:
                channel.room, channel.due = room, next_due(room.game)
                self._repaint(room.code)
                if channel.due is not None and channel.due <= clock.now() + LONGEST_NAP * 1000:
                    self.deadline_moved.set()  # a later one is seen when the timer next wakes

    def close_room(self, code: str) -> None:
        with self._changed:
            channel = self.channels.pop(code, None)
        for stream in channel.streams if channel else ():
            stream.end("closed")

    def close(self) -> None:
        """Ends every stream, so that the server can stop. Their pages reconnect when it is back."""
        with self._changed:
            self.closed = True
            for channel in self.channels.values():
                for stream in channel.streams:
                    stream.end()
            self._changed.notify()
        self.deadline_moved.set()

    def _has_space(self, everyone: list[Stream], stream: Stream, *, playing: bool) -> bool:
        most = int(self.app.config["MAX_STREAMS"])
        if playing:
            return len(everyone) < most
        neighbours = sum(other.address == stream.address for other in everyone)
        return len(everyone) < most * ONLOOKERS_SHARE and neighbours < ONLOOKERS_PER_ADDRESS

    def _repaint(self, code: str) -> None:
        self._players_due[code] = None
        self._changed.notify()

    def _paint_forever(self) -> None:
        """Every room's players and big screen come before any room's audience."""
        self.app.app_context().push()  # for the life of the thread
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._players_due or self._onlookers_due or self.closed)
                if self.closed:
                    return
                queue = self._players_due or self._onlookers_due
                del queue[code := next(iter(queue))]
                if not (channel := self.channels.get(code)):
                    continue
                room = channel.room
                streams = _players_first(room, channel.streams)
                if queue is self._players_due and streams[1]:
                    self._onlookers_due[code] = None
            self._paint(room, streams[0] if queue is self._players_due else streams[1])

    def _paint(self, room: Room, streams: list[Stream]) -> None:
        try:
            frame_for = self._painter(room)
            for stream in streams:
                stream.show(room.version, frame_for(stream.browser, stream.screen))
        except Exception:  # one room's trouble must not stop the others
            self.app.logger.exception("Could not paint room %s", room.code)
            for stream in streams:
                stream.end()
        finally:
            end_reading()


def current_hub() -> Hub:
    hub: Hub = current_app.extensions["hub"]
    return hub


def _players_first(room: Room, streams: tuple[Stream, ...]) -> tuple[list[Stream], list[Stream]]:
    """The players' streams and then the big screens; and everyone else's."""
    seated = {player.browser for player in room.game.seated.values() if player.browser}
    front = [stream for stream in streams if stream.screen or stream.browser in seated]
    rest = [stream for stream in streams if not stream.screen and stream.browser not in seated]
    return sorted(front, key=lambda stream: stream.screen), rest
