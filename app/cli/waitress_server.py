"""How Waitress serves Buzzboard, with a thread for each stream."""

import signal
import socket
import sys

from waitress.server import create_server

from app import create_app
from app.cli import process
from app.settings import load_settings

CONNECTIONS = 500  # on Windows, select() watches at most 512 sockets
MOST_STREAMS = 200  # a page holds a second connection for its posts
SPARE_THREADS = 32
LARGEST_BODY = 100_000_000  # Waitress stores a body before the application can refuse it


def run(listener: socket.socket) -> None:
    streams = min(MOST_STREAMS, load_settings()["MAX_STREAMS"])
    app = create_app({"MAX_STREAMS": streams})

    def stop(*_: object) -> None:
        app.extensions["hub"].close()  # Waitress waits for open responses
        sys.exit()

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    process.prepare(streams)
    create_server(
        app,
        sockets=[listener],
        server_name=listener.getsockname()[0],
        threads=streams + SPARE_THREADS,
        connection_limit=CONNECTIONS,
        max_request_body_size=LARGEST_BODY,
        channel_request_lookahead=1,  # lets it notice that a stream's browser has gone
        clear_untrusted_proxy_headers=False,  # BUZZBOARD_PROXIES decides
    ).run()
