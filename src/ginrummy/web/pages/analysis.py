"""The page for setting out a position."""

from fastapi import APIRouter, Request, Response

from ginrummy.web.coach.permission import require_no_serious_game
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render
from ginrummy.web.services import Context

router = APIRouter()


@router.get("/analysis")
async def analysis_page(request: Request, context: Context, visitor: Visitor) -> Response:
    await require_no_serious_game(context, visitor)
    return render(request, "analysis.html")
