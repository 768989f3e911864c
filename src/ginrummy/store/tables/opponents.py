"""Whom a player has played, and how those games went. It reads summaries, and no log."""

from collections import Counter

from sqlalchemy import Connection, func, select

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import PLAYER_COLUMNS, player_from
from ginrummy.store.accounts.search import may_be_shown_to
from ginrummy.store.schema import players, seats, tables

_RECENT_TABLES = 50

WINNER = tables.c.result["winner"].as_integer().label("winner")
# A finished table that was never dealt, or was closed, is no game.
WAS_PLAYED = (tables.c.deals > 0) & tables.c.ending["reason"].as_string().is_distinct_from("closed")

_mine, _theirs = seats.alias(), seats.alias()
_FACING = _mine.join(_theirs, (_theirs.c.table_id == _mine.c.table_id) & (_theirs.c.seat != _mine.c.seat))


def record_against(connection: Connection, player_id: PlayerId, opponent_id: PlayerId) -> Json:
    """Over their finished games, private ones too."""
    query = (
        select(_mine.c.seat, WINNER)
        .select_from(_FACING.join(tables, tables.c.id == _mine.c.table_id))
        .where(_mine.c.player_id == player_id, _theirs.c.player_id == opponent_id, WAS_PLAYED)
    )
    won = Counter(None if row.winner is None else row.winner == row.seat for row in connection.execute(query))
    return {"wins": won[True], "losses": won[False], "ties": won[None]}


def recent_opponents(connection: Connection, player_id: PlayerId) -> list[Player]:
    """The people at the player's last few finished tables, the latest first."""
    met = (
        select(_theirs.c.player_id, _mine.c.finished_at)
        .select_from(_FACING)
        .where(_mine.c.player_id == player_id, _mine.c.finished_at.is_not(None))
        .order_by(_mine.c.finished_at.desc())
        .limit(_RECENT_TABLES)
        .subquery()
    )
    query = select(*PLAYER_COLUMNS).join(met, met.c.player_id == players.c.id).group_by(players.c.id)
    latest = query.where(may_be_shown_to(player_id)).order_by(func.max(met.c.finished_at).desc())
    return [player_from(row) for row in connection.execute(latest)]
