import mimetypes
import os
import re
import signal
import socket
import sqlite3
import stat
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from app.cli import listener
from app.store.database import connection as db
from tests.hosting.trio import NAMES, Move, Trio
from tests.http_player import Player
from tests.server import Server, free_port, refusal

each_server = pytest.mark.parametrize("kind", ["gunicorn", "uvicorn", "waitress"])


def signs_in(url, password):
    return Player(url).post("/admin/sign-in", password=password).status == 200


def test_the_first_start_shows_the_address_and_a_password_that_later_starts_keep_to_themselves(tmp_path):
    with Server(tmp_path / "new") as server:
        assert server.url in server.log
        host = Trio(server.url).gather()
        server.stop()
        server.start()
        (password,) = re.findall(r"Admin password: (\S+)", server.log)
        assert signs_in(server.url, password)
        assert "start" in host.players[0].get(host.room).forms
        files = ["", "buzzboard.db", "buzzboard.db-wal", "buzzboard.db-shm"]
        assert [stat.S_IMODE((server.home / name).stat().st_mode) for name in files] == [0o700, *[0o600] * 3]


def test_the_password_command_replaces_the_password_of_a_running_server(home, buzzboard):
    with Server(home) as server:
        old = re.search(r"Admin password: (\S+)", server.log)[1]
        result = buzzboard(home, "password")
        assert result.stderr == ""
        assert signs_in(server.url, result.stdout.split()[-1])
        assert not signs_in(server.url, old)


def test_the_password_command_says_when_a_setting_overrides_it(home, buzzboard):
    assert "BUZZBOARD_ADMIN_PASSWORD overrides" in buzzboard(home, "password", ADMIN_PASSWORD="x").stderr


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "http://192.168.1.7:"),
        ({"PUBLIC_URL": "https://quiz.example"}, "https://quiz.example"),
        ({"CONTAINER": 1}, "Set BUZZBOARD_PUBLIC_URL"),
    ],
)
def test_the_terminal_says_where_phones_should_go(settings, expected, monkeypatch):
    monkeypatch.setattr(listener, "lan_addresses", lambda _: ["192.168.1.7"])
    with listener.listen("localhost", 0) as bound:
        here, there = listener.directions(bound, {"PUBLIC_URL": "", "CONTAINER": 0} | settings)
        assert here.endswith(f"http://127.0.0.1:{bound.getsockname()[1]}")
    assert expected in there


def test_a_port_in_use_gets_one_line_and_spends_no_password(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(tmp_path, "serve", "--host", "127.0.0.1", "--port", port)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--host", "no..host"], "neither an address nor a known name"),
        (["--workers", 2], "Several workers need PostgreSQL"),
    ],
)
def test_bad_arguments_get_one_line(arguments, expected, tmp_path):
    assert expected in refusal(tmp_path, "serve", "--host", "127.0.0.1", "--port", 0, *arguments)


def test_plain_gunicorn_also_refuses_several_workers_on_sqlite(tmp_path):
    gunicorn = Path(sys.executable).with_name("gunicorn")
    line = refusal(tmp_path, "-w", 2, "-b", "127.0.0.1:0", "wsgi:app", program=gunicorn)
    assert "Several workers need PostgreSQL" in line


@pytest.mark.parametrize(
    "command", [["password"], ["summary", "export"], ["export", "1"], ["backup", "x"]], ids=" ".join
)
def test_every_command_explains_a_data_folder_that_cannot_be_made(command, buzzboard, tmp_path):
    (tmp_path / "file").touch()
    result = buzzboard(tmp_path / "file/home", *command)
    assert result.exit_code == 1
    assert result.output.startswith(f"Error: Cannot create {tmp_path}/file/home: Not a directory.")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://ann:hunter2@127.0.0.1:{port}/games", "“games”: connection failed"),
        ("postgresql://ann@127.0.0.1:{port}/games?password=hunter2", "“games”: connection failed"),
        ("postgresql://ann:a@hunter2@127.0.0.1:{port}/games", "%40"),
        ("postgresql://ann:hunter2/games", "not a valid URL"),
        ("mysql://ann:hunter2@127.0.0.1:{port}/games", "must be postgresql://"),
        ("sqlite://", "must be postgresql://"),
    ],
)
def test_an_unusable_database_gets_one_line_without_its_password(url, expected, buzzboard, tmp_path):
    (line,) = buzzboard(tmp_path, "password", DATABASE_URL=url.format(port=free_port())).stderr.splitlines()
    assert expected in line
    assert "hunter2" not in line


def test_postgres_without_its_driver_names_the_extra(buzzboard, tmp_path, monkeypatch):
    monkeypatch.setattr(db, "find_spec", lambda _: None)
    assert "the postgres extra" in buzzboard(tmp_path, "password", DATABASE_URL="postgres:///games").stderr


def test_a_sqlite_that_is_too_old_is_named_at_the_start(buzzboard, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    (line,) = buzzboard(tmp_path, "password").stderr.splitlines()
    assert "or newer, and this Python has 3.26.0" in line


@pytest.fixture
def registry_that_calls_everything_text(monkeypatch):
    mimetypes.init()
    for extension in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, extension, "text/plain")


def test_static_files_keep_their_types_whatever_the_system_says(registry_that_calls_everything_text, app):
    static = Path(app.static_folder)
    files = {path.suffix: path.relative_to(static) for path in static.rglob("*.*")}
    served = {suffix: app.test_client().get(f"/static/{path}").mimetype for suffix, path in files.items()}
    assert served == {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def test_a_damaged_database_is_left_alone_with_advice(buzzboard, tmp_path):
    (tmp_path / "buzzboard.db").write_text("not a database " * 100)
    assert "Move it away" in buzzboard(tmp_path, "password").stderr
    assert (tmp_path / "buzzboard.db").read_text() == "not a database " * 100


def test_a_relative_and_oddly_named_data_folder_and_a_stray_app_package_do_no_harm(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/__init__.py").write_text("raise SystemExit('the wrong app')")
    with Server("my data? 100%41", cwd=tmp_path) as server:
        assert signs_in(server.url, re.search(r"Admin password: (\S+)", server.log)[1])
    assert (tmp_path / "my data? 100%41/buzzboard.db").stat().st_size


@each_server
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_stopping_ends_open_streams_cleanly(kind, how, home):
    with Server(home, args=["--server", kind]) as server:
        silent = socket.create_connection(("127.0.0.1", server.port))  # browsers open some in advance
        trio = Trio(server.url).gather()
        with silent, trio.players[0].events(f"{trio.room}/events") as stream:
            stream.until("Ann")
            quiet = server.log
            (os.killpg if how == signal.SIGINT else os.kill)(server.process.pid, how)  # as a terminal does
            assert server.process.wait(30) == 0
            assert server.log == quiet
            assert stream.reply.read() == b""  # a connection that was cut would raise


def test_waitress_serves_a_whole_game_to_many_streams(home):
    with Server(home, args=["--server", "waitress"]) as server, ExitStack() as stack:
        trio = Trio(server.url).gather()
        screens = [Player(server.url).events(f"{trio.room}/events?screen") for _ in range(120)]
        assert {stack.enter_context(screen).status for screen in screens} == {200}
        trio.make(Move("start", 0, {}))
        assert all(screen.until('name="clue"') for screen in screens)
        for screen in screens[1:]:
            screen.close()
        assert tuple(trio.play().final_scores) == NAMES
        screens[0].until("Review the game")
