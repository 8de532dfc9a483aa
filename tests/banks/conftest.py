import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from time import monotonic
from urllib.parse import parse_qsl, urlsplit

import pytest
from click.testing import CliRunner

from app.cli import main
from app.store.imports import trivia_service


class MockService(HTTPServer):
    """Open Trivia DB on loopback. `faults` maps the nth call for questions to a code or HTTP status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), MockHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.names = {9: "Science: Maths", 10: "Art"}
        self.left = {9: list(range(70)), 10: list(range(7))}
        self.faults, self.amounts, self.times = {}, [], []

    def reply(self, path, query):
        self.times.append(monotonic())
        if path == "/api_category.php":
            return 200, {"trivia_categories": [{"id": key, "name": name} for key, name in self.names.items()]}
        if path == "/api_token.php":
            return 200, {"response_code": 0, "token": "abc"}
        category, amount = int(query["category"]), int(query["amount"])
        self.amounts.append(amount)
        fault = self.faults.get(len(self.amounts), 0 if query["token"] == "abc" else 3)
        if fault or amount > len(self.left[category]):
            return (fault, {}) if fault > 5 else (200, {"response_code": fault or 1, "results": []})
        return 200, {"response_code": 0, "results": [self.record(category) for _ in range(amount)]}

    def record(self, category):
        text = f"Is &quot;{category}.{self.left[category].pop()}&quot; it?"
        choices = {"correct_answer": "Yes", "incorrect_answers": ["No", "Never", "Maybe"]}
        return {
            "type": "multiple",
            "difficulty": "easy",
            "category": self.names[category],
            "question": text,
        } | choices


class MockHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        status, reply = self.server.reply(url.path, dict(parse_qsl(url.query)))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(app, monkeypatch):
    with MockService() as server:
        monkeypatch.setattr(trivia_service, "PAUSE_SECONDS", 0.01)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("BUZZBOARD_OPENTDB_URL", server.url)
        app.config["OPENTDB_URL"] = server.url
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def buzzboard(app, tmp_path, monkeypatch):
    """Runs a command on the test's database, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    env = {"BUZZBOARD_HOME": str(app.config["HOME"]), "BUZZBOARD_DATABASE_URL": app.config["DATABASE_URL"]}
    return lambda *arguments: CliRunner().invoke(
        main, list(map(str, arguments)), env=env, catch_exceptions=False
    )
