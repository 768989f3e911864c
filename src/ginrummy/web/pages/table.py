"""The pages that show a card table: a live game, a replay, and a position to analyse."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.web.coach.permission import require_no_serious_game
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render, render_compressed
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.services import Context

router = APIRouter()


@router.get("/table/{table_id}")
async def table_page(request: Request, context: Context, visitor: Visitor, table_id: str) -> Response:
    live = await context.room.table(table_id, visitor.id if visitor else None)
    about = {
        "deals_at_once": live.table.bot and live.table.awaits_first_deal,
        "time_limits": time_limits(request),
    }
    return render_compressed(request, "table.html", table_id=live.table.id, **about)


@router.get("/replay/{table_id}")
async def replay_page(request: Request, context: Context, visitor: Visitor, table_id: str) -> Response:
    table = (await context.room.table(table_id, visitor.id if visitor else None)).table
    if table.status != "finished" or not table.game.deals:
        return RedirectResponse(f"/table/{table.id}")
    return render(request, "table_replay.html", table_id=table.id)


@router.get("/analysis")
async def analysis_page(request: Request, context: Context, visitor: Visitor) -> Response:
    await require_no_serious_game(context, visitor)
    return render(request, "analysis.html")
