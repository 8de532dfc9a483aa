"""gunicorn's settings. `gunicorn wsgi:app` gets a threaded worker; `buzzboard serve` asks for another."""

import os
import signal
import sys
from threading import Thread
from time import sleep
from typing import Any

from app.cli import process
from app.settings import SetupError, check_workers, load_settings
from app.store.database import sqlite_claim

SPARE_THREADS = 100  # for posts and pages, once every stream is taken
LAST_REPLIES_SECONDS = 1

worker_class = "gthread"
threads = load_settings()["MAX_STREAMS"] + SPARE_THREADS  # started on demand; each open stream takes one
worker_connections = threads * process.CONNECTIONS_PER_PAGE
keepalive = process.KEEP_ALIVE_SECONDS
backlog = process.BACKLOG
graceful_timeout = 5
loglevel = "warning"
control_socket_disable = True
# Forwarded headers are believed only when BUZZBOARD_PROXIES says so.
secure_scheme_headers: dict[str, str] = {}
forwarder_headers = ""


def on_starting(arbiter: Any) -> None:
    try:
        check_workers(arbiter.cfg.workers, settings := load_settings())
        sqlite_claim.claim(settings)  # here, so that old and new workers share it during a reload
    except SetupError as error:
        sys.exit(f"Error: {error}")


def post_worker_init(worker: Any) -> None:
    # Ctrl-C lets the moves in hand finish, as SIGTERM does.
    for interruption in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(interruption, worker.handle_exit)
    process.prepare(threads)
    Thread(target=_end_streams_at_shutdown, args=(worker,), daemon=True).start()


def _end_streams_at_shutdown(worker: Any) -> None:
    """gunicorn waits for open responses, and a stream never ends by itself."""
    while worker.alive and os.getppid() == worker.ppid:
        sleep(0.2)
    worker.wsgi.extensions["hub"].close()
    sleep(LAST_REPLIES_SECONDS)
    # It would also wait for the silent connections that browsers open in advance, and end up killed.
    os._exit(0)
