"""Posting to the ledger. Call these inside an exclusive transaction."""

from collections.abc import Callable, Iterable
from typing import Self

from sqlalchemy import Connection, insert, select

from ginrummy.errors import ConflictError
from ginrummy.money.ledger import PLAYER_PREFIX, Account, Transfer
from ginrummy.money.sterling import pounds
from ginrummy.rules.units import Pence
from ginrummy.store.schema import accounts, ledger


class TooLittleMoneyError(ConflictError):
    needed: Pence
    held: Pence

    @classmethod
    def of(cls, needed: Pence, held: Pence, show: Callable[[Pence], str] = pounds) -> Self:
        message = f"Not enough money: that needs {show(needed)}, and the wallet has {show(held)}."
        error = cls("too-little-money", message)
        error.needed, error.held = needed, held
        return error


def balance_of(connection: Connection, account: Account) -> Pence:
    return connection.scalar(select(accounts.c.balance).where(accounts.c.id == account)) or 0


def post(connection: Connection, transfers: Iterable[Transfer], at_ms: int) -> None:
    """The database refuses any overdraft by itself; the check here is what gives a player the reason."""
    for transfer in transfers:
        spent_by_player = transfer.source.startswith(PLAYER_PREFIX)
        if spent_by_player and (balance := balance_of(connection, transfer.source)) < transfer.amount:
            raise TooLittleMoneyError.of(transfer.amount, balance)
        connection.execute(insert(ledger), {"at": at_ms, **transfer._asdict()})
