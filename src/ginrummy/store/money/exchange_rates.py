"""The last good exchange rates, which all of a room's processes share."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from ginrummy.errors import MalformedError
from ginrummy.money.rates import Rates, parse_rates
from ginrummy.store.schema import exchange_rates


class StoredRates(NamedTuple):
    rates: Rates
    fetched_at_ms: int


def stored_rates(connection: Connection) -> StoredRates | None:
    """A damaged row counts as none, so that the next download replaces it."""
    row = connection.execute(select(exchange_rates)).first()
    try:
        return None if row is None else StoredRates(parse_rates(row.body.encode()), row.fetched_at)
    except MalformedError:
        return None


def store_rates(connection: Connection, rates: Rates, at_ms: int) -> None:
    connection.execute(delete(exchange_rates))
    connection.execute(insert(exchange_rates), {"id": 1, "fetched_at": at_ms, "body": rates.as_csv()})
