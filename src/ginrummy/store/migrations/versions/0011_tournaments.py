"""Add tournaments, their entrants and their games."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def _belongs_to_a_tournament(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["tournament_id"], ["tournaments.id"], name=op.f(f"fk_{table}_tournament_id")
    )


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("director_id", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("fee", sa.BigInteger(), nullable=False),
        sa.Column("entrant_count", sa.Integer(), nullable=False),
        sa.Column("starts_at", sa.BigInteger(), nullable=True),
        sa.Column("due", sa.BigInteger(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["director_id"], ["players.id"], name=op.f("fk_tournaments_director_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournaments")),
        sa.UniqueConstraint("director_id", "origin", name=op.f("uq_tournaments_director_id_origin")),
    )
    op.create_table(
        "tournament_entrants",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.Text(), nullable=True),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        _belongs_to_a_tournament("tournament_entrants"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_tournament_entrants_player_id")),
        sa.PrimaryKeyConstraint("tournament_id", "number", name=op.f("pk_tournament_entrants")),
    )
    op.create_table(
        "tournament_games",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        _belongs_to_a_tournament("tournament_games"),
        sa.PrimaryKeyConstraint("tournament_id", "round", "number", name=op.f("pk_tournament_games")),
    )
    for table, *columns in (
        ("tournaments", "status"),
        ("tournaments", "starts_at"),
        ("tournaments", "due"),
        ("tournaments", "listed", "created_at"),
        ("tournament_entrants", "player_id"),
        ("tournament_games", "tournament_id", "seq"),
    ):
        op.create_index(op.f("_".join(("ix", table, *columns))), table, columns, unique=False)
