"""How gunicorn serves Buzzboard: one threaded worker, with a thread for every open stream."""

import os
import resource
import signal
import sys
from threading import Thread
from time import sleep
from typing import Any

from app.settings import SetupError, check_workers, load_settings
from app.store import sqlite_claim

SPARE_THREADS = 100  # for posts and pages, once every stream is taken
LAST_REPLIES_SECONDS = 1

worker_class = "gthread"
threads = load_settings()["MAX_STREAMS"] + SPARE_THREADS  # started on demand
worker_connections = threads * 4
# Longer than any wait for a buzz, which would otherwise pay for a new connection.
keepalive = 120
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
    # A laptop's default of 256 or 1,024 open files is less than one audience.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = worker_connections + 256
    ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))
    # An import or a simulation must hand the interpreter to a buzz quickly.
    sys.setswitchinterval(0.001)
    Thread(target=_end_streams_at_shutdown, args=(worker,), daemon=True).start()


def _end_streams_at_shutdown(worker: Any) -> None:
    """gunicorn waits for open responses, and a stream never ends by itself."""
    while worker.alive and os.getppid() == worker.ppid:
        sleep(0.2)
    worker.wsgi.extensions["hub"].close()
    sleep(LAST_REPLIES_SECONDS)
    # It would also wait for the silent connections that browsers open in advance, and end up killed.
    os._exit(0)
