"""The page for setting out a position."""

from fastapi import APIRouter, Request, Response

from ginrummy.web.auth import Visitor
from ginrummy.web.coaching.permission import require_no_serious_game
from ginrummy.web.services import Context
from ginrummy.web.templating import render

router = APIRouter()


@router.get("/analysis")
async def analysis_page(request: Request, context: Context, visitor: Visitor) -> Response:
    await require_no_serious_game(context, visitor)
    return render(request, "analysis.html")
