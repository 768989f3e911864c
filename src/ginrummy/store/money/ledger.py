"""Posting to the ledger. Call these inside an exclusive transaction."""

from collections.abc import Iterable

from sqlalchemy import Connection, insert, select

from ginrummy.errors import ConflictError
from ginrummy.messages import Message
from ginrummy.money.ledger import PLAYER_PREFIX, Account, Transfer, money
from ginrummy.rules.units import Pence
from ginrummy.store.schema import accounts, ledger


class TooLittleMoneyError(ConflictError):
    """A transfer would overdraw a player's wallet."""


def balance_of(connection: Connection, account: Account) -> Pence:
    return connection.scalar(select(accounts.c.balance).where(accounts.c.id == account)) or 0


def post(connection: Connection, transfers: Iterable[Transfer], at_ms: int) -> None:
    """The database itself refuses an overdraft. It is checked here too, to give the player a clear error."""
    for transfer in transfers:
        spent_by_player = transfer.source.startswith(PLAYER_PREFIX)
        if spent_by_player and (balance := balance_of(connection, transfer.source)) < transfer.amount:
            message = Message("wallet.too-little", needed=money(transfer.amount), balance=money(balance))
            raise TooLittleMoneyError("too-little-money", message)
        connection.execute(insert(ledger), {"at": at_ms, **transfer._asdict()})
