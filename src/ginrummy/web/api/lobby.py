"""The lobby's listing, and the list of bots."""

from fastapi import APIRouter

from ginrummy.bots import LADDER
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Lobby"])


@router.get("/lobby")
async def lobby(context: Context, visitor: Visitor) -> JsonReply:
    """Open tables, public games in progress, the caller's own unfinished tables, and who is online."""
    return JsonReply(await context.room.lobby.show(visitor.id if visitor else None))


@router.get("/bots")
async def bots() -> JsonReply:
    """The bots, weakest first."""
    return JsonReply(
        {"bots": [{"name": b.name, "character": b.character, "strength": b.strength} for b in LADDER]}
    )
