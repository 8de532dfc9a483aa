import shutil
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from app.cli import main
from app.settings import DEFAULTS
from app.store.database import schema

LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{last}"


def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "never"
    for parent in ("banks", "games", "rooms", "uploads"):
        keep_ids = {{"sqlite_autoincrement": parent == "banks"}}
        with op.batch_alter_table(parent, recreate=recreate, table_kwargs=keep_ids) as table:
            table.add_column(sa.Column("later", sa.Integer()))
    op.execute("{statement}")
"""


@pytest.fixture
def home(new_home, tmp_path):
    """A data folder for a real server, which starts sooner than on an empty one."""
    return shutil.copytree(new_home, tmp_path / "server-home")


@pytest.fixture
def buzzboard():
    """Runs a command in this process, with these BUZZBOARD_* settings and no others."""

    def run(home, *arguments, **settings):
        env = {f"BUZZBOARD_{name}": str((settings | {"HOME": home}).get(name, "")) for name in DEFAULTS}
        return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)

    return run


@pytest.fixture
def command(app, buzzboard):
    """Runs a command on the `app` fixture's database."""
    return lambda *arguments: buzzboard(
        app.config["HOME"], *arguments, DATABASE_URL=app.config["DATABASE_URL"]
    )


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """Within it there is one more migration, which rebuilds every parent table and runs `statement`."""

    @contextmanager
    def installed(statement="SELECT 1"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        migration = LATER_MIGRATION.format(last=schema.revisions()[-1], statement=statement)
        (folder / "versions/9000_later.py").write_text(migration)
        with monkeypatch.context() as patch:
            patch.setattr(schema, "MIGRATIONS", folder)
            yield

    return installed
