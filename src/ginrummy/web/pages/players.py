"""The leaderboard, profiles, friends and game history."""

from fastapi import APIRouter, Request, Response

from ginrummy.accounts.player import DELETED_NAME
from ginrummy.practice.bot_record import OUT_OF_GAMES, WINS_TO_BEAT
from ginrummy.store.accounts.leaderboard import has_bot_accounts, leaderboard
from ginrummy.store.accounts.search import MAX_SEARCH_LENGTH
from ginrummy.store.practice.progress import MAX_GAMES_READ, progress_of
from ginrummy.store.tables.history import games_of
from ginrummy.web.api.bot_accounts import bot_leaderboard
from ginrummy.web.api.players import profile_for
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import environment, render
from ginrummy.web.services import Context

router = APIRouter()
environment.globals["deleted_name"] = DELETED_NAME

_PROGRESS_RULE = {"wins": WINS_TO_BEAT, "out_of": OUT_OF_GAMES, "max_games": MAX_GAMES_READ}


@router.get("/leaderboard")
async def leaderboard_page(request: Request, context: Context, after: str | None = None) -> Response:
    board = await context.database.read(leaderboard, after)
    has_bots = await context.database.read(has_bot_accounts)
    return render(request, "leaderboard.html", board=board, first_page=not after, has_bots=has_bots)


@router.get("/leaderboard/bots")
async def bot_leaderboard_page(
    request: Request, context: Context, visitor: Visitor, after: str | None = None
) -> Response:
    board = await bot_leaderboard(context, visitor, after)
    return render(request, "bot_leaderboard.html", board=board, first_page=not after)


@router.get("/players/{player_id}")
async def profile_page(request: Request, context: Context, visitor: Visitor, player_id: str) -> Response:
    profile = await profile_for(context, visitor, player_id)
    own = visitor is not None and visitor.id == player_id
    progress = await context.database.read(progress_of, player_id) if own else None
    return render(request, "profile.html", profile=profile, own=own, progress=progress, rule=_PROGRESS_RULE)


@router.get("/friends")
async def friends_page(request: Request) -> Response:
    return render(request, "friends/friends.html", max_search_length=MAX_SEARCH_LENGTH)


@router.get("/history")
async def history_page(
    request: Request, context: Context, visitor: Visitor, before: str | None = None
) -> Response:
    history = await context.database.read(games_of, visitor.id, before) if visitor else {"games": []}
    return render(request, "history.html", history=history, first_page=not before)
