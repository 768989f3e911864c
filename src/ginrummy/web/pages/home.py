"""The two places to start a game: the front page and the lobby."""

from fastapi import APIRouter, Request, Response

from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.rules.terms import Terms
from ginrummy.web.pages.templating import render
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.services import Context

router = APIRouter()

_FORM = {"usual": Terms(), "clocks": ("untimed", *ALLOWANCES)}


@router.get("/")
async def front_page(request: Request, context: Context) -> Response:
    return render(request, "front.html", time_limits=time_limits(request), **_FORM)


@router.get("/lobby")
async def lobby(request: Request, context: Context) -> Response:
    return render(request, "lobby.html", time_limits=time_limits(request), **_FORM)
