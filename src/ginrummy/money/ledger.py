"""Accounts, transfers, and sums in pence. Every transfer is one debit and the equal credit."""

from typing import Literal, NamedTuple, TypeAlias

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.messages import Message
from ginrummy.rules.units import Pence, Seat

Account: TypeAlias = str
Reason: TypeAlias = Literal[
    "opening",
    "top-up",
    "operator",
    "closing",
    "sit",
    "winnings",
    "rake",
    "payout",
    "entry-fee",
    "fee-returned",
    "prize",
]

HOUSE: Account = "house"
RAKE: Account = "rake"
PLAYER_PREFIX = "player:"
TABLE_PREFIX = "table:"
TOURNAMENT_PREFIX = "tournament:"
SUM_KEY = "money.sum"


class Transfer(NamedTuple):
    source: Account
    destination: Account
    amount: Pence
    reason: Reason
    table_id: str | None = None
    seq: int | None = None
    note: str | None = None


def player_account(player_id: PlayerId) -> Account:
    """A person's wallet. Bots play with the house's money."""
    return HOUSE if bot_name(player_id) else PLAYER_PREFIX + player_id


def seat_account(table_id: str, seat: Seat) -> Account:
    return f"{TABLE_PREFIX}{table_id}:{seat}"


def tournament_account(tournament_id: str) -> Account:
    return TOURNAMENT_PREFIX + tournament_id


def pounds(pence: Pence) -> str:
    """Such as `£1,000.50`, for commands and logs."""
    whole, rest = divmod(abs(pence), 100)
    return f"{'-' if pence < 0 else ''}£{whole:,}.{rest:02}"


def money(pence: Pence, currency: str = "") -> Message:
    """A sum as a value for a message.

    A `MoneyCatalogue` shows it in `currency`, or else in the reader's own. Other catalogues show pounds.
    """
    return Message(SUM_KEY, pence=pence, currency=currency, pounds=pounds(pence))
