"""Open questions, the audience's typed answers, and which banks a quick game draws on"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("questions", sa.Column("kind", sa.String(), nullable=False, server_default="choice"))
    op.add_column("banks", sa.Column("quick", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("votes", sa.Column("said", sa.String(), nullable=False, server_default=""))
