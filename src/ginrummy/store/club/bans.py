"""Bans, with their reason and their end."""

from sqlalchemy import Connection, func, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.accounts.ratings import Rating
from ginrummy.durations import DAY_MS
from ginrummy.store.accounts.players import announce_to_processes
from ginrummy.store.club.log import log_act
from ginrummy.store.club.members import load_member, require_not_organiser
from ginrummy.store.schema import players
from ginrummy.store.tables.closing import close_tables_of


def ban(connection: Connection, player_id: PlayerId, at_ms: int) -> None:
    """Tokens are kept, so that their holder is told of the ban, and they work again if it is lifted."""
    close_tables_of(connection, player_id, at_ms)
    connection.execute(
        update(players).where(players.c.id == player_id).values(banned_at=at_ms, standing=None)
    )
    announce_to_processes(connection)


def ban_player(
    connection: Connection,
    actor_id: PlayerId | None,
    player_id: PlayerId,
    reason: str | None,
    days: int | None,
    at_ms: int,
) -> int | None:
    """It replaces any ban that they have, and returns its end. Only a command can ban an organiser."""
    member = load_member(connection, player_id)
    if actor_id:
        require_not_organiser(member)
    elif member["organiser"]:
        log_act(connection, None, "organiser.removed", at_ms, player_id)
    act = "ban.for-days" if days else "ban.until-lifted"
    log_act(connection, actor_id, act, at_ms, player_id, count=days or 0, note=reason or "")
    ban(connection, player_id, at_ms)
    ends_ms = at_ms + days * DAY_MS if days else None
    terms = {"ban_reason": reason, "ban_ends_at": ends_ms, "organiser_since": None}
    connection.execute(update(players).where(players.c.id == player_id).values(terms))
    return ends_ms


def lift_ban(connection: Connection, actor_id: PlayerId | None, player_id: PlayerId, at_ms: int) -> None:
    if load_member(connection, player_id)["ban"]:
        log_act(connection, actor_id, "ban.lifted", at_ms, player_id)
        unban(connection, player_id)


def lift_ended_bans(connection: Connection, at_ms: int) -> None:
    for player_id in connection.scalars(select(players.c.id).where(players.c.ban_ends_at <= at_ms)).all():
        log_act(connection, None, "ban.ended", at_ms, player_id)
        unban(connection, player_id)


def unban(connection: Connection, player_id: PlayerId) -> None:
    row = connection.execute(select(players).where(players.c.id == player_id)).one()
    standing = Rating(row.rating, row.deviation).standing if row.deviation else None
    lifted = {"banned_at": None, "ban_reason": None, "ban_ends_at": None, "standing": standing}
    connection.execute(update(players).where(players.c.id == player_id).values(lifted))
    announce_to_processes(connection)


def next_ban_end(connection: Connection) -> int | None:
    ends_ms: int | None = connection.scalar(select(func.min(players.c.ban_ends_at)))
    return ends_ms
