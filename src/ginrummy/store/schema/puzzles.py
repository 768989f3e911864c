"""What players have made of the puzzles. The shipped puzzles themselves are in a file."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Table, Text, UniqueConstraint

from ginrummy.store.schema.base import Document, metadata

# Only first attempts are kept. A player's last one holds their rating.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    # Counts the player's attempts from 1.
    Column("number", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("theme", Text, nullable=False),
    Column("played", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
    # After the attempt, and how far it moved the rating as shown.
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("change", Integer, nullable=False),
    UniqueConstraint("player_id", "number"),
)

# A puzzle that nobody here has tried has no row.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("puzzle_id", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
)

mistake_puzzles = Table(
    "mistake_puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("deal", Integer, nullable=False),
    Column("move", Integer, nullable=False),
    # Null once it is done with. The row stays, so that another review does not bring it back.
    Column("due_at", BigInteger),
    # The position and its answer, from when it first came due.
    Column("puzzle", Document),
    UniqueConstraint("player_id", "table_id", "deal", "move"),
)
