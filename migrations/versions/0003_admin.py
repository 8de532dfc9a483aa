"""Admin sessions, removed scores, and searches that ignore accents"""

import sqlalchemy as sa
from alembic import op

from app.store.database.search_text import fold

revision = "0003"
down_revision = "0002"

BATCH = 1000


def upgrade() -> None:
    op.create_table(
        "admin_sessions",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_admin_sessions")),
    )
    op.create_table(
        "removed_scores",
        sa.Column("result_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("result_id", name=op.f("pk_removed_scores")),
    )
    # Not a batch: rebuilding the table on SQLite would lose the order of its indexes.
    op.add_column("results", sa.Column("searchable", sa.String(), nullable=False, server_default=""))
    fill_searchable("results", source="name")
    fill_searchable("questions", source="searchable")


def fill_searchable(table: str, source: str) -> None:
    connection = op.get_bind()
    read = sa.text(f"SELECT id, {source}, searchable FROM {table} WHERE id > :last ORDER BY id LIMIT {BATCH}")
    write = sa.text(f"UPDATE {table} SET searchable = :folded WHERE id = :id")
    last = 0
    while rows := connection.execute(read, {"last": last}).all():
        changes = [{"id": id_, "folded": fold(text)} for id_, text, stored in rows if fold(text) != stored]
        if changes:
            connection.execute(write, changes)
        last = rows[-1].id
