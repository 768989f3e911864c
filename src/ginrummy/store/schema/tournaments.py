"""Tournaments. Each `state` is JSON, as in `tournaments/state.py`, and the other columns follow from it."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, UniqueConstraint

from ginrummy.store.schema.base import metadata

tournaments = Table(
    "tournaments",
    metadata,
    # Unguessable: whoever has it can watch and enter.
    Column("id", Text, primary_key=True),
    Column("director_id", ForeignKey("players.id"), nullable=False),
    # What asked for it. Asking again with the same origin gives the same tournament.
    Column("origin", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Goes up with every change. A change names the one that it was made on.
    Column("seq", Integer, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("listed", Boolean, nullable=False),
    Column("fee", BigInteger, nullable=False),
    Column("entrant_count", Integer, nullable=False),
    # When the room must next act: a time of day while it is open, and a room time.
    Column("starts_at", BigInteger, index=True),
    Column("due", BigInteger, index=True),
    # Without its entrants and games, so that one result writes little however large the field.
    Column("state", Text, nullable=False),
    UniqueConstraint("director_id", "origin"),
    Index(None, "listed", "created_at"),
)

tournament_entrants = Table(
    "tournament_entrants",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Null for a walk-in.
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("withdrawn", Boolean, nullable=False),
    Column("state", Text, nullable=False),
)

tournament_games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # The tournament's, when this last changed. Another process reads only what is newer than its copy.
    Column("seq", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index(None, "tournament_id", "seq"),
)
