"""Score sheets for games with real cards."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, UniqueConstraint

from ginrummy.store.schema.base import Document, metadata

pads = Table(
    "pads",
    metadata,
    # Unguessable: whoever has it can watch.
    Column("id", Text, primary_key=True),
    Column("keeper_id", ForeignKey("players.id"), nullable=False),
    # What asked for the sheet. Asking again with the same origin gives the same sheet.
    Column("origin", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Goes up with every change.
    Column("seq", Integer, nullable=False),
    Column("heading", Document, nullable=False),
    Column("deals", Document, nullable=False),
    # The rest follow from those two. They let lists and running records skip the deals.
    Column("name_key_0", Text, nullable=False),
    Column("name_key_1", Text, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("winner", Integer),
    # The totals, or the deal points while the game goes on.
    Column("points_0", Integer, nullable=False),
    Column("points_1", Integer, nullable=False),
    Column("currency", Text),
    # What the winner is owed, in the currency's smallest coin.
    Column("owed", BigInteger, nullable=False),
    UniqueConstraint("keeper_id", "origin"),
    Index(None, "keeper_id", "created_at"),
)

# The key of every change that a sheet has taken, so that one which is sent again changes nothing.
pad_changes = Table(
    "pad_changes",
    metadata,
    Column("pad_id", ForeignKey("pads.id"), primary_key=True),
    Column("key", Text, primary_key=True),
)
