"""What the processes that serve one room tell each other."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from ginrummy.store.schema.base import Document, metadata

# Exactly one row.
room = Table(
    "room",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", BigInteger),
    Column("downtime_ms", BigInteger, nullable=False),
    Column("revocations", BigInteger, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("present", Document, nullable=False),
)
