"""Each day's secret. It is made the day before, or when first asked for."""

import secrets
from datetime import date, tzinfo

from sqlalchemy import Connection, insert, select, update

from ginrummy.errors import NotFoundError
from ginrummy.messages import Message
from ginrummy.practice.daily_days import ONE_DAY, Calendar, Day, date_at, dates_near, end_of, todays_date
from ginrummy.practice.daily_games import DealResult
from ginrummy.rules.shuffle import commitment_to
from ginrummy.store.schema import daily_days

_BEGUN = daily_days.c.ends_at.is_not(None)


def open_calendar(connection: Connection, at_ms: int, zone: tzinfo) -> Calendar:
    """Call this in an exclusive transaction, so that of two processes the second finds the first's days."""
    near = [each.isoformat() for each in dates_near(date_at(at_ms, zone))]
    begun = connection.execute(select(daily_days).where(daily_days.c.date.in_(near), _BEGUN))
    today = todays_date({date.fromisoformat(row.date): row.ends_at for row in begun}, at_ms, zone)
    yesterday = today - ONE_DAY
    return Calendar(
        _begin(connection, yesterday, min(at_ms, end_of(yesterday, zone))),
        _begin(connection, today, end_of(today, zone)),
        commitment_to(_secret_of(connection, today + ONE_DAY)),
    )


def _secret_of(connection: Connection, day: date) -> str:
    secret: str | None = connection.scalar(select(daily_days.c.secret).filter_by(date=day.isoformat()))
    if secret is None:
        secret = secrets.token_hex(32)
        connection.execute(insert(daily_days), {"date": day.isoformat(), "secret": secret})
    return secret


def _begin(connection: Connection, day: date, ends_at_ms: int) -> Day:
    """A day that has begun already keeps its end."""
    _secret_of(connection, day)
    waiting = update(daily_days).where(daily_days.c.date == day.isoformat(), ~_BEGUN)
    connection.execute(waiting.values(ends_at=ends_at_ms))
    return load_day(connection, day)


def load_day(connection: Connection, day: date) -> Day:
    row = connection.execute(select(daily_days).where(daily_days.c.date == day.isoformat(), _BEGUN)).first()
    if row is None:
        raise NotFoundError("no-day", Message("daily.no-day"))
    return Day(day, row.secret, row.ends_at)


def stored_yardstick(connection: Connection, day: date) -> list[DealResult] | None:
    deals: list[DealResult] | None = connection.scalar(
        select(daily_days.c.expert).filter_by(date=day.isoformat())
    )
    return deals


def store_yardstick(connection: Connection, day: date, deals: list[DealResult]) -> list[DealResult]:
    """The first to be stored stands, and is returned."""
    if stored := stored_yardstick(connection, day):
        return stored
    connection.execute(update(daily_days).filter_by(date=day.isoformat()).values(expert=deals))
    return deals
