"""What players made of each day's deals."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, insert, select

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.practice.daily_days import Streak, streak_of
from ginrummy.practice.daily_games import (
    KEEPS_A_STREAK,
    DailyResult,
    DealResult,
    origin_of,
    result_of,
    total,
)
from ginrummy.room.table.state import Table
from ginrummy.rules.scoring.daily import DAILY_DEALS
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import IS_BOT_ACCOUNT, PLAYER_COLUMNS, player_from
from ginrummy.store.schema import daily_days, daily_results, players, tables

MAX_LISTED = 200
RECENT_DAYS = 7

_WITH_PLAYERS = daily_results.join(players)


class Ranked(NamedTuple):
    place: int
    player: Player
    deals: list[DealResult]


class Attempt(NamedTuple):
    table_id: str
    # None while it is being played.
    result: DailyResult | None


class Averages(NamedTuple):
    players: int
    deals: list[float]


class RecentDay(NamedTuple):
    date: date
    # None unless the player finished all five.
    points: int | None


def result_row(table: Table) -> Json:
    assert table.setup.daily
    result = result_of(table)
    return {
        "player_id": table.players[0],
        "date": table.setup.daily.date,
        "table_id": table.id,
        "finished_at": table.last.at_ms,
        "points": total(result.deals),
        **result._asdict(),
    }


def store_result(connection: Connection, table: Table) -> None:
    connection.execute(insert(daily_results), result_row(table))


def _is_ranked(day: date) -> ColumnElement[bool]:
    return and_(
        daily_results.c.date == day.isoformat(),
        daily_results.c.standing == "ranked",
        players.c.banned_at.is_(None),
        ~IS_BOT_ACCOUNT,
    )


def ranking(connection: Connection, day: date) -> list[Ranked]:
    """The best of the day. Equal points share a place, and whoever finished first is listed first."""
    best_first = daily_results.c.points.desc()
    query = (
        select(*PLAYER_COLUMNS, daily_results.c.deals, func.rank().over(order_by=best_first).label("place"))
        .select_from(_WITH_PLAYERS)
        .where(_is_ranked(day))
        .order_by(best_first, daily_results.c.finished_at, players.c.id)
    )
    return [
        Ranked(row.place, player_from(row), row.deals) for row in connection.execute(query.limit(MAX_LISTED))
    ]


def count_ranked(connection: Connection, day: date, *, above: int | None = None) -> int:
    query = select(func.count()).select_from(_WITH_PLAYERS).where(_is_ranked(day))
    return connection.scalar(query if above is None else query.where(daily_results.c.points > above)) or 0


def averages(connection: Connection, day: date, but: PlayerId | None) -> Averages | None:
    """Each deal's mean points among the ranked players. None if there are no others."""
    points = (daily_results.c.deals[(deal, "points")].as_integer() for deal in range(DAILY_DEALS))
    query = select(func.count(), *map(func.avg, points)).select_from(_WITH_PLAYERS)
    count, *means = connection.execute(query.where(_is_ranked(day), players.c.id != (but or ""))).one()
    return Averages(count, [float(mean) for mean in means]) if count else None


def attempt_of(connection: Connection, day: date, player_id: PlayerId) -> Attempt | None:
    theirs = (daily_results.c.player_id == player_id) & (daily_results.c.date == day.isoformat())
    query = select(tables.c.id, daily_results.c.standing, daily_results.c.deals).outerjoin(
        daily_results, theirs
    )
    row = connection.execute(query.where(tables.c.origin == origin_of(day, player_id))).first()
    if row is None:
        return None
    return Attempt(row.id, DailyResult(row.standing, row.deals) if row.standing else None)


def load_streak(connection: Connection, player_id: PlayerId, today: date) -> Streak:
    kept = (daily_results.c.player_id == player_id, daily_results.c.standing.in_(KEEPS_A_STREAK))
    played = connection.scalars(select(daily_results.c.date).where(*kept))
    return streak_of([date.fromisoformat(each) for each in played], today)


def recent_days(connection: Connection, player_id: PlayerId | None) -> list[RecentDay]:
    """The newest days that have had deals, oldest first."""
    theirs = and_(
        daily_results.c.date == daily_days.c.date,
        daily_results.c.player_id == (player_id or ""),
        daily_results.c.standing != "unfinished",
    )
    query = (
        select(daily_days.c.date, daily_results.c.points)
        .outerjoin(daily_results, theirs)
        .where(daily_days.c.ends_at.is_not(None))
        .order_by(daily_days.c.date.desc())
    )
    rows = connection.execute(query.limit(RECENT_DAYS)).all()
    return [RecentDay(date.fromisoformat(row.date), row.points) for row in reversed(rows)]


def export_results(connection: Connection, player_id: PlayerId) -> list[Json]:
    columns = (column for column in daily_results.c if column is not daily_results.c.player_id)
    query = select(*columns).where(daily_results.c.player_id == player_id).order_by(daily_results.c.date)
    return [row._asdict() for row in connection.execute(query)]
