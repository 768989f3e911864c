"""What organisers set and read: the club's settings and presets, players' reports, and the log."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text

from ginrummy.store.schema.base import Document, Serial, metadata

# Exactly one row. A null stands for the room's own name, colour or welcome.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("colour", Text),
    Column("welcome", Text),
    Column("members_only", Boolean, nullable=False),
    Column("notice", Text),
    Column("notice_posted_at", BigInteger),
    Column("notice_ends_at", BigInteger),
)

club_presets = Table(
    "club_presets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # Without a stake or buy-in.
    Column("terms", Document, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("reporter_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("subject_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("reason", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("table_id", Text),
    # A copy of the table's latest lines, as they were when it was reported.
    Column("chat", Document, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("closed_at", BigInteger, index=True),
)

club_log = Table(
    "club_log",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", BigInteger, nullable=False),
    # Null for a command, and for what the room does by itself.
    Column("actor_id", ForeignKey("players.id"), index=True),
    # The player whom it was done to. Names are looked up on reading, so a deleted one is not kept here.
    Column("subject_id", ForeignKey("players.id"), index=True),
    # The message `log.ACT`, and its values.
    Column("act", Text, nullable=False),
    Column("details", Document, nullable=False),
)
