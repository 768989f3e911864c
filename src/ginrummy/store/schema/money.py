"""The books. Triggers keep `accounts` in step with `ledger`, and refuse any change to a written entry.

Only the opening and closing of a wallet can be deleted, once its player has been removed.
"""

from sqlalchemy import BigInteger, CheckConstraint, Column, Index, Integer, Table, Text

from ginrummy.store.schema.base import Serial, metadata

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("balance", BigInteger, nullable=False),
    CheckConstraint("balance >= 0 OR id = 'house'", name="no_overdraft"),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("source", Text, nullable=False),
    Column("destination", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Column("table_id", Text, index=True),
    Column("seq", Integer),
    Column("note", Text),
    CheckConstraint("amount > 0", name="positive"),
    Index(None, "source", "id"),
    Index(None, "destination", "id"),
)

# The last good download of the European Central Bank's rates, in one row.
exchange_rates = Table(
    "exchange_rates",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("fetched_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)
