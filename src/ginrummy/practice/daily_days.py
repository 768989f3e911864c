"""The room's days. Each has one secret, from which its deals follow."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules.shuffle import commitment_to

ONE_DAY = timedelta(days=1)
# Time zones are up to 26 hours apart, so a change of zone moves the date by two days at most.
_MAX_ZONE_SHIFT_DAYS = 2


@dataclass(frozen=True)
class Day:
    """A day that has begun. Its end is fixed then, so that no change of time zone brings it back."""

    date: date
    secret: str = field(repr=False)
    ends_at_ms: int

    @property
    def commitment(self) -> str:
        return commitment_to(self.secret)


class Calendar(NamedTuple):
    yesterday: Day
    today: Day
    tomorrows_commitment: str

    def day_for(self, *, guest: bool) -> Day:
        """A guest costs nothing to make, so guests get the deals that are no longer secret."""
        return self.yesterday if guest else self.today


def parse_date(text: str) -> date:
    try:
        if (parsed := date.fromisoformat(text)).isoformat() == text:
            return parsed
    except ValueError:
        pass
    raise MalformedError("bad-date", Message("daily.bad-date", given=quote(text)))


def date_at(at_ms: int, zone: tzinfo) -> date:
    return datetime.fromtimestamp(at_ms // 1000, zone).date()


def end_of(day: date, zone: tzinfo) -> int:
    return int(datetime.combine(day + ONE_DAY, time(), zone).timestamp()) * 1000


def dates_near(day: date) -> list[date]:
    """Those that could be today, under this time zone or the one before it."""
    return [day + shift * ONE_DAY for shift in range(-_MAX_ZONE_SHIFT_DAYS, _MAX_ZONE_SHIFT_DAYS + 1)]


def todays_date(ends_ms: Mapping[date, int], at_ms: int, zone: tzinfo) -> date:
    """`ends_ms` has the days near now that have begun. One of those runs its course, and never returns."""
    if running := [day for day, end_ms in ends_ms.items() if at_ms < end_ms]:
        return min(running)
    return max([date_at(at_ms, zone), *(day + ONE_DAY for day in ends_ms)])


class Streak(NamedTuple):
    days: int
    best: int


def streak_of(played: Collection[date], today: date) -> Streak:
    """Days in a row. It stands through today, which may yet be played."""
    run_to: dict[date, int] = {}
    for day in sorted(played):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    return Streak(run_to.get(today) or run_to.get(today - ONE_DAY, 0), max(run_to.values(), default=0))
