"""The least that a live Flask game can do for a move: check CSRF, commit one row, push 1 kB to each stream.

It has Buzzboard's durability and its queue for writers, and no rules, roles or templates.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from sqlite3 import Connection
from threading import Lock

from flask import Flask, Response
from flask_sqlalchemy import SQLAlchemy
from flask_wtf.csrf import CSRFProtect, generate_csrf
from sqlalchemy import Column, Integer, String, event

EVENT = b'data: {"version":%-9d,"regions":{"stage":"' + b"x" * 948 + b'"}}\n\n'

db = SQLAlchemy()
moves = db.Table("moves", Column("id", Integer, primary_key=True), Column("room", String))


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, list[SimpleQueue[bytes]]] = defaultdict(list)

    def listen(self, code: str) -> Iterator[bytes]:
        self.rooms[code].append(queue := SimpleQueue())
        try:
            yield EVENT % 0
            yield from iter(queue.get, b"")
        finally:
            self.rooms[code].remove(queue)

    def push(self, code: str, data: bytes) -> None:
        for queue in self.rooms[code]:
            queue.put(data)

    def close(self) -> None:
        """Buzzboard's gunicorn settings call this at shutdown."""
        for code in list(self.rooms):
            self.push(code, b"")


def make_durable(connection: Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def create_app() -> Flask:
    app = Flask(__name__)
    app.secret_key = os.urandom(32)
    app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{Path(os.environ['BUZZBOARD_HOME'], 'buzzboard.db')}"
    CSRFProtect(app)
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", make_durable)
        db.create_all()
    hub = app.extensions["hub"] = Hub()
    writer = Lock()  # SQLite's own lock makes waiters sleep, which would spoil the slowest times
    insert = moves.insert()

    @app.get("/healthz")
    def page() -> str:
        return f'<main data-csrf="{generate_csrf()}">'

    @app.get("/<code>/events")
    def events(code: str) -> Response:
        return Response(hub.listen(code), mimetype="text/event-stream")

    @app.post("/<code>/move")
    def move(code: str) -> tuple[str, int]:
        with writer:
            version = db.session.execute(insert, {"room": code}).lastrowid
            db.session.commit()
        hub.push(code, EVENT % version)
        return "", 204

    return app
