"""How far the room has got with compiling its bots, for a page that is kept waiting."""

from fastapi import APIRouter

from ginrummy.room.runtime.precompile import bot_progress
from ginrummy.web.api.responses import JsonReply

router = APIRouter()


@router.get("/preparing")
async def preparing() -> JsonReply:
    """`done` equals `total` once the bots and the coach are ready."""
    return JsonReply({"done": bot_progress.done, "total": bot_progress.total})
