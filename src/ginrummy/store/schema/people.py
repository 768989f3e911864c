"""Players, their tokens, their blocks and their ratings."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema.base import metadata

COUNTS = ("games", "wins", "deals", "gins", "knocks", "undercuts", "rated_games")

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The form in which registered names are compared. Guests have none.
    Column("name_key", Text, unique=True),
    # The form in which look-alike letters are the same.
    Column("name_look", Text, index=True),
    Column("password_hash", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("registered_at", BigInteger),
    Column("banned_at", BigInteger),
    Column("deleted_at", BigInteger),
    Column("currency", Text),
    Column("rating", Double),
    Column("deviation", Double),
    # Null for anyone who is not on the leaderboard.
    Column("standing", Double),
    *(Column(name, Integer, nullable=False, server_default="0") for name in COUNTS),
    Index(None, "standing", "id"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    # SHA-256, so that a copy of the database signs nobody in.
    Column("digest", Text, nullable=False, unique=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    # An API token's name. A sign-in has none.
    Column("label", Text),
    Column("created_at", BigInteger, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("blocked_id", ForeignKey("players.id"), primary_key=True, index=True),
)

# A player's rating after each rated game. The key is what lets a game count only once.
ratings = Table(
    "ratings",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Index(None, "player_id", "at"),
)
