"""What the processes that serve one room tell each other."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema.base import Document, metadata

# Exactly one row.
room = Table(
    "room",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", BigInteger),
    Column("downtime_ms", BigInteger, nullable=False),
    # Counts calls of `announce_to_processes`, whether or not they revoked anything.
    Column("revocations", BigInteger, nullable=False),
    # Part of the cookie's name. It is chosen when the room is first served.
    Column("cookie_id", Text),
    # The private key that signs its push notices, made at the same time.
    Column("push_key", Text),
)

# A job's row goes in the transaction that stores its outcome.
jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("data", Document, nullable=False),
    # The player who asked for it, if one did.
    Column("owner", ForeignKey("players.id"), index=True),
    Column("requested_at", BigInteger, nullable=False),
    # Until this time some process is working on it. Null once it has been given up.
    Column("leased_until", BigInteger),
    Column("attempts", Integer, nullable=False),
    Column("percent", Integer, nullable=False),
    Index(None, "kind", "leased_until"),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("present", Document, nullable=False),
)
