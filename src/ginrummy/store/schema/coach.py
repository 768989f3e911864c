"""Reviews of finished games. A row with no `review` yet is a place in the queue."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Table, Text

from ginrummy.store.schema.base import Document, metadata

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    # Which engine judged it. A review by another edition is done again when next asked for.
    Column("edition", Text, nullable=False),
    Column("requested_at", BigInteger, nullable=False),
    # Until this time some process is working on it. Null once it is finished or given up.
    Column("leased_until", BigInteger, index=True),
    Column("attempts", Integer, nullable=False),
    Column("percent", Integer, nullable=False),
    Column("review", Document),
    # The review's mistakes by kind, so that a profile need not read whole reviews.
    Column("kinds", Document),
)
