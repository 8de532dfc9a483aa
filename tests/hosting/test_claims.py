"""What may, and what may not, run beside a server."""

import os
import signal
import sys
from pathlib import Path

import pytest

from app import create_app
from app.settings import SetupError
from app.store.database import claims, sqlite_claim
from app.store.database import connection as database
from tests import postgres
from tests.conftest import close_database
from tests.hosting.trio import Move, Trio
from tests.server import CHECKOUT, Server, is_healthy, refusal, wait_until

GUNICORN = Path(sys.executable).with_name("gunicorn")
SECOND_SERVER = "Error: Another Buzzboard server, or a restore, is using"
# Prints each worker's process id once it is ready.
TELLING_SETTINGS = """
from app.cli import gunicorn_settings
from app.cli.gunicorn_settings import *

def post_worker_init(worker):
    gunicorn_settings.post_worker_init(worker)
    print("worker", worker.pid, flush=True)
"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite_claim, "WAIT_SECONDS", 0)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.5)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("kind", ["gunicorn", "waitress"])
def test_either_kind_of_server_keeps_a_second_out(kind, home, tmp_path):
    (link := tmp_path / "link.db").symlink_to(home / "buzzboard.db")
    with Server(home, args=["--server", kind]):
        for folder, url in ((home, ""), (tmp_path / "elsewhere", f"sqlite:///{link}")):
            with pytest.raises(SetupError, match="Another Buzzboard server"):
                create_app({"HOME": folder, "DATABASE_URL": url})


def test_a_second_server_gets_one_line_however_it_is_started(home):
    with Server(home) as first:
        lines = [
            refusal(home, "serve", "--host", "127.0.0.1", "--port", 0),
            refusal(home, "-b", "127.0.0.1:0", "wsgi:app", program=GUNICORN),
            refusal(home, "-b", "127.0.0.1:0", "--preload", "wsgi:app", program=GUNICORN),
        ]
        assert [line[: len(SECOND_SERVER)] for line in lines] == [SECOND_SERVER] * 3
        assert is_healthy(first.port)


def test_one_process_may_make_the_application_twice(home):
    apps = [create_app({"HOME": home, "DATABASE_URL": ""}) for _ in range(2)]
    assert [app.test_client().get("/healthz").status_code for app in apps] == [200, 200]
    for app in apps:
        close_database(app)


def test_a_server_starts_straight_after_the_master_of_the_last_was_killed(home):
    with Server(home) as first:
        room = Trio(first.url).gather()
        first.process.kill()
        with Server(home) as second:
            room.players[0].move_to(second.url)
            assert room.players[0].get(room.room).phase == "lobby"


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("options", [[], ["--preload"]], ids=["plain", "preload"])
def test_gunicorn_can_replace_and_reload_its_worker_and_keeps_its_claim(options, home, tmp_path):
    (settings := tmp_path / "settings.py").write_text(TELLING_SETTINGS)
    server = Server(home, cwd=CHECKOUT)
    server.command = [GUNICORN, "-c", settings, "-b", f"127.0.0.1:{server.port}", *options, "wsgi:app"]

    def workers():
        return [int(line.split()[1]) for line in server.log.splitlines() if line.startswith("worker ")]

    with server:
        trio = Trio(server.url).gather()
        os.kill(workers()[0], signal.SIGKILL)
        wait_until(lambda: len(workers()) == 2)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: len(workers()) == 3)
        trio.players[0].close()
        trio.make(Move("start", 0, {}))
        assert trio.players[0].get(trio.room).phase == "board"
        with pytest.raises(SetupError, match="Another Buzzboard server"):
            create_app({"HOME": home, "DATABASE_URL": ""})


@pytest.mark.usefixtures("impatient")
def test_other_commands_work_beside_a_server_but_a_restore_is_refused(
    home, database_url, buzzboard, tmp_path
):
    def command(*arguments):
        return buzzboard(home, *arguments, DATABASE_URL=database_url)

    file = tmp_path / "friday.backup"
    with Server(home, env={"BUZZBOARD_DATABASE_URL": database_url}) as server:
        assert command("backup", file).exit_code == 0
        assert command("import", CHECKOUT / "app/starter/art.csv").exit_code == 0
        trio = Trio(server.url).gather()
        refused = command("restore", file)
        assert refused.exit_code == 1
        assert "Stop it, then restore. Nothing was changed." in refused.stderr
        assert trio.players[0].get(trio.room).phase == "lobby"
    assert command("restore", file).exit_code == 0


@pytest.mark.usefixtures("impatient")
def test_a_server_claims_postgres_again_after_an_outage(home, postgres_url, buzzboard, tmp_path):
    import psycopg

    claimed = """SELECT 1 FROM pg_locks JOIN pg_database ON database = pg_database.oid
        WHERE locktype = 'advisory' AND datname = current_database()"""
    buzzboard(home, "backup", file := tmp_path / "friday.backup")
    with Server(home, env={"BUZZBOARD_DATABASE_URL": postgres_url}):
        with postgres.outage(postgres_url):
            pass
        with psycopg.connect(postgres_url, autocommit=True) as connection:
            wait_until(lambda: connection.execute(claimed).fetchone())
        assert "A server is using" in buzzboard(home, "restore", file, DATABASE_URL=postgres_url).stderr


def test_no_server_starts_during_a_restore(app):
    with app.app_context(), claims.without_servers("A server is running."):
        serve = ["serve", "--host", "127.0.0.1", "--port", 0]
        line = refusal(app.config["HOME"], *serve, DATABASE_URL=app.config["DATABASE_URL"])
    assert "restore" in line
