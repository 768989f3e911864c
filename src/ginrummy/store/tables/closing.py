"""Ending tables inside the transaction that gives cause to: such as a ban, a block or another seat.

This works from any process. A running room finds out in `Sweeper.notice_closed`.
"""

from contextlib import suppress

from sqlalchemy import Connection, select

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import LostRaceError
from ginrummy.room.table import steps
from ginrummy.room.table.events import Moment
from ginrummy.room.table.state import Table
from ginrummy.rules.units import Json
from ginrummy.store.schema import room
from ginrummy.store.tables.append import append_steps
from ginrummy.store.tables.events import events_after
from ginrummy.store.tables.listings import offers_to, unfinished_tables_of, waiting_tables_of


def close_tables_of(connection: Connection, player_id: PlayerId, at_ms: int) -> None:
    """Resign the player's games, which costs nothing before the first deal, and decline offers to them."""
    for listing in unfinished_tables_of(connection, [player_id]):
        leave_table(connection, listing.id, player_id, at_ms, {})
    close_offers_of(connection, player_id, at_ms)


def close_offers_of(connection: Connection, player_id: PlayerId, at_ms: int) -> None:
    """Withdraw the player's waiting tables, and decline offers to them."""
    for waiting in waiting_tables_of(connection, [player_id]):
        leave_table(connection, waiting.id, player_id, at_ms, {})
    for offer in offers_to(connection, [player_id]):
        leave_table(connection, offer.id, offer.seats[0].id, at_ms, {"closed": "declined"})


def close_offers_between(
    connection: Connection, blocker_id: PlayerId, blocked_id: PlayerId, at_ms: int
) -> None:
    """To the blocked player it looks like any other withdrawal or refusal."""
    for offer in offers_to(connection, [blocker_id, blocked_id]):
        host_id = offer.seats[0].id
        if host_id in (blocker_id, blocked_id):
            closed = "withdrawn" if host_id == blocker_id else "declined"
            leave_table(connection, offer.id, host_id, at_ms, {"closed": closed})


def leave_table(connection: Connection, table_id: str, player_id: PlayerId, at_ms: int, cause: Json) -> None:
    """Call this in an exclusive transaction."""
    now = Moment(at_ms, at_ms - connection.execute(select(room.c.downtime_ms)).scalar_one())
    table = Table.replayed(table_id, events_after(connection, table_id))
    while table.status != "finished":
        step = steps.end(table, table.require_seat(player_id), "resign", now, cause)
        # On PostgreSQL a plain move takes no lock, so one may get into the log first.
        with suppress(LostRaceError), connection.begin_nested():
            append_steps(connection, [step], None)
            return
        for event in events_after(connection, table_id, table.seq):
            table = table.after(event)
