"""Add whom an offer is kept for, where a table was opened from, and whom each event leaves to act."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("events", sa.Column("awaited", sa.Integer(), nullable=True))
    for column in ("reserved_for", "opened_from"):
        op.add_column("tables", sa.Column(column, sa.Text(), nullable=True))
        op.create_index(op.f(f"ix_tables_{column}"), "tables", [column], unique=False)
    tables = sa.table("tables", sa.column("status"), sa.column("setup", sa.JSON()), sa.column("reserved_for"))
    invited = tables.c.setup["reserved_for"].as_string()
    op.execute(tables.update().where(tables.c.status == "waiting").values(reserved_for=invited))
