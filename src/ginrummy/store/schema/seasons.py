"""What ties a club's tournaments together: seasons, and weekly series."""

from sqlalchemy import BigInteger, Column, ForeignKey, Table, Text

from ginrummy.store.schema.base import metadata

seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

season_tournaments = Table(
    "season_tournaments",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("season_id", ForeignKey("seasons.id"), nullable=False, index=True),
    # The start that it had when it was put in, or else when it was made. A season is in this order.
    Column("held_at", BigInteger, nullable=False),
)

weekly_series = Table(
    "weekly_series",
    metadata,
    Column("id", Text, primary_key=True),
    # Every night is on the weekday and at the time that `first_at` is in this zone.
    Column("time_zone", Text, nullable=False),
    Column("first_at", BigInteger, nullable=False),
    # The time of day at which the next night is to be made. Null once it has been stopped.
    Column("due_at", BigInteger, index=True),
)

weekly_nights = Table(
    "weekly_nights",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("series_id", ForeignKey("weekly_series.id"), nullable=False, index=True),
    # Its usual time in that week. A director may move the night's own start.
    Column("slot_at", BigInteger, nullable=False),
)
