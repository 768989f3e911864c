"""The page of a day's deals."""

from datetime import date
from functools import partial

from babel.dates import format_date, format_skeleton
from fastapi import APIRouter, Request, Response

from ginrummy.accounts.player import Player
from ginrummy.durations import MINUTE_MS
from ginrummy.practice.daily_days import parse_date
from ginrummy.rules.scoring.daily import DAILY_DEALS
from ginrummy.store.practice.daily_results import recent_days
from ginrummy.web.addresses import room_address
from ginrummy.web.language import catalogue_of
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render
from ginrummy.web.practice.daily import daily_of
from ginrummy.web.services import services_of

router = APIRouter()

# Five deals take about half as long.
_WARN_WITHIN_MINUTES = 30


@router.get("/daily")
async def offered_day_page(request: Request, visitor: Visitor) -> Response:
    return await _day_page(request, visitor, None)


@router.get("/daily/{date}")
async def day_page(request: Request, visitor: Visitor, date: str) -> Response:
    return await _day_page(request, visitor, parse_date(date))


async def _day_page(request: Request, visitor: Player | None, wanted: date | None) -> Response:
    services, daily, locale = services_of(request), daily_of(request), catalogue_of(request).number_locale
    calendar = await daily.calendar()
    offered = calendar.day_for(guest=visitor is None or visitor.guest).date
    day = await daily.report(visitor, wanted or offered)
    minutes_left = (day["ends_at"] - services.now_ms()) // MINUTE_MS + 1
    return render(
        request,
        "daily/day.html",
        day=day,
        which={calendar.today.date: "today", calendar.yesterday.date: "yesterday"}.get(day["date"], "past"),
        is_offered=day["date"] == offered,
        calendar_ends_at=calendar.today.ends_at_ms,
        last_minutes=minutes_left if 0 < minutes_left <= _WARN_WITHIN_MINUTES else None,
        recent=await services.database.read(recent_days, visitor.id if visitor else None),
        deal_count=DAILY_DEALS,
        address=f"{room_address(request)}/daily",
        worded_date=partial(format_date, locale=locale),
        day_and_month=partial(format_skeleton, "MMMMEEEEd", locale=locale),
    )
