"""Reading and writing the events of tables' logs."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, Self

import msgspec
from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from ginrummy.errors import LostRaceError
from ginrummy.room.table.events import Event, Moment
from ginrummy.room.table.steps import Step
from ginrummy.store.db.notify import notify
from ginrummy.store.schema import deadlines, events

_MAX_SEQ = 2**31 - 1
_SEAT_BITS: dict[tuple[int, ...], int] = {(): 0b00, (0,): 0b01, (1,): 0b10, (0, 1): 0b11}


class EventRow(NamedTuple):
    table_id: str
    seq: int
    kind: str
    seat: int
    at: int
    clock: int
    due: int | None
    data: str
    awaited: int

    @classmethod
    def of(cls, step: Step, due_ms: int | None) -> Self:
        seq, kind, seat, moment, data = step.event
        text, awaited = msgspec.json.encode(data).decode(), _SEAT_BITS[step.after.to_act()]
        return cls(step.after.id, seq, kind, seat, *moment, due_ms, text, awaited)


_INSERT = f"INSERT INTO events ({', '.join(EventRow._fields)}) VALUES "
_EVENTS_AFTER = (
    select(events.c.seq, events.c.kind, events.c.seat, events.c.at, events.c.clock, events.c.data)
    .where(events.c.table_id == bindparam("table_id"), events.c.seq > bindparam("seq"))
    .order_by(events.c.seq)
    .limit(bindparam("limit"))
)


def insert_events(connection: Connection, rows: Sequence[EventRow]) -> None:
    """One statement for all the rows, since each statement makes the thread queue for the GIL again."""
    if not rows:
        return
    one_row = f"({', '.join(['?' if connection.dialect.name == 'sqlite' else '%s'] * len(EventRow._fields))})"
    try:
        connection.exec_driver_sql(_INSERT + ", ".join([one_row] * len(rows)), tuple(chain(*rows)))
    except IntegrityError:
        raise LostRaceError.on_table() from None
    notify(connection, [row.table_id for row in rows])


def events_after(connection: Connection, table_id: str, seq: int = -1, limit: int = _MAX_SEQ) -> list[Event]:
    wanted = {"table_id": table_id, "seq": min(seq, _MAX_SEQ), "limit": limit}
    rows = connection.execute(_EVENTS_AFTER, wanted).all()
    return [
        Event(seq, kind, seat, Moment(at, clock), msgspec.json.decode(data))
        for seq, kind, seat, at, clock, data in rows
    ]


def due_tables(connection: Connection, clock_ms: int) -> list[str]:
    query = select(deadlines.c.table_id).where(deadlines.c.due <= clock_ms).order_by(deadlines.c.due)
    return list(connection.scalars(query))
