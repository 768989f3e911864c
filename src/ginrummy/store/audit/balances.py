"""Auditing the ledger: each balance against its entries, and any entry that belongs to no table."""

from collections.abc import Iterator

from sqlalchemy import Connection, and_, exists, func, literal, not_, or_, select, union_all

from ginrummy.money.ledger import HOUSE, PLAYER_PREFIX, TOURNAMENT_PREFIX
from ginrummy.store.schema import accounts, events, ledger, players, tables, tournaments


def book_differences(connection: Connection) -> Iterator[str]:
    yield from _wrong_balances(connection)
    yield from _unexplained_entries(connection)
    strays = select(events.c.table_id).where(
        events.c.seq == 0, ~exists().where(tables.c.id == events.c.table_id)
    )
    for table_id in connection.scalars(strays).all():
        yield f"Table {table_id}: it has a log, and is missing from the list of tables."


def _wrong_balances(connection: Connection) -> Iterator[str]:
    none = literal(0)
    parts = union_all(
        select(accounts.c.id, accounts.c.balance.label("stored"), none.label("moved")),
        select(ledger.c.destination, none, ledger.c.amount),
        select(ledger.c.source, none, -ledger.c.amount),
    ).subquery()
    stored, moved = func.sum(parts.c.stored), func.sum(parts.c.moved)
    overdrawn = and_(moved < 0, parts.c.id != HOUSE)
    query = select(parts.c.id, stored, moved).group_by(parts.c.id).having(or_(stored != moved, overdrawn))
    for account, balance, total in connection.execute(query.order_by(parts.c.id)).all():
        if balance != total:
            yield f"Account {account}: its balance is {balance}p, but its entries add up to {total}p."
        else:
            yield f"Account {account}: it is overdrawn, at {balance}p."


def _unexplained_entries(connection: Connection) -> Iterator[str]:
    """Away from a table, money only passes between a player and the house or a tournament."""
    source, destination, reason = ledger.c.source, ledger.c.destination, ledger.c.reason
    to_player, from_player, to_tournament, from_tournament = (
        and_(account.startswith(prefix), exists().where(owners.c.id == func.substr(account, len(prefix) + 1)))
        for prefix, owners in ((PLAYER_PREFIX, players), (TOURNAMENT_PREFIX, tournaments))
        for account in (destination, source)
    )
    with_no_table = or_(
        and_(from_player, to_tournament, reason == "entry-fee"),
        and_(from_tournament, to_player, reason.in_(("fee-returned", "prize"))),
        and_(source == HOUSE, to_player, reason.in_(("opening", "top-up", "operator"))),
        and_(destination == HOUSE, from_player, reason.in_(("closing", "operator"))),
    )
    explained = or_(
        and_(ledger.c.table_id.is_(None), with_no_table), exists().where(tables.c.id == ledger.c.table_id)
    )
    for row in connection.execute(select(ledger).where(not_(explained)).order_by(ledger.c.id)).all():
        moved = f"{row.reason} of {row.amount}p from {row.source} to {row.destination}"
        yield f"Ledger entry {row.id} ({moved}) belongs to no table, nor is it between house and player."
