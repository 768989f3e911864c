"""The room's unfinished tables, and the counts that its health is judged by. No event's data is read."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, tuple_

from ginrummy.accounts.player import PlayerId, is_person_id
from ginrummy.ids import ID_PATTERN
from ginrummy.room.runtime.storage import Listing
from ginrummy.room.table.state import Table
from ginrummy.store.club.log import last_done, log_act
from ginrummy.store.club.members import matching_name
from ginrummy.store.club.organisers import organiser_ids
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.schema import deadlines, events, players, seats, tables
from ginrummy.store.tables.listings import count_unfinished, listings_by_id

PAGE_SIZE = 25
# Ten sweeps have missed a table that is this far past its deadline.
_OVERDUE_AFTER_MS = 60_000

_ITS_EVENTS = select(events.c.at).where(events.c.table_id == tables.c.id)
_ACTIVE_AT = _ITS_EVENTS.order_by(events.c.seq.desc()).limit(1).scalar_subquery()


class OpenTable(NamedTuple):
    listing: Listing
    active_at: int


class Counts(NamedTuple):
    organisers: int
    unfinished_tables: int
    overdue_tables: int
    last_backup_ms: int | None


def open_tables(connection: Connection, search: str, after: str | None) -> tuple[list[OpenTable], str | None]:
    """A page, those that have been still for longest first, and the cursor of the next."""
    query = select(tables.c.id, _ACTIVE_AT.label("at")).where(tables.c.status.in_(("waiting", "playing")))
    if search:
        seated = select(seats.c.seat).join(players, players.c.id == seats.c.player_id)
        query = query.where(seated.where(seats.c.table_id == tables.c.id, matching_name(search)).exists())
    if after:
        at_ms, table_id = read_cursor(after, rf"(\d{{1,18}})\.({ID_PATTERN})")
        query = query.where(tuple_(_ACTIVE_AT, tables.c.id) > (int(at_ms), table_id))
    query = query.order_by("at", tables.c.id)
    rows, following = read_page(connection, query, PAGE_SIZE, lambda last: f"{last.at}.{last.id}")
    listings = {each.id: each for each in listings_by_id(connection, [row.id for row in rows])}
    return [OpenTable(listings[row.id], row.at) for row in rows], following


def log_closing(connection: Connection, actor_id: PlayerId, table: Table, at_ms: int) -> None:
    """Once for each person seated, so that it is in the history of both."""
    for player_id in filter(is_person_id, filter(None, table.players)):
        log_act(connection, actor_id, "table-closed", at_ms, player_id, table=table.id)


def health_counts(connection: Connection, clock_ms: int) -> Counts:
    overdue = select(func.count()).where(deadlines.c.due < clock_ms - _OVERDUE_AFTER_MS)
    return Counts(
        len(organiser_ids(connection)),
        count_unfinished(connection),
        connection.execute(overdue).scalar_one(),
        last_done(connection, "backup"),
    )
