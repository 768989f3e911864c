"""Working out again, from the logs and the ledger, everything that the room has stored about money."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from ginrummy.store.audit.balances import book_differences
from ginrummy.store.audit.bot_accounts import bot_account_differences
from ginrummy.store.audit.fees import fee_differences
from ginrummy.store.audit.games import table_differences, table_ids
from ginrummy.store.schema import ledger


class Findings(NamedTuple):
    tables: int
    entries: int
    differences: list[str]

    @property
    def ok(self) -> bool:
        return not self.differences


def audit(connection: Connection) -> Findings:
    """Give it a `snapshot`, and it can run beside a live room. It holds one table in memory at a time."""
    tables, differences = 0, []
    for table_id in table_ids(connection):
        tables += 1
        differences += [f"Table {table_id}: {each}." for each in table_differences(connection, table_id)]
    differences += fee_differences(connection)
    differences += book_differences(connection)
    differences += bot_account_differences(connection)
    return Findings(tables, connection.scalar(select(func.count()).select_from(ledger)) or 0, differences)
