"""Posting to the ledger. Call these inside an exclusive transaction."""

from collections.abc import Iterable

from sqlalchemy import Connection, insert, select

from ginrummy.errors import ConflictError
from ginrummy.messages import Message
from ginrummy.money.ledger import PLAYER_PREFIX, Account, Transfer, money
from ginrummy.rules.units import Json, Pence
from ginrummy.store.schema import accounts, ledger


class TooLittleMoneyError(ConflictError):
    """A transfer would overdraw a player's wallet."""


def balance_of(connection: Connection, account: Account) -> Pence:
    return connection.scalar(select(accounts.c.balance).where(accounts.c.id == account)) or 0


def post(connection: Connection, transfers: Iterable[Transfer], at_ms: int) -> None:
    """The database itself refuses an overdraft. It is checked here too, to give the player a clear error."""
    rows: list[Json] = []
    for transfer in transfers:
        if transfer.source.startswith(PLAYER_PREFIX):
            _insert(connection, rows)
            if (balance := balance_of(connection, transfer.source)) < transfer.amount:
                message = Message("wallet.too-little", needed=money(transfer.amount), balance=money(balance))
                raise TooLittleMoneyError("too-little-money", message)
        rows.append({"at": at_ms, **transfer._asdict()})
    _insert(connection, rows)


def _insert(connection: Connection, rows: list[Json]) -> None:
    """In one statement, since a cancelled tournament returns hundreds of fees. It empties the list."""
    if rows:
        connection.execute(insert(ledger), rows)
        rows.clear()
