"""Tables. `events` is the truth; `tables` and `seats` are summaries, written in the same transaction."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema.base import Document, Serial, metadata

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("setup", Document, nullable=False),
    # Unique, so that two players asking at once get one rematch.
    Column("rematch_of", Text, unique=True),
    # Unique, so that whatever arranges a game gets one table however often it asks.
    Column("origin", Text, unique=True, index=True),
    Column("created_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger),
    Column("result", Document),
    Column("ending", Document),
    # Set at the finish. A table left before its first deal has 0.
    Column("deals", Integer),
    # Whom the second seat is kept for, while it is empty.
    Column("reserved_for", Text, index=True),
    # A key for the address that opened it, until the finish.
    Column("opened_from", Text, index=True),
    Index(None, "status", "listed", "created_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    # A player's id, or `bot:NAME`.
    Column("player_id", Text, nullable=False),
    Column("finished_at", BigInteger),
    Index(None, "player_id", "finished_at", "table_id"),
)

events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("clock", BigInteger, nullable=False),
    # The room time at which the room must act, if this is still the table's last event.
    Column("due", BigInteger),
    Column("data", Text, nullable=False),
    # A bit for each seat that is to act next. Version 0.1.0 left it null.
    Column("awaited", Integer),
    sqlite_with_rowid=False,
)

# The `due` of each unfinished table's last event, so that idle tables cost the sweep nothing.
# A trigger on `events` keeps it, which leaves a plain move as one statement.
deadlines = Table(
    "deadlines",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("due", BigInteger, nullable=False, index=True),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)
