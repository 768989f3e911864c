"""Finding a player by name or id, for an operator's commands."""

from sqlalchemy import Connection, func, select

from ginrummy.accounts.names import account_key
from ginrummy.accounts.player import Player
from ginrummy.errors import ConflictError, NotFoundError, quote
from ginrummy.messages import Message
from ginrummy.store.accounts.names import name_changes
from ginrummy.store.accounts.players import PLAYER_COLUMNS, player_from, player_not_found
from ginrummy.store.schema import players

_MAX_LISTED = 10


def find_player(connection: Connection, name_or_id: str) -> Player:
    """By id, by registered name in any case or form, or by a guest's name if only one guest has it."""
    key = account_key(name_or_id)
    existing = select(*PLAYER_COLUMNS).where(players.c.deleted_at.is_(None)).limit(_MAX_LISTED)
    as_guest = players.c.registered_at.is_(None) & (
        (func.lower(players.c.name) == key) | (players.c.name == name_or_id.strip())
    )
    for condition in (players.c.id == key, players.c.name_key == key, as_guest):
        found = connection.execute(existing.where(condition)).all()
        if len(found) == 1:
            return player_from(found[0])
        if found:
            ids = [row.id for row in found]
            raise ConflictError(
                "several-players", Message("operator.several-guests", name=quote(name_or_id), ids=ids)
            )
    # A command never acts on a former name, since the operator may mean somebody else.
    if renamed := next(iter(name_changes(connection, key)), None):
        message = Message(
            "operator.player-renamed", name=quote(name_or_id), now=quote(renamed["name"]), id=renamed["id"]
        )
        raise NotFoundError("no-player", message)
    raise player_not_found(name_or_id)
