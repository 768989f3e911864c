"""One-time links, recovery codes, and which line of the club's list each imported member came from."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Table, Text

from ginrummy.store.schema.base import metadata

# A link's row is deleted when it is used.
links = Table(
    "links",
    metadata,
    # SHA-256, so that a copy of the database opens no link.
    Column("digest", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("created_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False, index=True),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("digest", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

imported_members = Table(
    "imported_members",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    # The `name_key` of the name in the spreadsheet. It stays when the member takes another name.
    Column("listed_key", Text, nullable=False, index=True),
    # How many rows above it had the same name.
    Column("namesakes", Integer, nullable=False),
)
