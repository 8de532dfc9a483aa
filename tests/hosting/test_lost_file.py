"""The SQLite file is deleted, moved or overwritten while the server runs."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from app.formats.summary import Score
from app.store.database import sqlite_claim, sqlite_files
from app.store.database.connection import db, disconnect, writing
from app.store.database.sqlite_watch import DatabaseGone
from app.store.play import history
from app.web.base import open_store
from tests.hosting.trio import Move, Trio
from tests.server import Server


@pytest.fixture
def database_url():
    return ""


@pytest.fixture
def file(app):
    return app.config["HOME"] / "buzzboard.db"


def delete(file):
    file.unlink()


def delete_log(file):
    file.with_name("buzzboard.db-wal").unlink()


def delete_all_three(file):
    for suffix in ("", "-wal", "-shm"):
        file.with_name(file.name + suffix).unlink()


def delete_folder(file):
    shutil.rmtree(file.parent)


def move_another_in(file):
    sqlite_files.copy(file, other := file.with_name("other"))
    other.replace(file)


def copy_another_over(file):
    with open_store({"HOME": file.parent / "other", "DATABASE_URL": ""}).app_context():
        disconnect()
    shutil.copyfile(file.parent / "other/buzzboard.db", file)


def empty(file):
    os.truncate(file, 0)


def checkpoint():
    db.session.execute(text("PRAGMA wal_checkpoint"))


@pytest.mark.parametrize(
    "accident",
    [delete, delete_log, delete_all_three, delete_folder, move_another_in, copy_another_over, empty],
)
def test_no_move_is_acknowledged_and_the_health_check_fails(accident, file, client):
    room = client.post("/jeopardy/new", data={"name": "Ann"}).location
    accident(file)
    assert client.get("/healthz").status_code == 503
    refused = client.post(f"{room}/start", data={"bots": 1})
    assert refused.status_code == 503
    assert "The database file is missing or damaged" in refused.text


@pytest.mark.usefixtures("store")
def test_an_older_copy_of_the_same_database_is_noticed(file):
    older = file.read_bytes()
    history.add_history([Score("Ann", 5)])
    checkpoint()
    history.add_history([Score("Bo", 5)])
    file.write_bytes(older)
    with pytest.raises(DatabaseGone, match="overwritten"):
        history.add_history([Score("Cy", 5)])


@pytest.mark.usefixtures("store")
def test_a_write_is_not_acknowledged_if_the_file_goes_during_it(file):
    with pytest.raises(DatabaseGone), writing():
        file.unlink()


def test_a_new_connection_does_not_create_the_file_again(file, client):
    file.unlink()
    assert client.get("/leaderboard").status_code == 503
    assert not file.exists()


def test_ordinary_upkeep_by_other_programs_raises_no_alarm(file, client, command, tmp_path):
    for upkeep in ("PRAGMA wal_checkpoint", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)", "ANALYZE"):
        assert client.post("/jeopardy/new").status_code == 303
        with closing(sqlite3.connect(file)) as other:
            other.execute(upkeep)
        os.utime(file)
    assert command("backup", tmp_path / "friday.backup").exit_code == 0
    assert command("restore", tmp_path / "friday.backup").exit_code == 0
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("accident", [delete, delete_all_three, move_another_in])
def test_every_acknowledged_move_can_be_restored_from_the_rescued_copy(accident, home, buzzboard):
    with Server(home) as server:
        trio = Trio(server.url).gather()
        trio.make(Move("start", 0, {}))
        host = trio.players[0]
        accident(home / "buzzboard.db")
        assert host.post_live(f"{trio.room}/pause").status == 503
        (rescued,) = home.glob("buzzboard-rescued-*.db")
        assert str(rescued) in server.log
        assert rescued.stat().st_mode & 0o077 == 0
        server.stop()
        assert buzzboard(home, "restore", rescued).exit_code == 0
        server.start()
        assert host.get(trio.room).phase == "board"


def test_a_command_makes_no_new_database_under_the_server(home, buzzboard, monkeypatch):
    monkeypatch.setattr(sqlite_claim, "WAIT_SECONDS", 0)
    with Server(home):
        (home / "buzzboard.db").unlink()
        assert "Stop that server first" in buzzboard(home, "password").stderr
        assert not (home / "buzzboard.db").exists()
