"""Add one-time links, recovery codes, and the members who came from a spreadsheet."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _of_a_player(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f(f"fk_{table}_player_id"))


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        _of_a_player("links"),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_links")),
    )
    for column in ("player_id", "expires_at"):
        op.create_index(op.f(f"ix_links_{column}"), "links", [column], unique=False)
    op.create_table(
        "recovery_codes",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        _of_a_player("recovery_codes"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_recovery_codes")),
    )
    op.create_table(
        "imported_members",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("listed_key", sa.Text(), nullable=False),
        sa.Column("namesakes", sa.Integer(), nullable=False),
        _of_a_player("imported_members"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_imported_members")),
    )
    op.create_index(op.f("ix_imported_members_listed_key"), "imported_members", ["listed_key"], unique=False)
