"""The leaderboard, profiles, game history, progress, and the block list."""

from fastapi import APIRouter

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.rules.units import Json
from ginrummy.store.accounts.blocks import blocked_by, set_block
from ginrummy.store.accounts.leaderboard import leaderboard
from ginrummy.store.accounts.profiles import profile_of
from ginrummy.store.practice.progress import progress_of
from ginrummy.store.tables.history import games_of
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.services import Context, Services

router = APIRouter(tags=["Players"])


@router.get("/leaderboard")
async def get_leaderboard(context: Context, _visitor: Visitor, after: str | None = None) -> JsonReply:
    """Fifty `players`, best first. For more, give the reply's `next` as `after`. Needs no token."""
    return JsonReply(await context.database.read(leaderboard, after))


@router.get("/players/{player_id}")
async def get_profile(context: Context, visitor: Visitor, player_id: str) -> JsonReply:
    """A player's rating, rates and newest public games, and how they stand with `you`. Needs no token."""
    return JsonReply(await profile_for(context, visitor, player_id))


async def profile_for(context: Services, visitor: Player | None, player_id: str) -> Json:
    viewer_id = visitor.id if visitor else None
    profile = await context.database.read(profile_of, player_id, viewer_id)
    return {**profile, "online": player_id in await context.room.lobby.online_for(viewer_id)}


@router.get("/me/games")
async def get_history(context: Context, player: Caller, before: str | None = None) -> JsonReply:
    """The caller's finished `games`, newest first, 25 at a time. For more, give `next` as `before`."""
    return JsonReply(await context.database.read(games_of, player.id, before))


@router.get("/me/progress")
async def get_progress(context: Context, player: Caller) -> JsonReply:
    """The caller's record against the `bots`, the `next` to beat, and each reviewed game's `accuracy`."""
    return JsonReply(await context.database.read(progress_of, player.id))


@router.get("/blocks")
async def list_blocks(context: Context, player: Caller) -> JsonReply:
    """The players whom the caller has `blocked`."""
    return JsonReply({"blocked": await context.database.read(blocked_by, player.id)})


@router.put("/blocks/{player_id}")
async def block(context: Context, player: Caller, player_id: str) -> JsonReply:
    """Keep a player from the caller's tables, and hide their chat. A game in progress goes on."""
    return await _set_block(context, player, player_id, blocked=True)


@router.delete("/blocks/{player_id}")
async def unblock(context: Context, player: Caller, player_id: str) -> JsonReply:
    """Take a player off the list. The reply, as for blocking, is the list."""
    return await _set_block(context, player, player_id, blocked=False)


async def _set_block(context: Services, player: Player, other_id: PlayerId, *, blocked: bool) -> JsonReply:
    for table_id in await context.database.write(set_block, player.id, other_id, blocked, context.now_ms()):
        if live := context.room.tables.loaded.get(table_id):
            await context.room.tables.refresh(live, extras=True)
    await context.room.sweeper.notice_closed()
    return await list_blocks(context, player)
