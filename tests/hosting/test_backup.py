import gzip
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext

import pytest
from sqlalchemy import text

from app.formats.summary import Score
from app.rules.refusal import Refused
from app.store.database import transfer
from app.store.database.connection import db, disconnect
from app.store.play import history
from app.store.questions import banks
from app.web.base import open_store
from tests import postgres
from tests.hosting.filled import QUESTION, contents, fill

pytestmark = pytest.mark.usefixtures("store")


@pytest.fixture
def file(command, tmp_path, store):
    """A backup of a filled database."""
    fill()
    assert command("backup", tmp_path / "friday.backup").exit_code == 0
    return tmp_path / "friday.backup"


@pytest.mark.parametrize("into", ["sqlite", "postgres"])
def test_a_backup_restores_every_row_into_either_database_and_no_id_is_reused(
    into, command, buzzboard, tmp_path
):
    fill()
    banks.delete_bank(deleted := banks.add_bank("Deleted", [QUESTION]).id)
    original = contents()
    assert all(original.values())
    command("backup", file := tmp_path / "friday.backup")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with postgres.new_database() if into == "postgres" else nullcontext("") as url:
        assert buzzboard(tmp_path / "other", "restore", file, DATABASE_URL=url).exit_code == 0
        with open_store({"HOME": tmp_path / "other", "DATABASE_URL": url}).app_context():
            assert contents() == original
            assert banks.add_bank("Next", [QUESTION]).id == deleted + 1
            assert history.add_history([Score("Di", 5)]) == 1
            disconnect()


def test_a_backup_is_of_one_instant_and_holds_up_no_writer(app, command, tmp_path, monkeypatch):
    before, last_id = contents(), transfer._last_id

    def play():
        with app.app_context():
            history.add_history([Score("Latecomer", 5)])

    def play_between_tables(*arguments):
        with ThreadPoolExecutor() as pool:
            pool.submit(play).result()
        return last_id(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(transfer, "_last_id", play_between_tables)
        command("backup", tmp_path / "friday.backup")
    assert contents() != before
    command("restore", tmp_path / "friday.backup")
    assert contents() == before


def test_restoring_keeps_what_it_replaces(file, command):
    saved = contents()
    history.add_history([Score("Di", 5)])
    latest = contents()
    kept = command("restore", file).stdout.split()[-1].rstrip(".")
    assert contents() == saved
    command("restore", kept)
    assert contents() == latest


def test_a_backup_from_an_older_release_is_migrated(file, command, later_release):
    saved = contents()
    history.add_history([Score("Di", 5)])
    disconnect()
    with later_release("UPDATE banks SET later = 1"):
        assert command("restore", file).exit_code == 0
    assert contents() == saved
    assert db.session.scalar(text("SELECT version_num FROM alembic_version")) == "9000"


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


def test_a_damaged_backup_is_refused_and_changes_nothing(file, command):
    whole, before = file.read_bytes(), contents()
    plain = gzip.decompress(whole)
    for damaged in (b"", b"questions\n", whole[:-9], flipped(whole), gzip.compress(b"text"), plain[:9000]):
        file.write_bytes(damaged)
        assert "is damaged, or is not a Buzzboard backup" in command("restore", file).stderr
    assert contents() == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("UPDATE alembic_version SET version_num = '9000'", "A newer release of Buzzboard wrote"),
        ("DELETE FROM games", "is damaged"),
    ],
    ids=["newer", "rows without parents"],
)
def test_a_backup_that_cannot_be_used_changes_nothing(change, message, file, command):
    file.write_bytes(gzip.decompress(file.read_bytes()))
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.execute(change)
    before = contents()
    assert message.lower() in command("restore", file).stderr.lower()
    assert contents() == before


def test_a_backup_overwrites_only_an_earlier_backup(file, command, tmp_path):
    assert command("backup", file).exit_code == 0
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert "left alone" in command("backup", notes).stderr
    assert notes.read_text() == "mine"
    assert "There is no folder" in command("backup", tmp_path / "absent/friday.backup").stderr


def test_a_restore_that_fails_midway_changes_nothing(file, command, monkeypatch):
    def fail_on_the_live_database(connection, *_):
        if connection.engine is db.engine:
            raise Refused("Broken off.")

    banks.add_bank("Since the backup", [QUESTION])
    before = contents()
    monkeypatch.setattr(transfer, "_set_last_id", fail_on_the_live_database)
    assert "Broken off" in command("restore", file).stderr
    assert contents() == before
