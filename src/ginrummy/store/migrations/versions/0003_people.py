"""Add emblems, former names, what a rated game was worth, the room's cookie, and the removal of guests."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# The one kind of entry that may be deleted: the opening or closing of a wallet whose player is gone.
_OF_A_REMOVED_PLAYER = """
    OLD.table_id IS NULL AND OLD.reason IN ('opening', 'closing') AND NOT EXISTS
        (SELECT 1 FROM players WHERE id IN (substr(OLD.source, 8), substr(OLD.destination, 8)))
"""
_MOVE_MONEY_BACK = """
    UPDATE accounts SET balance = balance + OLD.amount WHERE id = OLD.source;
    UPDATE accounts SET balance = balance - OLD.amount WHERE id = OLD.destination;
"""
_LEDGER_TRIGGERS = {
    "sqlite": [
        "DROP TRIGGER ledger_no_delete",
        f"""CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger BEGIN
            SELECT RAISE(ABORT, 'the ledger is append-only') WHERE NOT ({_OF_A_REMOVED_PLAYER});
            {_MOVE_MONEY_BACK} END""",
    ],
    "postgresql": [
        "DROP TRIGGER ledger_no_change ON ledger",
        """CREATE TRIGGER ledger_no_truncate BEFORE TRUNCATE ON ledger
           FOR EACH STATEMENT EXECUTE FUNCTION ledger_no_change()""",
        f"""CREATE FUNCTION ledger_guard() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF TG_OP = 'UPDATE' OR NOT ({_OF_A_REMOVED_PLAYER}) THEN
                RAISE check_violation USING MESSAGE = 'the ledger is append-only';
            END IF;
            {_MOVE_MONEY_BACK} RETURN OLD; END $$""",
        """CREATE TRIGGER ledger_no_change BEFORE UPDATE OR DELETE ON ledger
           FOR EACH ROW EXECUTE FUNCTION ledger_guard()""",
    ],
}


def upgrade() -> None:
    op.add_column("players", sa.Column("emblem", sa.Text(), nullable=True))
    op.add_column("room", sa.Column("cookie_id", sa.Text(), nullable=True))
    _add_former_names()
    op.add_column("ratings", sa.Column("opponent_id", sa.Text(), nullable=True))
    op.add_column("ratings", sa.Column("outcome", sa.Integer(), nullable=True))
    op.add_column("ratings", sa.Column("kind", sa.Text(), nullable=True))
    op.add_column("ratings", sa.Column("weight", sa.Double(), nullable=True))
    _let_guests_be_removed()


def _add_former_names() -> None:
    op.create_table(
        "former_names",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("name_look", sa.Text(), nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_former_names_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_former_names")),
    )
    for column in ("player_id", "name_key", "name_look"):
        op.create_index(op.f(f"ix_former_names_{column}"), "former_names", [column], unique=False)


def _let_guests_be_removed() -> None:
    op.add_column("players", sa.Column("idle_since", sa.BigInteger(), nullable=True))
    op.create_index(op.f("ix_players_idle_since"), "players", ["idle_since"], unique=False)
    # Visits were not recorded before, and 0 stands for a time that is not known.
    op.execute("UPDATE players SET idle_since = 0 WHERE registered_at IS NULL")
    for statement in _LEDGER_TRIGGERS[op.get_bind().dialect.name]:
        op.execute(statement)
