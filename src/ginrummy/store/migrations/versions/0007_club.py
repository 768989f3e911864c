"""Add organisers and their log, the club's settings and presets, reports, and a ban's reason and end."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("players", sa.Column("organiser_since", sa.BigInteger(), nullable=True))
    op.add_column("players", sa.Column("ban_reason", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("ban_ends_at", sa.BigInteger(), nullable=True))
    _add_indexes("players", "organiser_since", "ban_ends_at")
    _add_club()
    _add_reports()
    _add_log()


def _add_indexes(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column], unique=False)


def _add_club() -> None:
    club = op.create_table(
        "club",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("colour", sa.Text(), nullable=True),
        sa.Column("welcome", sa.Text(), nullable=True),
        sa.Column("members_only", sa.Boolean(), nullable=False),
        sa.Column("notice", sa.Text(), nullable=True),
        sa.Column("notice_posted_at", sa.BigInteger(), nullable=True),
        sa.Column("notice_ends_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_club")),
    )
    op.bulk_insert(club, [{"id": 1, "members_only": False}])
    op.create_table(
        "club_presets",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("terms", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_club_presets")),
    )


def _add_reports() -> None:
    op.create_table(
        "reports",
        sa.Column("id", _SERIAL, nullable=False),
        sa.Column("reporter_id", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=True),
        sa.Column("chat", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["reporter_id"], ["players.id"], name=op.f("fk_reports_reporter_id")),
        sa.ForeignKeyConstraint(["subject_id"], ["players.id"], name=op.f("fk_reports_subject_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_reports")),
    )
    _add_indexes("reports", "reporter_id", "subject_id", "closed_at")


def _add_log() -> None:
    op.create_table(
        "club_log",
        sa.Column("id", _SERIAL, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=True),
        sa.Column("subject_id", sa.Text(), nullable=True),
        sa.Column("act", sa.Text(), nullable=False),
        sa.Column("details", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["actor_id"], ["players.id"], name=op.f("fk_club_log_actor_id")),
        sa.ForeignKeyConstraint(["subject_id"], ["players.id"], name=op.f("fk_club_log_subject_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_club_log")),
    )
    _add_indexes("club_log", "actor_id", "subject_id")
