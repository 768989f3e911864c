"""A player's finished games, newest first, from their summaries. No log is read."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, select, tuple_

from ginrummy.accounts.player import PlayerId
from ginrummy.ids import ID_PATTERN
from ginrummy.room.table.setup import Setup
from ginrummy.rules.units import Json
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.schema import ratings, seats, tables
from ginrummy.store.tables.listings import seated_at

PAGE_SIZE = 25
PUBLIC_GAMES_SHOWN = 10
_SEARCHED_FOR_PUBLIC_GAMES = 100

# The time and id of a page's last game.
_CURSOR = rf"(\d{{1,18}})_({ID_PATTERN})"

Rows = Sequence[Row[*tuple[Any, ...]]]


def _finished(player_id: PlayerId) -> Select[*tuple[Any, ...]]:
    """Leaves out tables that closed before their first deal."""
    summary = (tables.c[name] for name in ("id", "setup", "result", "ending", "deals"))
    return (
        select(seats.c.seat, seats.c.finished_at, *summary)
        .join_from(seats, tables)
        .where(seats.c.player_id == player_id, seats.c.finished_at.is_not(None), tables.c.deals > 0)
        .order_by(seats.c.finished_at.desc(), seats.c.table_id.desc())
    )


def games_of(connection: Connection, player_id: PlayerId, before: str | None = None) -> Json:
    query = _finished(player_id)
    if before:
        at_ms, table_id = read_cursor(before, _CURSOR)
        query = query.where(tuple_(seats.c.finished_at, seats.c.table_id) < (int(at_ms), table_id))
    rows, following = read_page(connection, query, PAGE_SIZE, lambda last: f"{last.finished_at}_{last.id}")
    return {"games": _shown(connection, player_id, rows), "next": following}


def public_games_of(connection: Connection, player_id: PlayerId) -> list[Json]:
    """Only the newest games are searched, so that a long run of private ones costs nothing more."""
    rows = connection.execute(_finished(player_id).limit(_SEARCHED_FOR_PUBLIC_GAMES))
    public = [row for row in rows if not row.setup["options"]["private"]]
    return _shown(connection, player_id, public[:PUBLIC_GAMES_SHOWN])


def _shown(connection: Connection, player_id: PlayerId, rows: Rows) -> list[Json]:
    table_ids = [row.id for row in rows]
    seated = seated_at(connection, table_ids)
    query = select(ratings).where(ratings.c.player_id == player_id, ratings.c.table_id.in_(table_ids))
    rated = {row.table_id: round(row.rating) for row in connection.execute(query)}
    return [
        {
            "id": row.id,
            "finished_at": row.finished_at,
            "terms": setup.terms.as_json(),
            "options": setup.options(),
            "seat": row.seat,
            "seats": [player and player.as_json() for player in seated[row.id]],
            "deals": row.deals,
            "result": row.result,
            "end": row.ending,
            "net": row.result["payout"][row.seat] - setup.terms.bring,
            "rating": rated.get(row.id),
        }
        for row, setup in ((row, Setup.from_json(row.setup)) for row in rows)
    ]
