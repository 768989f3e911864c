"""The lobby's listing, and the list of bots."""

from fastapi import APIRouter, Request

from ginrummy.bots.ladder import NAMES, introduction
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import catalogue_of
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Lobby"])


@router.get("/lobby")
async def lobby(context: Context, visitor: Visitor) -> JsonReply:
    """Open tables, public games in progress, the caller's own unfinished tables, and who is online."""
    return JsonReply(await context.room.lobby.show(visitor.id if visitor else None))


@router.get("/bots")
async def bots(request: Request) -> JsonReply:
    """The bots, weakest first."""
    catalogue, listed = catalogue_of(request), []
    for name in NAMES:
        character, strength = map(catalogue.render, introduction(name))
        listed.append({"name": name, "character": character, "strength": strength})
    return JsonReply({"bots": listed})
