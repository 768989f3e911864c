"""Add friends, who may challenge a player, and the form in which names are searched."""

import sqlalchemy as sa
from alembic import op

from ginrummy.accounts.name_search import search_key

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "friends",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("friend_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_friends_player_id")),
        sa.ForeignKeyConstraint(["friend_id"], ["players.id"], name=op.f("fk_friends_friend_id")),
        sa.PrimaryKeyConstraint("player_id", "friend_id", name=op.f("pk_friends")),
    )
    op.create_index(op.f("ix_friends_friend_id"), "friends", ["friend_id"], unique=False)
    op.add_column("players", sa.Column("challenges_from", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("name_search", sa.Text(), nullable=True))
    op.create_index(op.f("ix_players_name_search"), "players", ["name_search"], unique=False)
    connection = op.get_bind()
    named = connection.execute(sa.text("SELECT id, name FROM players WHERE name_key IS NOT NULL"))
    if keys := [{"id": row.id, "key": search_key(row.name)} for row in named]:
        connection.execute(sa.text("UPDATE players SET name_search = :key WHERE id = :id"), keys)
