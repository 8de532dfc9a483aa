import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from app.store import banks, schema
from app.store.db import db, disconnect
from app.store.startup import open_store
from tests.hosting.filled import contents, fill

pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.filterwarnings("ignore:.*expression-based index")
def test_the_migrations_match_the_models():
    assert compare_metadata(MigrationContext.configure(db.session.connection()), db.metadata) == []


def test_an_upgrade_that_rebuilds_parent_tables_keeps_every_row(command, later_release):
    fill()
    before = contents()
    with later_release():
        assert command("summary", "export").stdout == "Cy 1000\n"
    assert schema.stored_revision() == "9000"
    assert contents() == before


def test_a_failed_upgrade_is_undone(command, later_release):
    fill()
    before = contents()
    with later_release("DELETE FROM no_such_table"):
        assert "no_such_table" in command("summary", "export").stderr
    assert schema.stored_revision() == schema.revisions()[-1]
    assert contents() == before
    with pytest.raises(DBAPIError, match="later"):
        db.session.execute(text("SELECT later FROM banks"))


def test_a_database_from_a_newer_release_is_refused(command, later_release):
    with later_release():
        command("summary", "export")
    result = command("summary", "export")
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: A newer release of Buzzboard wrote")


def test_the_copy_made_before_a_migration_takes_the_older_release_back(
    home, buzzboard, later_release, tmp_path
):
    copy = home / f"buzzboard-schema-{schema.revisions()[-1]}.db"
    with later_release("UPDATE banks SET name = 'Spoilt'"):
        buzzboard(home, "summary", "export")
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert buzzboard(tmp_path / "empty", "restore", copy).exit_code == 0
    with open_store({"HOME": tmp_path / "empty", "DATABASE_URL": ""}).app_context():
        assert [listed.bank.name for listed in banks.list_banks()] == ["Starter bank"]
        disconnect()
