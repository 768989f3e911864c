"""Accounts and transfers. Every transfer is one debit and the equal credit."""

from typing import Literal, NamedTuple, TypeAlias

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.rules.units import Pence, Seat

Account: TypeAlias = str
Reason: TypeAlias = Literal["opening", "top-up", "operator", "closing", "sit", "winnings", "rake", "payout"]

HOUSE: Account = "house"
RAKE: Account = "rake"
PLAYER_PREFIX = "player:"
TABLE_PREFIX = "table:"


class Transfer(NamedTuple):
    source: Account
    destination: Account
    amount: Pence
    reason: Reason
    table_id: str | None = None
    seq: int | None = None
    note: str | None = None


def player_account(player_id: PlayerId) -> Account:
    """The house funds the bots."""
    return HOUSE if bot_name(player_id) else PLAYER_PREFIX + player_id


def seat_account(table_id: str, seat: Seat) -> Account:
    return f"{TABLE_PREFIX}{table_id}:{seat}"
