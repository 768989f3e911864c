"""The block list."""

from fastapi import APIRouter

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.store.accounts.blocks import blocked_by, set_block
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Caller
from ginrummy.web.services import Context, Services

router = APIRouter(tags=["Players"])


@router.get("/blocks")
async def list_blocks(context: Context, player: Caller) -> JsonReply:
    """The players whom the caller has `blocked`."""
    return JsonReply({"blocked": await context.database.read(blocked_by, player.id)})


@router.put("/blocks/{player_id}")
async def block(context: Context, player: Caller, player_id: str) -> JsonReply:
    """Keep a player from the caller's tables, and hide their chat. A game in progress goes on."""
    return await _change(context, player, player_id, blocked=True)


@router.delete("/blocks/{player_id}")
async def unblock(context: Context, player: Caller, player_id: str) -> JsonReply:
    """Take a player off the list. The reply, as for blocking, is the list."""
    return await _change(context, player, player_id, blocked=False)


async def _change(context: Services, player: Player, other_id: PlayerId, *, blocked: bool) -> JsonReply:
    for table_id in await context.database.write(set_block, player.id, other_id, blocked):
        if live := context.room.tables.loaded.get(table_id):
            await context.room.tables.refresh(live, extras=True)
    context.room.lobby.changed()
    return await list_blocks(context, player)
