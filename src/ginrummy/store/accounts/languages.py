"""A player's language: the one that they chose, and the one that they last read."""

from sqlalchemy import Connection, func, update

from ginrummy.accounts.player import PlayerId
from ginrummy.store.schema import players

# Stored for someone who chose to follow their browser, so that an older choice in a cookie is not taken up.
AUTOMATIC = "auto"

_LIVING = update(players).where(players.c.deleted_at.is_(None))


def choose_language(connection: Connection, player_id: PlayerId, tag: str | None) -> None:
    connection.execute(_LIVING.where(players.c.id == player_id).values(language=tag or AUTOMATIC))


def note_language(connection: Connection, player_id: PlayerId, reading: str, chosen: str | None) -> None:
    """`chosen` counts only if the player has never made a choice."""
    values = {"last_language": reading, "language": func.coalesce(players.c.language, chosen)}
    connection.execute(_LIVING.where(players.c.id == player_id).values(values))
