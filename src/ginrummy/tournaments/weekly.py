"""When a weekly tournament falls: at the same local time, whatever daylight saving does."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ginrummy.durations import DAY_MS
from ginrummy.errors import IllegalError, quote
from ginrummy.messages import Message
from ginrummy.tournaments.plan import Plan

_WEEK_MS = 7 * DAY_MS
_ZONE_NAME = re.compile(r"[A-Z][\w+/-]*", re.ASCII)


def read_zone(name: str) -> ZoneInfo:
    # The system's folder of zones also has files such as `localtime`, which mean nothing to a browser.
    if _ZONE_NAME.fullmatch(name) and name != "Factory":
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    raise IllegalError("bad-time-zone", Message("weekly.bad-zone", zone=quote(name)))


def first_slot(plan: Plan) -> int:
    if plan.starts_at_ms is None:
        raise IllegalError("no-start", Message("weekly.needs-start"))
    return plan.starts_at_ms


def local_time(at_ms: int, zone_name: str) -> datetime:
    return datetime.fromtimestamp(at_ms // 1000, read_zone(zone_name))


def next_slot(first_ms: int, zone_name: str, after_ms: int) -> int:
    """The first one later than `after_ms`.

    Weeks are counted from the first night, so a time that the clocks skip moves only that one.
    """
    first = local_time(first_ms, zone_name)
    weeks = count(max(1, (after_ms - first_ms) // _WEEK_MS))
    slots = (int((first + timedelta(weeks=week)).timestamp()) * 1000 for week in weeks)
    return next(slot for slot in slots if slot > after_ms)
