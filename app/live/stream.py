"""One page's server-sent events."""

import socket
from collections.abc import Callable, Iterator, Mapping
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from msgspec import json

HEARTBEAT_SECONDS = 10  # static/js/stream.js gives up on a stream that misses two

Frame = Mapping[str, str]  # a page's regions, by name


class Stream:
    def __init__(self, browser: str, address: str, *, screen: bool, connected: Callable[[], bool]) -> None:
        self.browser = browser
        self.address = address
        self.screen = screen
        self.connected = connected
        self.opened = monotonic()
        self._latest: tuple[int, Frame] = (-1, {})
        self._farewell: bytes | None = None
        self._bell: SimpleQueue[None] = SimpleQueue()

    def show(self, version: int, frame: Frame) -> None:
        """Never blocks. A slow connection skips to the latest frame."""
        if frame != self._latest[1]:
            self._latest = (version, frame)
            self._ring()

    def end(self, event: str | None = None) -> None:
        """With no event to say otherwise, the page reconnects."""
        self._farewell = f"event: {event}\ndata:\n\n".encode() if event else b""
        self._ring()

    def __iter__(self) -> Iterator[bytes]:
        sent: Frame = {}
        while True:
            try:
                self._bell.get(timeout=HEARTBEAT_SECONDS)
            except Empty:
                yield b"event: heartbeat\ndata:\n\n"
                continue
            if self._farewell is not None:
                yield self._farewell
                return
            version, frame = self._latest
            if changed := {name: html for name, html in frame.items() if sent.get(name) != html}:
                sent = frame
                yield b"data: " + json.encode({"version": version, "regions": changed}) + b"\n\n"

    def _ring(self) -> None:
        if self._bell.empty():
            self._bell.put(None)


def connection_check(environ: Mapping[str, Any]) -> Callable[[], bool]:
    """Tells whether a request's browser is still there. An unknown server's is trusted to be."""
    if gone := environ.get("waitress.client_disconnected"):
        return lambda: not gone()
    connection = environ.get("gunicorn.socket")

    def connected() -> bool:
        try:
            return connection is None or bool(connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT))
        except (BlockingIOError, ValueError):  # nothing to read, or a TLS socket, which cannot peek
            return True
        except OSError:
            return False

    return connected
