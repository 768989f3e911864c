"""A player's past sheets, and the running record between two names on them."""

from collections import Counter
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from babel.numbers import get_currency_precision
from sqlalchemy import Connection, Row, func, select, tuple_

from ginrummy.accounts.names import name_key
from ginrummy.accounts.player import PlayerId
from ginrummy.ids import ID_PATTERN
from ginrummy.pad.sheet import Sheet
from ginrummy.rules.units import SEATS, Pair, Seat
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.pad.sheets import sheet_from
from ginrummy.store.schema import pads

PADS_PER_PAGE = 25

Names = tuple[str, str]


class ListedPad(NamedTuple):
    id: str
    created_at_ms: int
    # Without its deals.
    sheet: Sheet
    finished: bool
    winner: Seat | None
    points: Pair


class RunningRecord(NamedTuple):
    """The finished games between two names, in the order that the names were asked for."""

    games: int
    wins: Pair
    points: Pair
    # In each currency, what the second owes the first over all those games. It may be negative.
    balances: dict[str, Decimal]


def pads_of(
    connection: Connection, keeper_id: PlayerId, before: str | None
) -> tuple[list[ListedPad], str | None]:
    """A page of sheets, the newest first, and the cursor for the next page."""
    query = select(*(column for column in pads.c if column.name != "deals")).filter_by(keeper_id=keeper_id)
    if before:
        created_at, pad_id = read_cursor(before, rf"(\d{{1,15}})\.({ID_PATTERN})")
        query = query.where(tuple_(pads.c.created_at, pads.c.id) < (int(created_at), pad_id))
    query = query.order_by(pads.c.created_at.desc(), pads.c.id.desc())
    rows, following = read_page(connection, query, PADS_PER_PAGE, lambda last: f"{last.created_at}.{last.id}")
    return [_listed(row) for row in rows], following


def _listed(row: Row[*tuple[Any, ...]]) -> ListedPad:
    points = (row.points_0, row.points_1)
    return ListedPad(row.id, row.created_at, sheet_from(row.heading), row.finished, row.winner, points)


def pad_ids_of(connection: Connection, keeper_id: PlayerId) -> Sequence[str]:
    query = select(pads.c.id).filter_by(keeper_id=keeper_id).order_by(pads.c.created_at)
    return connection.scalars(query).all()


def running_records(
    connection: Connection, keeper_id: PlayerId, pairs: Collection[Names]
) -> dict[Names, RunningRecord]:
    """The record for each pair of names, whichever way round and in whatever case they were written."""
    keys = {names: (name_key(names[0]), name_key(names[1])) for names in pairs}
    named = {key for pair in keys.values() for key in pair}
    groups = (pads.c.name_key_0, pads.c.name_key_1, pads.c.winner, pads.c.currency)
    sums = (func.sum(pads.c[name]).label(name) for name in ("points_0", "points_1", "owed"))
    query = select(*groups, func.count().label("games"), *sums).filter_by(keeper_id=keeper_id, finished=True)
    between = query.where(pads.c.name_key_0.in_(named), pads.c.name_key_1.in_(named))
    rows = connection.execute(between.group_by(*groups)).all()
    return {names: _record(rows, pair) for names, pair in keys.items()}


def _record(rows: Sequence[Row[*tuple[Any, ...]]], keys: Names) -> RunningRecord:
    games, wins, points, coins = 0, [0, 0], [0, 0], Counter[str]()
    for row in rows:
        if {row.name_key_0, row.name_key_1} != set(keys):
            continue
        # Where each of the row's seats is among the names asked for.
        place = [keys.index(row.name_key_0), keys.index(row.name_key_1)]
        games += row.games
        for seat in SEATS:
            points[place[seat]] += (row.points_0, row.points_1)[seat]
        if row.winner is not None:
            wins[place[row.winner]] += row.games
            coins[row.currency] += int(-row.owed if place[row.winner] else row.owed)
    balances = {
        currency: Decimal(net).scaleb(-get_currency_precision(currency))
        for currency, net in coins.items()
        if net
    }
    return RunningRecord(games, (wins[0], wins[1]), (points[0], points[1]), balances)
