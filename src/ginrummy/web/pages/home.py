"""The places to start a game: the front page, the lobby, and a challenge to one player."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.errors import ConflictError, ForbiddenError
from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.rules.scoring.first_to_knock import FirstToKnock
from ginrummy.rules.terms import Terms
from ginrummy.store.accounts.players import active_player
from ginrummy.store.tables.challenges import require_open_to
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render, render_compressed
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.practice.daily import daily_of
from ginrummy.web.services import Context

router = APIRouter()

# A hand changes turn about 20 times and a game to 100 about 166, so a game by days is offered short first.
_LENGTHS = {"one-hand": Terms(game=FirstToKnock.name), "short": Terms(target=50), "full": Terms()}
_FORM = {"usual": Terms(), "clocks": ("untimed", *ALLOWANCES), "lengths": _LENGTHS}


@router.get("/")
async def front_page(request: Request, context: Context, visitor: Visitor) -> Response:
    # It comes with the page, so that Play now is in its place before it can be pressed.
    inbox = await context.room.inboxes.show(visitor.id) if visitor else None
    daily = await daily_of(request).own_standing(visitor) if visitor else None
    return render_compressed(
        request, "front.html", inbox=inbox, daily=daily, time_limits=time_limits(request), **_FORM
    )


@router.get("/lobby")
async def lobby(request: Request) -> Response:
    return render(request, "lobby.html", time_limits=time_limits(request), **_FORM)


@router.get("/challenge/{player_id}")
async def challenge_page(request: Request, context: Context, visitor: Visitor, player_id: str) -> Response:
    viewer_id = visitor.id if visitor else None
    if viewer_id == player_id:
        return RedirectResponse("/friends")
    challenged, refusal = await context.database.read(active_player, player_id), None
    try:
        await context.database.read(require_open_to, viewer_id or "", player_id)
    except (ConflictError, ForbiddenError) as error:
        refusal = error.detail
    online = player_id in await context.room.lobby.online_for(viewer_id)
    about = {"challenged": challenged, "online": online, "refusal": refusal}
    return render(request, "friends/challenge.html", time_limits=time_limits(request), **about, **_FORM)
