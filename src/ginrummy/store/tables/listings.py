"""Queries that need no log: the lobby's lists, and a table's seats, chat and rematch."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, insert, select, true

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.room.runtime.storage import Listing
from ginrummy.room.table.chat import LINES_SHOWN
from ginrummy.room.table.message import ChatLineJson, RematchJson
from ginrummy.room.table.serialize import TableExtras
from ginrummy.room.table.setup import Setup
from ginrummy.room.table.state import Status
from ginrummy.rules.units import Seat
from ginrummy.store.accounts.players import in_chunks, players_by_id
from ginrummy.store.db.notify import notify
from ginrummy.store.schema import blocks, chat, seats, tables

_LISTINGS = select(tables.c.id, tables.c.status, tables.c.setup, tables.c.created_at)
_SEATS = (
    select(seats.c.table_id, seats.c.player_id)
    .where(seats.c.table_id.in_(bindparam("ids", expanding=True)))
    .order_by(seats.c.seat)
)
_speaker, _listener = seats.alias(), seats.alias()
_SPEAKER_IS_BLOCKED = exists().where(
    _speaker.c.table_id == chat.c.table_id,
    _speaker.c.seat == chat.c.seat,
    _listener.c.table_id == chat.c.table_id,
    blocks.c.player_id == _listener.c.player_id,
    blocks.c.blocked_id == _speaker.c.player_id,
)
_CHAT = (
    select(chat.c.id, chat.c.seat, chat.c.text, chat.c.at)
    .where(chat.c.table_id == bindparam("id"), ~_SPEAKER_IS_BLOCKED)
    .order_by(chat.c.id.desc())
    .limit(LINES_SHOWN)
)
_REMATCH = (
    select(tables.c.id, seats.c.player_id)
    .join(seats)
    .where(tables.c.rematch_of == bindparam("id"), seats.c.seat == 0)
)


def seated_at(connection: Connection, table_ids: Collection[str]) -> dict[str, tuple[Player, Player | None]]:
    seated: dict[str, list[PlayerId]] = defaultdict(list)
    for chunk in in_chunks(table_ids):
        for table_id, player_id in connection.execute(_SEATS, {"ids": chunk}):
            seated[table_id].append(player_id)
    players = players_by_id(connection, {player_id for pair in seated.values() for player_id in pair})
    return {
        table_id: (players[ids[0]], players[ids[1]] if ids[1:] else None) for table_id, ids in seated.items()
    }


def _listings(connection: Connection, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[Listing]:
    seated = seated_at(connection, [row.id for row in rows])
    return [
        Listing(row.id, row.status, Setup.from_json(row.setup), seated[row.id], row.created_at)
        for row in rows
    ]


def public_tables(connection: Connection, status: Status, limit: int) -> list[Listing]:
    query = _LISTINGS.where(tables.c.status == status, tables.c.listed == true())
    return _listings(
        connection, connection.execute(query.order_by(tables.c.created_at.desc()).limit(limit)).all()
    )


def unfinished_tables_of(connection: Connection, player_ids: Collection[PlayerId]) -> list[Listing]:
    query = _LISTINGS.join(seats).where(seats.c.finished_at.is_(None))
    rows = {
        row.id: row
        for chunk in in_chunks(player_ids)
        for row in connection.execute(query.where(seats.c.player_id.in_(chunk)))
    }
    return _listings(connection, sorted(rows.values(), key=lambda row: -row.created_at))


def table_from(connection: Connection, origin: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.origin == origin))
    return table_id


def count_unfinished(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(tables.c.status.in_(("waiting", "playing")))) or 0


def extras(connection: Connection, table_id: str) -> TableExtras:
    seated = seated_at(connection, [table_id])[table_id]
    said = reversed(connection.execute(_CHAT, {"id": table_id}).all())
    lines = [ChatLineJson(row.id, row.seat, row.text, row.at) for row in said]
    offer = connection.execute(_REMATCH, {"id": table_id}).first()
    rematch = None if offer is None else RematchJson(offer.id, int(offer.player_id != seated[0].id))
    return TableExtras(seated, lines, rematch)


def add_chat(connection: Connection, table_id: str, seat: Seat, text: str, at_ms: int) -> None:
    connection.execute(insert(chat), {"table_id": table_id, "seat": seat, "text": text, "at": at_ms})
    notify(connection, [table_id], extras=True)
