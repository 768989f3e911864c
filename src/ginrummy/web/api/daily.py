"""Today's deals: the same five for everybody in the room."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request

from ginrummy.practice.daily_days import parse_date
from ginrummy.web.api.responses import A_TABLE, JsonReply
from ginrummy.web.limits import NEW_TABLES, address_of
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.practice.daily import DailyService, daily_of
from ginrummy.web.services import Context


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.daily = DailyService(app.state.services)
    yield


router = APIRouter(tags=["Playing alone"], lifespan=_lifespan)


@router.post("/daily", responses=A_TABLE)
async def play_daily(context: Context, request: Request, player: Caller) -> JsonReply:
    """The caller's table for today's deals, or a guest's for yesterday's. Asking again gives the same one."""
    context.limits.spend(NEW_TABLES, player.id)
    live = await daily_of(request).table_for(player, address_of(request))
    return JsonReply(context.room.reply(live, player.id))


@router.get("/daily")
async def get_today(request: Request, visitor: Visitor) -> JsonReply:
    """Today's `date`, and the `players` who have played all five deals, best first.

    Once the caller has played, `you`, `expert` and `others` say how each deal went. It holds no card.
    """
    return JsonReply(await daily_of(request).report(visitor))


@router.get("/daily/{date}")
async def get_day(request: Request, visitor: Visitor, date: str) -> JsonReply:
    """The same for a date such as 2027-01-31, with the day's `secret` once it has ended."""
    return JsonReply(await daily_of(request).report(visitor, parse_date(date)))
