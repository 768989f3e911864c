"""Daily deals. A result is a summary of its table's log, written in the transaction that ends the table."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema.base import Document, metadata

daily_days = Table(
    "daily_days",
    metadata,
    # As 2027-01-31.
    Column("date", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    # Null until the day begins.
    Column("ends_at", BigInteger),
    # What `expert` made of the deals. It is kept, so that a later bot does not change it.
    Column("expert", Document),
)

daily_results = Table(
    "daily_results",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("date", ForeignKey("daily_days.date"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("standing", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("deals", Document, nullable=False),
    Index(None, "date", "standing", "points"),
)
