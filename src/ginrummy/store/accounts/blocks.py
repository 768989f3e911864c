"""Each player's block list. Seating, the lobby, search and chat enforce it."""

from sqlalchemy import Connection, delete, insert, select

from ginrummy.accounts.player import PlayerId, bot_name, is_person_id
from ginrummy.errors import ConflictError, IllegalError
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.accounts.friends import remove_friend
from ginrummy.store.accounts.players import PLAYER_COLUMNS, player_from, player_not_found, require_player
from ginrummy.store.db.notify import notify
from ginrummy.store.schema import blocks, players, seats
from ginrummy.store.tables.closing import close_offers_between

MAX_BLOCKS = 500
# A block refreshes the chat at this many finished tables. Older ones are unlikely to be on a screen.
_TABLES_REFRESHED = 20


def blocked_by(connection: Connection, player_id: PlayerId) -> list[Json]:
    query = select(*PLAYER_COLUMNS).join(blocks, blocks.c.blocked_id == players.c.id)
    rows = connection.execute(query.where(blocks.c.player_id == player_id).order_by(players.c.name))
    return [player_from(row).as_json() for row in rows]


def set_block(
    connection: Connection, player_id: PlayerId, other_id: PlayerId, blocked: bool, at_ms: int
) -> list[str]:
    """Returns the tables whose chat may now look different."""
    if other_id == player_id or bot_name(other_id):
        raise IllegalError("bad-block", Message("block.not-a-person"))
    other = select(players.c.id).where(players.c.id == other_id, players.c.deleted_at.is_(None))
    if not (is_person_id(other_id) and connection.scalar(other)):
        raise player_not_found(other_id)
    require_player(connection, player_id)
    mine = blocks.c.player_id == player_id
    connection.execute(delete(blocks).where(mine, blocks.c.blocked_id == other_id))
    if blocked:
        if len(connection.execute(select(blocks).where(mine)).all()) >= MAX_BLOCKS:
            raise ConflictError("too-many-blocks", Message("block.too-many", limit=MAX_BLOCKS))
        connection.execute(insert(blocks), {"player_id": player_id, "blocked_id": other_id})
        remove_friend(connection, player_id, other_id)
        close_offers_between(connection, player_id, other_id, at_ms)
    shared = _shared_tables(connection, player_id, other_id)
    notify(connection, shared, extras=True)
    return shared


def _shared_tables(connection: Connection, player_id: PlayerId, other_id: PlayerId) -> list[str]:
    mine = select(seats.c.table_id).where(seats.c.player_id == player_id)
    playing = mine.where(seats.c.finished_at.is_(None))
    recent = mine.where(seats.c.finished_at.is_not(None)).order_by(seats.c.finished_at.desc())
    theirs = select(seats.c.table_id).where(seats.c.player_id == other_id)
    return [
        table_id
        for some in (playing, recent.limit(_TABLES_REFRESHED))
        for table_id in connection.scalars(theirs.where(seats.c.table_id.in_(some)))
    ]
