"""Queries that need no log: the lobby's lists, and a table's seats, chat and rematch."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import msgspec
from sqlalchemy import (
    Column,
    Connection,
    Row,
    Select,
    Text,
    bindparam,
    cast,
    exists,
    func,
    insert,
    select,
    true,
)

from ginrummy.accounts.player import Player, PlayerId, bot_name
from ginrummy.room.runtime.storage import Listing, Offer, Progress
from ginrummy.room.table.chat import LINES_SHOWN
from ginrummy.room.table.message import ChatLineJson, RematchJson
from ginrummy.room.table.serialize import TableExtras
from ginrummy.room.table.setup import Setup
from ginrummy.rules.units import Seat
from ginrummy.store.accounts.players import IS_BOT_ACCOUNT, players_by_id, require_player
from ginrummy.store.db.chunks import in_chunks
from ginrummy.store.db.notify import notify
from ginrummy.store.schema import blocks, chat, events, players, seats, tables

Rows: TypeAlias = Sequence[Row[*tuple[Any, ...]]]

_SETUPS_KEPT = 4096
_AWAITED_BY_BITS: tuple[tuple[Seat, ...], ...] = ((), (0,), (1,), (0, 1))

_LISTINGS = select(
    tables.c.id, tables.c.status, cast(tables.c.setup, Text).label("setup"), tables.c.created_at
)
_UNFINISHED = _LISTINGS.join(seats).where(seats.c.finished_at.is_(None))
_HOST_IS_BOT = (
    select(IS_BOT_ACCOUNT).where(players.c.id == seats.c.player_id).scalar_subquery().label("is_bot")
)
_OFFERS = _UNFINISHED.add_columns(seats.c.player_id, _HOST_IS_BOT).where(tables.c.status == "waiting")
_ITS_EVENTS = select(events.c.awaited).where(events.c.table_id == tables.c.id)
_PROGRESS = _UNFINISHED.add_columns(
    _ITS_EVENTS.order_by(events.c.seq.desc()).limit(1).scalar_subquery().label("awaited"),
    _ITS_EVENTS.where(events.c.kind == "move").exists().label("has_moves"),
)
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
    select(tables.c.id, tables.c.status, seats.c.player_id)
    .join(seats)
    .where(tables.c.rematch_of == bindparam("id"), seats.c.seat == 0)
)


def seated_at(connection: Connection, table_ids: Collection[str]) -> dict[str, tuple[Player, Player | None]]:
    seated: dict[str, list[PlayerId]] = defaultdict(list)
    for chunk in in_chunks(table_ids):
        for table_id, player_id in connection.execute(_SEATS, {"ids": chunk}):
            seated[table_id].append(player_id)
    named = players_by_id(connection, {player_id for pair in seated.values() for player_id in pair})
    return {table_id: (named[ids[0]], named[ids[1]] if ids[1:] else None) for table_id, ids in seated.items()}


@lru_cache(maxsize=_SETUPS_KEPT)
def _setup_from(text: str) -> Setup:
    """The same tables are listed again and again, and checking their terms is most of the cost."""
    return Setup.from_json(msgspec.json.decode(text))


def _invited(connection: Connection, setups: Iterable[Setup]) -> dict[PlayerId, Player]:
    ids = {setup.reserved_for for setup in setups if setup.reserved_for and not bot_name(setup.reserved_for)}
    return players_by_id(connection, ids)


def _listings(connection: Connection, rows: Rows) -> list[Listing]:
    seated = seated_at(connection, [row.id for row in rows])
    setups = [_setup_from(row.setup) for row in rows]
    invited = _invited(connection, setups)
    return [
        Listing(
            row.id, row.status, setup, seated[row.id], row.created_at, invited.get(setup.reserved_for or "")
        )
        for row, setup in zip(rows, setups, strict=True)
    ]


def _newest_first(
    connection: Connection, query: Select[*tuple[Any, ...]], column: Column[str], values: Collection[str]
) -> Rows:
    """The tables for which the column has one of the values, each once."""
    rows = {
        row.id: row
        for chunk in in_chunks(values)
        for row in connection.execute(query.where(column.in_(chunk)))
    }
    return sorted(rows.values(), key=lambda row: (-row.created_at, row.id))


def _offer(row: Row[*tuple[Any, ...]]) -> Offer:
    return Offer(row.id, row.player_id, _setup_from(row.setup), row.created_at, row.is_bot)


def listings_by_id(connection: Connection, table_ids: Collection[str]) -> list[Listing]:
    return _listings(connection, _newest_first(connection, _LISTINGS, tables.c.id, table_ids))


def public_games(connection: Connection, limit: int) -> list[Listing]:
    query = _LISTINGS.where(tables.c.status == "playing", tables.c.listed == true())
    return _listings(
        connection, connection.execute(query.order_by(tables.c.created_at.desc()).limit(limit)).all()
    )


def open_offers(connection: Connection, host_ids: Collection[PlayerId], since_ms: int | None) -> list[Offer]:
    listed = _OFFERS.where(tables.c.listed == true())
    rows = {row.id: row for row in _newest_first(connection, listed, seats.c.player_id, host_ids)}
    if since_ms is not None:
        rows |= {row.id: row for row in connection.execute(listed.where(tables.c.created_at >= since_ms))}
    return sorted(map(_offer, rows.values()), key=lambda offer: (offer.created_at_ms, offer.id))


def waiting_tables_of(connection: Connection, host_ids: Collection[PlayerId]) -> list[Offer]:
    return [_offer(row) for row in _newest_first(connection, _OFFERS, seats.c.player_id, host_ids)]


def offers_to(connection: Connection, player_ids: Collection[PlayerId]) -> list[Listing]:
    return _listings(connection, _newest_first(connection, _LISTINGS, tables.c.reserved_for, player_ids))


def unfinished_tables_of(connection: Connection, player_ids: Collection[PlayerId]) -> list[Listing]:
    return _listings(connection, _newest_first(connection, _UNFINISHED, seats.c.player_id, player_ids))


def progress_of(connection: Connection, player_ids: Collection[PlayerId]) -> list[Progress]:
    rows = _newest_first(connection, _PROGRESS, seats.c.player_id, player_ids)
    return [
        Progress(listing, None if row.awaited is None else _AWAITED_BY_BITS[row.awaited], row.has_moves)
        for row, listing in zip(rows, _listings(connection, rows), strict=True)
    ]


def finished_among(connection: Connection, table_ids: Collection[str]) -> list[str]:
    query = select(tables.c.id).where(tables.c.finished_at.is_not(None))
    return [
        each
        for chunk in in_chunks(table_ids)
        for each in connection.scalars(query.where(tables.c.id.in_(chunk)))
    ]


def table_from(connection: Connection, origin: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.origin == origin))
    return table_id


def count_unfinished(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(tables.c.status.in_(("waiting", "playing")))) or 0


def extras(connection: Connection, table_id: str) -> TableExtras:
    (listing,) = listings_by_id(connection, [table_id])
    seated = listing.seats
    said = reversed(connection.execute(_CHAT, {"id": table_id}).all())
    lines = [ChatLineJson(row.id, row.seat, row.text, row.at) for row in said]
    offer = connection.execute(_REMATCH, {"id": table_id}).first()
    rematch = (
        None if offer is None else RematchJson(offer.id, int(offer.player_id != seated[0].id), offer.status)
    )
    return TableExtras(seated, lines, rematch, listing.invited)


def add_chat(connection: Connection, table_id: str, seat: Seat, text: str, at_ms: int) -> None:
    speaker = select(seats.c.player_id).where(seats.c.table_id == table_id, seats.c.seat == seat)
    require_player(connection, connection.execute(speaker).scalar_one())
    connection.execute(insert(chat), {"table_id": table_id, "seat": seat, "text": text, "at": at_ms})
    notify(connection, [table_id], extras=True)
