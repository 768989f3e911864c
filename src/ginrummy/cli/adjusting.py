"""What `credit` and `debit` share."""

import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.one_player import changing_player
from ginrummy.cli.output import print_json, say
from ginrummy.errors import MalformedError
from ginrummy.money.ledger import pounds
from ginrummy.rules.units import Pence

LONGEST_REASON = 200

AmountArgument = Annotated[str, typer.Argument(help="In pounds, like 50, £12.50 or 75p.")]
ReasonOption = Annotated[str, typer.Option(help="Kept in the ledger, and shown in the player's wallet.")]


def adjust_wallet(
    name: str, change: Pence, reason: str, database: str | None, settings: Path | None, as_json: bool
) -> None:
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.money.wallets import adjust

    note = _tidy_reason(reason)
    with changing_player(name, database, settings) as (connection, player):
        balance = adjust(connection, player.id, change, note, wall_clock_ms())
    if as_json:
        print_json({"id": player.id, "name": player.name, "amount": change, "balance": balance})
    else:
        verb = "Credited" if change > 0 else "Debited"
        say(f"{verb} {pounds(abs(change))}. {player.name} now has {pounds(balance)}.")


def pence_in(text: str) -> Pence:
    from ginrummy.money.amounts import AmbiguousAmountError, read_amount
    from ginrummy.money.display import Display
    from ginrummy.money.rates import STERLING, bundled_rates

    try:
        pence, typed_in = read_amount(text, Display(bundled_rates()))
    except AmbiguousAmountError as error:
        raise MalformedError(error.code, f"{error} Write {' or '.join(error.choices)}.") from None
    if typed_in != STERLING:
        raise MalformedError("bad-amount", f"The books are in pounds: give the sum in those, not {typed_in}.")
    if not pence:
        raise MalformedError("bad-amount", "The amount must be at least a penny.")
    return pence


def _tidy_reason(text: str) -> str:
    reason = " ".join(text.split())
    if not 1 <= len(reason) <= LONGEST_REASON:
        raise MalformedError("bad-reason", f"Give a reason of 1 to {LONGEST_REASON} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in reason):
        raise MalformedError("bad-reason", "The reason holds a character that is not text.")
    return reason
