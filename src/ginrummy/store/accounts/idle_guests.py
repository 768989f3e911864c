"""Removing guests who have nothing of their own and have stopped coming."""

from sqlalchemy import Connection, delete, exists, or_, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.durations import DAY_MS
from ginrummy.money.ledger import PLAYER_PREFIX, player_account
from ginrummy.store.accounts.friends import delete_friendships_of
from ginrummy.store.accounts.players import announce_to_processes
from ginrummy.store.schema import (
    accounts,
    blocks,
    club_log,
    friends,
    jobs,
    ledger,
    links,
    mistake_puzzles,
    pads,
    players,
    presets,
    puzzle_attempts,
    reports,
    seats,
    tables,
    tokens,
    tournament_entrants,
)

IDLE_GUEST_DAYS = 30
MAX_GUESTS_AT_ONCE = 50

_IDLE_MS = IDLE_GUEST_DAYS * DAY_MS
# A guest from before visits were recorded.
_UNKNOWN = 0
_wallet = PLAYER_PREFIX + players.c.id
_beyond_opening = ledger.c.reason.not_in(("opening", "closing"))

# Whatever else a guest can come to own must be listed here.
POSSESSIONS = (
    exists().where(seats.c.player_id == players.c.id),
    exists().where(presets.c.player_id == players.c.id),
    exists().where(friends.c.player_id == players.c.id),
    exists().where(pads.c.keeper_id == players.c.id),
    exists().where(tournament_entrants.c.player_id == players.c.id),
    exists().where(puzzle_attempts.c.player_id == players.c.id),
    exists().where(mistake_puzzles.c.player_id == players.c.id),
    exists().where(ledger.c.destination == _wallet, _beyond_opening),
    exists().where(ledger.c.source == _wallet, _beyond_opening),
)
REASONS_TO_KEEP = (
    players.c.registered_at.is_not(None),
    players.c.banned_at.is_not(None),
    *POSSESSIONS,
    exists().where(tables.c.reserved_for == players.c.id),
    exists().where(reports.c.reporter_id == players.c.id),
    exists().where(reports.c.subject_id == players.c.id),
    exists().where(club_log.c.subject_id == players.c.id),
    exists().where(jobs.c.owner == players.c.id),
)


def has_possessions(connection: Connection, player_id: PlayerId) -> bool:
    return bool(connection.scalar(select(players.c.id).where(players.c.id == player_id, or_(*POSSESSIONS))))


def note_visit(connection: Connection, player_id: PlayerId, at_ms: int) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(idle_since=at_ms))


def remove_idle_guests(connection: Connection, at_ms: int) -> bool:
    """Settle one batch of idle guests. Each is then gone, or left alone until after their next visit.

    Returns whether there may be more.
    """
    idle = select(players.c.id, players.c.idle_since, or_(*REASONS_TO_KEEP).label("kept"))
    oldest = idle.where(players.c.idle_since < at_ms - _IDLE_MS).order_by(players.c.idle_since)
    rows = connection.execute(oldest.limit(MAX_GUESTS_AT_ONCE)).all()
    kept = [row.id for row in rows if row.kept]
    unknown = [row.id for row in rows if not row.kept and row.idle_since == _UNKNOWN]
    for player_ids, since_ms in ((kept, None), (unknown, at_ms)):
        connection.execute(update(players).where(players.c.id.in_(player_ids)).values(idle_since=since_ms))
    if gone := [row.id for row in rows if row.id not in (*kept, *unknown)]:
        _remove(connection, gone)
    return len(rows) == MAX_GUESTS_AT_ONCE


def _remove(connection: Connection, player_ids: list[PlayerId]) -> None:
    delete_friendships_of(connection, player_ids)
    owners = (tokens.c.player_id, links.c.player_id, blocks.c.player_id, blocks.c.blocked_id)
    for column in (*owners, players.c.id):
        connection.execute(delete(column.table).where(column.in_(player_ids)))
    # Once its player is gone, the ledger lets a wallet's entries go, and moves their money back to the house.
    wallets = [player_account(each) for each in player_ids]
    for column in (ledger.c.source, ledger.c.destination, accounts.c.id):
        connection.execute(delete(column.table).where(column.in_(wallets)))
    announce_to_processes(connection)
