"""The operator's commands on one player: `ban`, `unban`, `reset-password`, `credit` and `debit`.

Here and in the other commands, the store is imported late so that `ginrummy --help` stays quick.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.money.ledger import pounds
from ginrummy.rules.units import Pence

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ginrummy.accounts.player import Player

MAX_REASON_LENGTH = 200

PlayerArgument = Annotated[str, typer.Argument(help="A player's name or id.")]
AmountArgument = Annotated[str, typer.Argument(help="In pounds, like 50, £12.50 or 75p.")]
ReasonOption = Annotated[str, typer.Option(help="Kept in the ledger, and shown in the player's wallet.")]


def ban(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Shut a player out of the room, end their games, and hide their profile. The room may be running."""
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.accounts import sign_ins

    with _player_transaction(player, database, settings) as (connection, found):
        sign_ins.ban(connection, found.id, wall_clock_ms())
    if as_json:
        print_json({"id": found.id, "name": found.name, "banned": True})
    else:
        print_line(f"{found.name} is banned. To undo it: ginrummy unban {found.id}")


def unban(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let a banned player back in, with their games, money and rating. The room may be running."""
    from ginrummy.store.accounts import sign_ins

    with _player_transaction(player, database, settings) as (connection, found):
        sign_ins.unban(connection, found.id)
    if as_json:
        print_json({"id": found.id, "name": found.name, "banned": False})
    else:
        print_line(f"{found.name} may play again.")


def reset_password(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a player a new, random password, and sign them out everywhere. The room may be running."""
    from ginrummy.accounts.passwords import hash_password, random_password
    from ginrummy.store.accounts.sign_ins import set_password

    password = random_password()
    password_hash = hash_password(password)
    with _player_transaction(player, database, settings) as (connection, found):
        if found.guest:
            raise IllegalError("guest", Message("operator.no-password", name=found.name))
        set_password(connection, found.id, password_hash)
    if as_json:
        print_json({"id": found.id, "name": found.name, "password": password})
    else:
        print_line(f"The new password for {found.name} is {password}")
        print_line("They are signed out everywhere, and can change it on their Account page.")


def credit(
    player: PlayerArgument,
    amount: AmountArgument,
    reason: ReasonOption,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a player play money from the house. The room may be running."""
    _adjust_wallet(player, _parse_pence(amount), reason, database, settings, as_json)


def debit(
    player: PlayerArgument,
    amount: AmountArgument,
    reason: ReasonOption,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Take play money from a player's wallet, back to the house. The room may be running."""
    _adjust_wallet(player, -_parse_pence(amount), reason, database, settings, as_json)


@contextmanager
def _player_transaction(
    name_or_id: str, database: str | None, settings: Path | None
) -> Iterator[tuple["Connection", "Player"]]:
    """The player, inside an exclusive transaction. A running room's moves wait for it, so keep it short."""
    from ginrummy.settings import load_settings
    from ginrummy.store.accounts.player_lookup import find_player
    from ginrummy.store.db.engines import writing
    from ginrummy.store.db.opening import connected, migrate_for_command

    url = load_settings(settings, database=database).database
    migrate_for_command(url)
    with connected(url, "write", create=False) as engine, writing(engine) as connection:
        yield connection, find_player(connection, name_or_id)


def _adjust_wallet(
    name: str, change: Pence, reason: str, database: str | None, settings: Path | None, as_json: bool
) -> None:
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.money.wallets import adjust

    note = _validate_reason(reason)
    with _player_transaction(name, database, settings) as (connection, player):
        balance = adjust(connection, player.id, change, note, wall_clock_ms())
    if as_json:
        print_json({"id": player.id, "name": player.name, "amount": change, "balance": balance})
    else:
        verb = "Credited" if change > 0 else "Debited"
        print_line(f"{verb} {pounds(abs(change))}. {player.name} now has {pounds(balance)}.")


def _parse_pence(text: str) -> Pence:
    from ginrummy.money.amounts import AmbiguousAmountError, read_amount
    from ginrummy.money.display import Display
    from ginrummy.money.rates import STERLING, bundled_rates

    try:
        pence, typed_in = read_amount(text, Display(bundled_rates()))
    except AmbiguousAmountError as error:
        message = Message("operator.amount.ambiguous", question=error.detail, choices=error.choices)
        raise MalformedError(error.code, message) from None
    if typed_in != STERLING:
        raise MalformedError("bad-amount", Message("operator.amount.not-pounds", currency=typed_in))
    if not pence:
        raise MalformedError("bad-amount", Message("operator.amount.zero"))
    return pence


def _validate_reason(text: str) -> str:
    from ginrummy.accounts.text import one_line

    if any(unicodedata.category(char) in ("Cc", "Cs") for char in "".join(text.split())):
        raise MalformedError("bad-reason", Message("operator.reason.not-text"))
    reason = one_line(text)
    if not 1 <= len(reason) <= MAX_REASON_LENGTH:
        raise MalformedError("bad-reason", Message("operator.reason.length", limit=MAX_REASON_LENGTH))
    return reason
