"""Reviews of finished games. One that is still to be done is a row of `jobs`."""

from sqlalchemy import BigInteger, Column, Float, ForeignKey, Integer, Table, Text

from ginrummy.store.schema.base import Document, metadata

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    # Which engine judged it.
    Column("edition", Text, nullable=False),
    Column("requested_at", BigInteger, nullable=False),
    Column("review", Document),
    # The review's mistakes by kind and its accuracy, so that a profile need not read whole reviews.
    Column("kinds", Document),
    Column("accuracy", Float),
)
