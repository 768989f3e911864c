"""Commands on one player: `organiser`, `ban`, `unban`, `reset-password`, `credit` and `debit`.

Here and in the other commands, the store is imported late so that `ginrummy --help` stays quick.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.club.text import MAX_BAN_DAYS, validate_reason
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.money.ledger import pounds
from ginrummy.rules.units import Pence

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ginrummy.accounts.player import Player

PlayerArgument = Annotated[str, typer.Argument(help="A player's name or id.")]
AmountArgument = Annotated[str, typer.Argument(help="In pounds, like 50, £12.50 or 75p.")]
ReasonOption = Annotated[str, typer.Option(help="Kept in the ledger, and shown in the player's wallet.")]


def organiser(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a registered player an organiser. The room may be running."""
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.club.organisers import appoint

    with _player_transaction(player, database, settings) as (connection, found):
        appoint(connection, None, found.id, wall_clock_ms())
    if as_json:
        print_json({"id": found.id, "name": found.name, "organiser": True})
    else:
        print_line(f"{found.name} is an organiser, and will find Organiser in the room's menu.")


def ban(
    player: PlayerArgument,
    reason: Annotated[str | None, typer.Option(help="The player is told it.")] = None,
    days: Annotated[
        int | None, typer.Option(min=1, max=MAX_BAN_DAYS, help="After these, the ban lifts itself.")
    ] = None,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Shut a player out of the room, end their games, and hide their profile. The room may be running."""
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.club.bans import ban_player

    reason = None if reason is None else validate_reason(reason)
    with _player_transaction(player, database, settings) as (connection, found):
        ends_ms = ban_player(connection, None, found.id, reason, days, wall_clock_ms())
    if as_json:
        terms = {"reason": reason, "ends_at": ends_ms} if reason or days else {}
        print_json({"id": found.id, "name": found.name, "banned": True, **terms})
    else:
        until = f" until {datetime.fromtimestamp(ends_ms / 1000, UTC):%Y-%m-%d %H:%M} UTC" if ends_ms else ""
        print_line(f"{found.name} is banned{until}. To undo it: ginrummy unban {found.id}")


def unban(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let a banned player back in, with their games, money and rating. The room may be running."""
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.club.bans import lift_ban

    with _player_transaction(player, database, settings) as (connection, found):
        lift_ban(connection, None, found.id, wall_clock_ms())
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
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.accounts.sign_ins import set_password
    from ginrummy.store.club.log import log_act

    password = random_password()
    password_hash = hash_password(password)
    with _player_transaction(player, database, settings) as (connection, found):
        if found.guest:
            raise IllegalError("guest", Message("operator.no-password", name=found.name))
        set_password(connection, found.id, password_hash)
        log_act(connection, None, "password-reset", wall_clock_ms(), found.id)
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
    from ginrummy.store.club import members

    note = validate_reason(reason)
    with _player_transaction(name, database, settings) as (connection, player):
        balance = members.credit(connection, None, player.id, change, note, wall_clock_ms())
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
