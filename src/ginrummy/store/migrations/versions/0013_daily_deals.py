"""Add the days of the daily deals, and their results."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "daily_days",
        sa.Column("date", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.BigInteger(), nullable=True),
        sa.Column("expert", sa.JSON(none_as_null=True), nullable=True),
        sa.PrimaryKeyConstraint("date", name=op.f("pk_daily_days")),
    )
    op.create_table(
        "daily_results",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("date", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.Column("standing", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("deals", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_daily_results_player_id")),
        sa.ForeignKeyConstraint(["date"], ["daily_days.date"], name=op.f("fk_daily_results_date")),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=op.f("fk_daily_results_table_id")),
        sa.PrimaryKeyConstraint("player_id", "date", name=op.f("pk_daily_results")),
    )
    op.create_index(
        op.f("ix_daily_results_date_standing_points"), "daily_results", ["date", "standing", "points"]
    )
