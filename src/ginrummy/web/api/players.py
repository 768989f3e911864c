"""The leaderboard, profiles and game history."""

from fastapi import APIRouter

from ginrummy.store.accounts.leaderboard import leaderboard
from ginrummy.store.accounts.profiles import profile_of
from ginrummy.store.tables.history import games_of
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])


@router.get("/leaderboard")
async def get_leaderboard(context: Context, _visitor: Visitor, after: str | None = None) -> JsonReply:
    """Fifty `players`, best first. For more, give the reply's `next` as `after`. Needs no token."""
    return JsonReply(await context.database.read(leaderboard, after))


@router.get("/players/{player_id}")
async def get_profile(context: Context, _visitor: Visitor, player_id: str) -> JsonReply:
    """A player's rating and its past, their rates, and their newest public games. Needs no token."""
    return JsonReply(await context.database.read(profile_of, player_id))


@router.get("/me/games")
async def get_history(context: Context, player: Caller, before: str | None = None) -> JsonReply:
    """The caller's finished `games`, newest first, 25 at a time. For more, give `next` as `before`."""
    return JsonReply(await context.database.read(games_of, player.id, before))
