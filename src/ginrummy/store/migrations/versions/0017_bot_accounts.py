"""Note when an account was declared a bot's."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("players", sa.Column("bot_since", sa.BigInteger(), nullable=True))
    is_bot = sa.text("bot_since IS NOT NULL")
    op.create_index(
        op.f("ix_players_bot_since"), "players", ["bot_since"], sqlite_where=is_bot, postgresql_where=is_bot
    )
