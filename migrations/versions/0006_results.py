"""A finished game's audience, its hosts, and whose each result is"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

BATCH = 200


def upgrade() -> None:
    op.add_column("games", sa.Column("audience", sa.String(), nullable=True))
    op.create_table(
        "game_hosts",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("browser", sa.String(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_game_hosts_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "browser", name=op.f("pk_game_hosts")),
    )
    op.create_index("ix_game_hosts_latest", "game_hosts", ["browser", "finished_at", "game_id"])
    op.create_table(
        "result_owners",
        sa.Column("result_id", sa.Integer(), nullable=False),
        sa.Column("browser", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["result_id"], ["results.id"], name=op.f("fk_result_owners_result_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("result_id", "browser", name=op.f("pk_result_owners")),
    )
    op.create_index(op.f("ix_result_owners_browser"), "result_owners", ["browser"])
    fill_from_finished_games()


def fill_from_finished_games() -> None:
    connection = op.get_bind()
    read = sa.text(
        "SELECT id, final_state, finished_at FROM games"
        f" WHERE id > :last AND final_state IS NOT NULL ORDER BY id LIMIT {BATCH}"
    )
    add_host = sa.text("INSERT INTO game_hosts VALUES (:game, :browser, :finished_at)")
    add_owner = sa.text(
        "INSERT INTO result_owners SELECT id, :browser FROM results WHERE game_id = :game AND seat = :seat"
    )
    last = ""
    while rows := connection.execute(read, {"last": last}).all():
        hosts, owners = [], []
        for game, text, finished_at in rows:
            state = json.loads(text)
            for browser in {state["host"], state.get("console", "")} - {""}:
                hosts.append({"game": game, "browser": browser, "finished_at": finished_at})
            for player in state.get("players", ()):
                members = (member[0] for member in player.get("members", ()))
                for browser in {player.get("browser", ""), *members} - {""}:
                    owners.append({"game": game, "seat": player["seat"], "browser": browser})
        for statement, values in ((add_host, hosts), (add_owner, owners)):
            if values:
                connection.execute(statement, values)
        last = rows[-1].id
