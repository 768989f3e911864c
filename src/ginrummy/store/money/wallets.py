"""A player's money: what they have, the daily top-up, and the operator's adjustments."""

import math
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, func, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.durations import HOUR_MS
from ginrummy.errors import ConflictError
from ginrummy.messages import Message
from ginrummy.money.ledger import HOUSE, TABLE_PREFIX, Transfer, money, player_account
from ginrummy.rules.units import Pence
from ginrummy.settings import Settings
from ginrummy.store.accounts.players import require_player
from ginrummy.store.money.ledger import balance_of, post
from ginrummy.store.schema import accounts, ledger, players, seats, tournament_entrants, tournaments

_BETWEEN_TOP_UPS_MS = 24 * HOUR_MS


class Wallet(NamedTuple):
    balance: Pence
    at_tables: Pence
    # None unless the player is nearly broke.
    top_up_in_ms: int | None


def wallet_of(connection: Connection, player_id: PlayerId, settings: Settings, now_ms: int) -> Wallet:
    balance, at_tables, in_fees = _holdings(connection, player_id)
    # Money that can be taken back counts, or opening a table would make anybody look broke.
    if not settings.top_up_pence or balance + at_tables + in_fees >= settings.top_up_below_pence:
        return Wallet(balance, at_tables, None)
    top_ups = (ledger.c.destination == player_account(player_id), ledger.c.reason == "top-up")
    last_ms = connection.scalar(select(ledger.c.at).where(*top_ups).order_by(ledger.c.id.desc()).limit(1))
    return Wallet(
        balance, at_tables, 0 if last_ms is None else max(0, last_ms + _BETWEEN_TOP_UPS_MS - now_ms)
    )


def _holdings(connection: Connection, player_id: PlayerId) -> tuple[Pence, Pence, Pence]:
    """In the wallet, at tables, and in fees for tournaments yet to start.

    One statement, so that no transfer falls between.
    """
    seat_account = TABLE_PREFIX + seats.c.table_id + ":" + cast(seats.c.seat, Text)
    at_tables = (
        select(func.sum(accounts.c.balance))
        .join_from(seats, accounts, accounts.c.id == seat_account)
        .where(seats.c.player_id == player_id, seats.c.finished_at.is_(None))
    )
    in_hand = select(accounts.c.balance).where(accounts.c.id == player_account(player_id))
    in_fees = (
        select(func.sum(tournaments.c.fee))
        .join_from(tournament_entrants, tournaments)
        .where(tournament_entrants.c.player_id == player_id, tournaments.c.status == "open")
    )
    sums = select(*(each.scalar_subquery() for each in (in_hand, at_tables, in_fees)))
    balance, staked, fees = connection.execute(sums).one()
    return balance or 0, int(staked or 0), int(fees or 0)


def top_up(connection: Connection, player_id: PlayerId, settings: Settings, now_ms: int) -> None:
    require_player(connection, player_id)
    if not settings.top_up_pence:
        raise ConflictError("no-top-up", Message("top-up.none"))
    wait_ms = wallet_of(connection, player_id, settings, now_ms).top_up_in_ms
    if wait_ms is None:
        below = money(settings.top_up_below_pence)
        raise ConflictError("no-top-up", Message("top-up.not-needed", limit=below))
    if wait_ms:
        hours = math.ceil(wait_ms / HOUR_MS)
        raise ConflictError("no-top-up", Message("top-up.too-soon", hours=hours))
    post(connection, [Transfer(HOUSE, player_account(player_id), settings.top_up_pence, "top-up")], now_ms)


def adjust(connection: Connection, player_id: PlayerId, change: Pence, note: str, now_ms: int) -> Pence:
    """The operator's credit, or debit if negative. Returns the new balance."""
    account = player_account(player_id)
    source, destination = (HOUSE, account) if change > 0 else (account, HOUSE)
    post(connection, [Transfer(source, destination, abs(change), "operator", note=note)], now_ms)
    return balance_of(connection, account)


def choose_currency(connection: Connection, player_id: PlayerId, currency: str | None) -> None:
    require_player(connection, player_id)
    connection.execute(update(players).where(players.c.id == player_id), {"currency": currency})
