"""A player's ledger entries, newest first, each with the balance that it left and the game behind it."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, ScalarSelect, func, select, union_all

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.money.ledger import Account, Reason, player_account
from ginrummy.rules.units import Pence, Seat
from ginrummy.store.accounts.players import players_by_id
from ginrummy.store.schema import accounts, ledger, seats, tables

MAX_ENTRY_ID = 2**63 - 1


class TableSummary(NamedTuple):
    """`outcome` is `won`, `lost` or `tied`; `closed` if it was called off; None while the table is open."""

    id: str
    game: str
    opponent: Player | None
    outcome: str | None


class Entry(NamedTuple):
    id: int
    at: int
    amount: Pence
    balance: Pence
    reason: Reason
    note: str | None
    table: TableSummary | None


def entries_of(connection: Connection, player_id: PlayerId, before_id: int, limit: int) -> list[Entry]:
    account = player_account(player_id)
    # Two queries that each use an index, so that a page costs the same however long the history is.
    sides = (
        select(ledger)
        .where(side == account, ledger.c.id < before_id)
        .order_by(ledger.c.id.desc())
        .limit(limit)
        for side in (ledger.c.source, ledger.c.destination)
    )
    both = union_all(*(select(side.subquery()) for side in sides)).subquery()
    rows = connection.execute(select(both).order_by(both.c.id.desc()).limit(limit)).all()
    if not rows:
        return []
    summaries = _table_summaries(connection, player_id, {row.table_id for row in rows if row.table_id})
    balance, entries = _balance_after(connection, account, rows[0].id), []
    for row in rows:
        amount = row.amount if row.destination == account else -row.amount
        table = summaries.get(row.table_id)
        entries.append(Entry(row.id, row.at, amount, balance, row.reason, row.note, table))
        balance -= amount
    return entries


def _balance_after(connection: Connection, account: Account, entry_id: int) -> Pence:
    """The current balance less the later entries. One statement, so that no transfer falls between."""

    def later(side: str) -> ScalarSelect[Any]:
        total = select(func.coalesce(func.sum(ledger.c.amount), 0))
        return total.where(ledger.c[side] == account, ledger.c.id > entry_id).scalar_subquery()

    undone = accounts.c.balance + later("source") - later("destination")
    return int(connection.execute(select(undone).where(accounts.c.id == account)).scalar_one())


def _table_summaries(
    connection: Connection, player_id: PlayerId, table_ids: Collection[str]
) -> dict[str, TableSummary]:
    columns = (
        tables.c.id,
        tables.c.setup,
        tables.c.result,
        tables.c.ending,
        tables.c.deals,
        seats.c.seat,
        seats.c.player_id,
    )
    rows = connection.execute(select(*columns).join(seats).where(tables.c.id.in_(table_ids))).all()
    opponent_ids = {row.id: row.player_id for row in rows if row.player_id != player_id}
    people = players_by_id(connection, set(opponent_ids.values()))
    opponents = {table_id: people[opponent] for table_id, opponent in opponent_ids.items()}
    return {
        row.id: TableSummary(
            row.id, row.setup["terms"]["game"], opponents.get(row.id), _outcome(row, row.seat)
        )
        for row in rows
        if row.player_id == player_id
    }


def _outcome(table: Row[*tuple[Any, ...]], seat: Seat) -> str | None:
    if table.result is None:
        return None
    if not table.deals or (table.ending or {}).get("reason") == "closed":
        return "closed"
    return {seat: "won", None: "tied"}.get(table.result["winner"], "lost")
