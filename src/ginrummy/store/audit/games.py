"""One table's audit: its log replayed, and compared with its summary and its ledger entries.

A difference never names a card, since the table may still be in play.
"""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from sqlalchemy import Connection, select

from ginrummy.money.ledger import Transfer, seat_account
from ginrummy.room.table.events import Event
from ginrummy.room.table.state import Table
from ginrummy.room.table.steps import Step
from ginrummy.room.table.transfers import transfers_of
from ginrummy.rules.units import SEATS
from ginrummy.store.money.ledger import balance_of
from ginrummy.store.practice.daily_results import result_row
from ginrummy.store.schema import daily_days, daily_results, deadlines, events, ledger, players, seats, tables
from ginrummy.store.tables.events import events_after

_IDS_AT_ONCE = 1000
# A damaged row can hold anything, so reading it can fail in any of these ways.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


def table_ids(connection: Connection) -> Iterator[str]:
    query = select(tables.c.id).order_by(tables.c.id).limit(_IDS_AT_ONCE)
    batch = connection.scalars(query).all()
    while batch:
        yield from batch
        batch = connection.scalars(query.where(tables.c.id > batch[-1])).all()


def table_differences(connection: Connection, table_id: str) -> Iterator[str]:
    try:
        log = events_after(connection, table_id)
    except DAMAGE:
        yield "an event in its log cannot be read"
        return
    if not log or log[0].seq != 0 or any(after.seq != before.seq + 1 for before, after in pairwise(log)):
        yield f"event {min(set(range(len(log) + 1)) - {event.seq for event in log})} is missing from its log"
        return
    table, due = None, []
    for event in log:
        try:
            step = _step(table_id, table, event)
            yield from _step_differences(step)
            due += transfers_of(step)
        except DAMAGE:
            yield f"event {event.seq} cannot be replayed"
            return
        table = step.after
    assert table is not None
    yield from _summary_differences(connection, table, log[0])
    yield from _daily_differences(connection, table)
    yield from _entry_differences(connection, table_id, due)
    yield from _stranded_money(connection, table)


def _step(table_id: str, before: Table | None, event: Event) -> Step:
    if before is None and event.kind != "open":
        raise ValueError
    return Step(before, event, before.after(event) if before else Table.opened(table_id, event))


def _step_differences(step: Step) -> Iterator[str]:
    table, event = step.after, step.event
    if "deck" in event.data:
        proof = table.dealt[-1].proof
        if event.data["deck"] != " ".join(map(str, proof.deck())):
            yield f"the deck of deal {len(table.dealt)} does not follow from its proof"
        if len(table.dealt) == 1 and table.cut != proof.cut():
            yield "the cut does not follow from the first deal's proof"
    result = table.game.result and table.game.result.as_json()
    if table.result != result:
        yield _mismatch(f"the result in event {event.seq}", table.result, result)


def _mismatch(what: str, stored: object, replayed: object) -> str:
    return f"{what} is {json.dumps(stored, default=str)}, but the replay gives {json.dumps(replayed)}"


def _summary_differences(connection: Connection, table: Table, opening: Event) -> Iterator[str]:
    game = table.game
    replayed = {
        "status": table.status,
        # As it was written: a later version may spell the same setup with more keys.
        "setup": {key: value for key, value in opening.data.items() if key not in ("player", "secret")},
        "result": game.result and game.result.as_json(),
        "ending": game.pad.end and game.pad.end.as_json(),
        "deals": len(game.deals) if game.result else None,
    }
    try:
        row = connection.execute(select(tables).where(tables.c.id == table.id)).mappings().one()
    except DAMAGE:
        yield "its summary cannot be read"
        return
    for name, value in replayed.items():
        if row[name] != value:
            yield _mismatch(f"its stored {name}", row[name], value)
    query = select(seats.c.player_id).where(seats.c.table_id == table.id).order_by(seats.c.seat)
    stored, seated = list(connection.scalars(query)), [player for player in table.players if player]
    if stored != seated:
        yield _mismatch("its stored seating", stored, seated)


def _daily_differences(connection: Connection, table: Table) -> Iterator[str]:
    """These quote nothing, since the day's deals may still be secret."""
    if table.setup.daily is None:
        return
    its_day, player_id = table.setup.daily.date, table.players[0]
    if connection.scalar(select(daily_days.c.secret).filter_by(date=its_day)) != table.day_secret:
        yield "it was not dealt from its day's secret"
    is_deleted = connection.scalar(select(players.c.deleted_at).filter_by(id=player_id))
    try:
        row = connection.execute(select(daily_results).filter_by(player_id=player_id, date=its_day)).first()
    except DAMAGE:
        yield "its daily result cannot be read"
        return
    if (row and row._asdict()) != (result_row(table) if table.result and not is_deleted else None):
        yield "its daily result does not follow from its log"


def _entry_differences(connection: Connection, table_id: str, due: list[Transfer]) -> Iterator[str]:
    unposted = Counter(due)
    columns = (ledger.c[name] for name in Transfer._fields)
    query = select(ledger.c.id, *columns).where(ledger.c.table_id == table_id).order_by(ledger.c.id)
    for entry_id, *values in connection.execute(query).all():
        if unposted[transfer := Transfer(*values)]:
            unposted[transfer] -= 1
        else:
            yield f"ledger entry {entry_id} ({_described(transfer)}) does not follow from its log"
    for transfer in unposted.elements():
        yield f"the ledger lacks an entry ({_described(transfer)})"


def _described(transfer: Transfer) -> str:
    source, destination, amount, reason, _, seq, _ = transfer
    return f"{reason} of {amount}p from {source} to {destination}, at event {seq}"


def _stranded_money(connection: Connection, table: Table) -> Iterator[str]:
    if not table.setup.terms.stake:
        return
    if table.status == "finished":
        for seat in SEATS:
            if held := balance_of(connection, seat_account(table.id, seat)):
                yield f"it is over, yet seat {seat} still holds {held}p"
        return
    last_event = (events.c.table_id == table.id, events.c.seq == table.seq)
    due = select(events.c.due).where(*last_event).scalar_subquery()
    if not connection.scalar(
        select(deadlines).where(deadlines.c.table_id == table.id, deadlines.c.due == due)
    ):
        yield "it holds money, and has no deadline by which the room would end it"
