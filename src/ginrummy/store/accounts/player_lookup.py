"""Finding the player whom the operator means."""

from sqlalchemy import Connection, select

from ginrummy.accounts.names import name_key
from ginrummy.accounts.player import Player
from ginrummy.errors import ConflictError, NotFoundError, quote
from ginrummy.store.accounts.players import PLAYER_COLUMNS, player_from
from ginrummy.store.schema import players

_MOST_LISTED = 10


def find_player(connection: Connection, name_or_id: str) -> Player:
    """By id, by registered name in any case or form, or by a guest's name if only one guest has it."""
    key = name_key(name_or_id)
    living = select(*PLAYER_COLUMNS).where(players.c.deleted_at.is_(None)).limit(_MOST_LISTED)
    as_guest = players.c.registered_at.is_(None) & (players.c.name == key.capitalize())
    for condition in (players.c.id == key, players.c.name_key == key, as_guest):
        found = connection.execute(living.where(condition)).all()
        if len(found) == 1:
            return player_from(found[0])
        if found:
            ids = ", ".join(row.id for row in found)
            raise ConflictError(
                "several-players", f"Several guests are called {quote(name_or_id)}. Give an id: {ids}."
            )
    raise no_player(name_or_id)


def no_player(name_or_id: str) -> NotFoundError:
    return NotFoundError("no-player", f"No player has the name or id {quote(name_or_id)}.")
