"""A stream's connection under a threaded server, as far as that server lets it be seen."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import Any


class ThreadedConnection:
    def __init__(self, environ: Mapping[str, Any]) -> None:
        self._socket = environ.get("gunicorn.socket")
        self._has_gone = environ.get("waitress.client_disconnected")

    def is_open(self) -> bool:
        """An unknown server's connection is trusted to be."""
        if self._has_gone:
            return not self._has_gone()
        try:
            return self._socket is None or bool(self._socket.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT))
        except (BlockingIOError, ValueError):  # nothing to read, or a TLS socket, which cannot peek
            return True
        except OSError:
            return False

    def drop(self) -> None:
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def can_push(self) -> bool:
        return False

    def push(self, event: bytes) -> None:
        raise RuntimeError("Only the thread that serves this connection may write to it.")
