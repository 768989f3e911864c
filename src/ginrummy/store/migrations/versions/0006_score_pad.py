"""Add score sheets for games with real cards."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "pads",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("keeper_id", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("heading", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("deals", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("name_key_0", sa.Text(), nullable=False),
        sa.Column("name_key_1", sa.Text(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("winner", sa.Integer(), nullable=True),
        sa.Column("points_0", sa.Integer(), nullable=False),
        sa.Column("points_1", sa.Integer(), nullable=False),
        sa.Column("currency", sa.Text(), nullable=True),
        sa.Column("owed", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["keeper_id"], ["players.id"], name=op.f("fk_pads_keeper_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pads")),
        sa.UniqueConstraint("keeper_id", "origin", name=op.f("uq_pads_keeper_id_origin")),
    )
    op.create_index(op.f("ix_pads_keeper_id_created_at"), "pads", ["keeper_id", "created_at"], unique=False)
    op.create_table(
        "pad_changes",
        sa.Column("pad_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["pad_id"], ["pads.id"], name=op.f("fk_pad_changes_pad_id")),
        sa.PrimaryKeyConstraint("pad_id", "key", name=op.f("pk_pad_changes")),
    )
