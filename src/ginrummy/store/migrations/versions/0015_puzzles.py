"""Add attempts at puzzles, the puzzles' ratings, and the mistakes that come back as puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "puzzle_attempts",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("puzzle_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("theme", sa.Text(), nullable=False),
        sa.Column("played", sa.Text(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("change", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_puzzle_attempts_player_id")),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name=op.f("pk_puzzle_attempts")),
        sa.UniqueConstraint("player_id", "number", name=op.f("uq_puzzle_attempts_player_id_number")),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("puzzle_id", sa.Text(), nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("puzzle_id", name=op.f("pk_puzzle_ratings")),
    )
    op.create_table(
        "mistake_puzzles",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("deal", sa.Integer(), nullable=False),
        sa.Column("move", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.BigInteger()),
        sa.Column("puzzle", sa.JSON(none_as_null=True)),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_mistake_puzzles_player_id")),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=op.f("fk_mistake_puzzles_table_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mistake_puzzles")),
        sa.UniqueConstraint(
            "player_id",
            "table_id",
            "deal",
            "move",
            name=op.f("uq_mistake_puzzles_player_id_table_id_deal_move"),
        ),
    )
