"""Add seasons and weekly series of tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _create_membership(table: str, group_column: str, groups: str, time_column: str) -> None:
    op.create_table(
        table,
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column(group_column, sa.Text(), nullable=False),
        sa.Column(time_column, sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f(f"fk_{table}_tournament_id")
        ),
        sa.ForeignKeyConstraint([group_column], [f"{groups}.id"], name=op.f(f"fk_{table}_{group_column}")),
        sa.PrimaryKeyConstraint("tournament_id", name=op.f(f"pk_{table}")),
    )
    op.create_index(op.f(f"ix_{table}_{group_column}"), table, [group_column], unique=False)


def upgrade() -> None:
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_seasons")),
    )
    op.create_table(
        "weekly_series",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("first_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_weekly_series")),
    )
    op.create_index(op.f("ix_weekly_series_due_at"), "weekly_series", ["due_at"], unique=False)
    _create_membership("season_tournaments", "season_id", "seasons", "held_at")
    _create_membership("weekly_nights", "series_id", "weekly_series", "slot_at")
