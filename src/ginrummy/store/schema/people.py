"""Players, their tokens, former names, blocks, friends, presets and ratings."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, Integer, Table, Text, text

from ginrummy.store.schema.base import Document, Serial, metadata

COUNTS = ("games", "wins", "deals", "gins", "knocks", "undercuts", "rated_games")

_IS_BOT = text("bot_since IS NOT NULL")

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The form in which registered names are compared. Guests have none.
    Column("name_key", Text, unique=True),
    # The form in which look-alike letters are the same.
    Column("name_look", Text, index=True),
    # The form in which a chosen name is searched.
    Column("name_search", Text, index=True),
    Column("password_hash", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("registered_at", BigInteger),
    Column("organiser_since", BigInteger, index=True),
    # When it was declared a bot's, which is for good.
    Column("bot_since", BigInteger),
    Column("banned_at", BigInteger),
    Column("ban_reason", Text),
    # Null for a ban that lasts until it is lifted.
    Column("ban_ends_at", BigInteger, index=True),
    Column("deleted_at", BigInteger),
    Column("currency", Text),
    # Null until they choose one.
    Column("language", Text),
    # That of their last page, for notices. Null while it has always been English.
    Column("last_language", Text),
    # A `Challengers`. Null, until they choose, stands for anyone.
    Column("challenges_from", Text),
    # The kinds of push notice that they have turned off, or null for none.
    Column("notices_off", Document),
    # Null until they choose one.
    Column("emblem", Text),
    # A guest's last visit, to within a day. Null once they are found to have something to keep.
    Column("idle_since", BigInteger, index=True),
    Column("rating", Double),
    Column("deviation", Double),
    # Null for anyone who is not on the leaderboard.
    Column("standing", Double),
    *(Column(name, Integer, nullable=False, server_default="0") for name in COUNTS),
    Index(None, "standing", "id"),
    # Of bots only. With everyone in it, SQLite would read it all for the people's leaderboard.
    Index(None, "bot_since", sqlite_where=_IS_BOT, postgresql_where=_IS_BOT),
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

former_names = Table(
    "former_names",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, index=True),
    Column("name_look", Text, nullable=False, index=True),
    # When it was given up.
    Column("until", BigInteger, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("blocked_id", ForeignKey("players.id"), primary_key=True, index=True),
)

# Each player keeps their own list: the friend is neither asked nor told.
friends = Table(
    "friends",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("friend_id", ForeignKey("players.id"), primary_key=True, index=True),
)

presets = Table(
    "presets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    # Without a stake or buy-in.
    Column("terms", Document, nullable=False),
    Column("created_at", BigInteger, nullable=False),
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
    # The rest are null for a game that version 0.1.0 rated.
    Column("opponent_id", Text),
    # 1 for a win, 0 for a tie and -1 for a loss.
    Column("outcome", Integer),
    # A `GameKind`, and the share of a full game's change that this one made.
    Column("kind", Text),
    Column("weight", Double),
    Index(None, "player_id", "at"),
)
