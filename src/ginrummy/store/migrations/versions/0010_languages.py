"""Add the language that a player chose, and the one that they last read."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("players", sa.Column("language", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("last_language", sa.Text(), nullable=True))
