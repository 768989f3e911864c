"""A table's steps, written with everything that they cause: summaries, money, counts, ratings and jobs."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, update
from sqlalchemy.exc import IntegrityError

from ginrummy.accounts.ratings import counts_for
from ginrummy.errors import LostRaceError
from ginrummy.notices.topics import table_page
from ginrummy.room.runtime.storage import LISTINGS
from ginrummy.room.table.notices import notices_of
from ginrummy.room.table.state import Table
from ginrummy.room.table.steps import Step
from ginrummy.room.table.transfers import transfers_of
from ginrummy.store.accounts.ratings import rate_game
from ginrummy.store.db.notify import notify
from ginrummy.store.money.ledger import post
from ginrummy.store.notices.queue import recheck_notices
from ginrummy.store.practice.daily_results import store_result
from ginrummy.store.runtime.jobs import enqueue
from ginrummy.store.schema import players, seats, tables
from ginrummy.store.tables.events import EventRow, insert_events


def changes_only_the_log(step: Step) -> bool:
    if step.event.kind in ("open", "sit") or step.after.result or transfers_of(step):
        return False
    return not (step.after.setup.by_days and notices_of(step))


def append_steps(connection: Connection, steps: Sequence[Step], due_ms: int | None) -> None:
    for step in steps:
        table, event = step.after, step.event
        if event.kind == "open":
            _open(connection, table, step.admission.address if step.admission else None)
        insert_events(connection, [EventRow.of(step, due_ms)])
        if event.kind in ("open", "sit"):
            seat = {"table_id": table.id, "seat": event.seat, "player_id": event.data["player"]}
            connection.execute(insert(seats), seat)
        if event.kind == "sit":
            _update(connection, table, status=table.status, listed=not table.setup.private, reserved_for=None)
        post(connection, transfers_of(step), event.moment.at_ms)
        if table.result:
            _finish(connection, table)
        _queue_notices(connection, step)
        if event.kind in ("open", "sit") or table.result:
            notify(connection, list(filter(None, (LISTINGS, table.setup.rematch_of))), extras=True)


def _queue_notices(connection: Connection, step: Step) -> None:
    """Whoever gets no new notice may have an old one to be withdrawn."""
    table, at_ms, notices = step.after, step.event.moment.at_ms, notices_of(step)
    for notice in notices:
        enqueue(connection, notice.as_job(), at_ms, notice.player)
    if step.before:
        others = {*table.players, table.setup.reserved_for} - {notice.player for notice in notices}
        recheck_notices(connection, table_page(table.id), at_ms, others)


def _open(connection: Connection, table: Table, opened_from: str | None) -> None:
    setup = table.setup
    if setup.rematch_of:
        # A rematch that has been played makes way for the next.
        finished = (tables.c.rematch_of == setup.rematch_of) & (tables.c.status == "finished")
        connection.execute(update(tables).where(finished), {"rematch_of": None})
    row = {
        "id": table.id,
        "status": table.status,
        "listed": not setup.private and not setup.reserved_for,
        "setup": setup.as_json(),
        "rematch_of": setup.rematch_of,
        "origin": setup.origin,
        "created_at": table.created_at_ms,
        "reserved_for": setup.reserved_for,
        "opened_from": opened_from,
    }
    try:
        connection.execute(insert(tables), row)
    except IntegrityError:
        raise LostRaceError.on_table() from None


def _update(connection: Connection, table: Table, **values: object) -> None:
    connection.execute(update(tables).where(tables.c.id == table.id), values)


def _finish(connection: Connection, table: Table) -> None:
    game, at_ms = table.game, table.last.at_ms
    ending = game.pad.end and game.pad.end.as_json()
    _update(
        connection,
        table,
        status="finished",
        finished_at=at_ms,
        result=table.result,
        ending=ending,
        deals=len(game.deals),
        reserved_for=None,
        opened_from=None,
    )
    connection.execute(update(seats).where(seats.c.table_id == table.id), {"finished_at": at_ms})
    for job in table.setup.on_finish:
        enqueue(connection, job, at_ms)
    if table.setup.daily:
        store_result(connection, table)
    if not game.deals:
        # A rematch that was never dealt is forgotten.
        _update(connection, table, rematch_of=None)
        return
    if game.pad.was_closed:
        return
    for seat, player_id in enumerate(table.players):
        counts = counts_for(game, seat) | {"rated_games": int(table.setup.rated)}
        added = {name: players.c[name] + count for name, count in counts.items()}
        connection.execute(update(players).where(players.c.id == player_id).values(added))
    if table.setup.rated:
        rate_game(connection, table)
