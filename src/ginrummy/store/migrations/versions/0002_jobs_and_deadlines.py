"""Add jobs, which take over the queue of reviews; each table's deadline; and a table's origin."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_KEEP_DEADLINE = """
    DELETE FROM deadlines WHERE table_id = NEW.table_id AND NEW.due IS NULL;
    INSERT INTO deadlines (table_id, due) SELECT NEW.table_id, NEW.due WHERE NEW.due IS NOT NULL
        ON CONFLICT (table_id) DO UPDATE SET due = excluded.due;
"""
_DEADLINE_TRIGGER = {
    "sqlite": [f"CREATE TRIGGER events_keep_deadline AFTER INSERT ON events BEGIN {_KEEP_DEADLINE} END"],
    "postgresql": [
        f"""CREATE FUNCTION events_keep_deadline() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN {_KEEP_DEADLINE} RETURN NULL; END $$""",
        """CREATE TRIGGER events_keep_deadline AFTER INSERT ON events
           FOR EACH ROW EXECUTE FUNCTION events_keep_deadline()""",
    ],
}


def upgrade() -> None:
    op.add_column("tables", sa.Column("origin", sa.Text(), nullable=True))
    op.create_index(op.f("ix_tables_origin"), "tables", ["origin"], unique=True)
    _add_deadlines()
    _move_queued_reviews(_add_jobs())


def _add_deadlines() -> None:
    op.create_table(
        "deadlines",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("due", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=op.f("fk_deadlines_table_id")),
        sa.PrimaryKeyConstraint("table_id", name=op.f("pk_deadlines")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_deadlines_due"), "deadlines", ["due"], unique=False)
    op.execute(
        """INSERT INTO deadlines (table_id, due)
           SELECT events.table_id, events.due FROM tables JOIN events ON events.table_id = tables.id
           WHERE tables.status IN ('waiting', 'playing') AND events.due IS NOT NULL
           AND events.seq = (SELECT max(own.seq) FROM events AS own WHERE own.table_id = tables.id)"""
    )
    for statement in _DEADLINE_TRIGGER[op.get_bind().dialect.name]:
        op.execute(statement)


def _add_jobs() -> sa.Table:
    jobs = op.create_table(
        "jobs",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("owner", sa.Text(), nullable=True),
        sa.Column("requested_at", sa.BigInteger(), nullable=False),
        sa.Column("leased_until", sa.BigInteger(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("percent", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["owner"], ["players.id"], name=op.f("fk_jobs_owner")),
        sa.PrimaryKeyConstraint("kind", "key", name=op.f("pk_jobs")),
    )
    op.create_index(op.f("ix_jobs_owner"), "jobs", ["owner"], unique=False)
    op.create_index(op.f("ix_jobs_kind_leased_until"), "jobs", ["kind", "leased_until"], unique=False)
    return jobs


def _move_queued_reviews(jobs: sa.Table) -> None:
    unfinished = sa.text(
        """SELECT table_id, seat, player_id, requested_at, leased_until, attempts, percent
           FROM reviews JOIN seats USING (table_id, seat) WHERE review IS NULL"""
    )
    for row in op.get_bind().execute(unfinished).mappings().all():
        job = {"kind": "review", "key": f"{row['table_id']}:{row['seat']}", "owner": row["player_id"]}
        progress = {name: row[name] for name in ("requested_at", "leased_until", "attempts", "percent")}
        data = {"table": row["table_id"], "seat": row["seat"]}
        op.get_bind().execute(jobs.insert(), {**job, **progress, "data": data})
    op.execute("DELETE FROM reviews WHERE review IS NULL")
    op.drop_index(op.f("ix_reviews_leased_until"), "reviews")
    with op.batch_alter_table("reviews") as reviews:
        for column in ("leased_until", "attempts", "percent"):
            reviews.drop_column(column)
