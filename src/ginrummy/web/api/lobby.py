"""The lobby's listing, a player's inbox, and the list of bots."""

import re

from fastapi import APIRouter, Request, WebSocket

from ginrummy.accounts.emblems import bot_emblem
from ginrummy.bots.ladder import NAMES, introduction
from ginrummy.ids import ID_PATTERN
from ginrummy.room.runtime.presence import ANY_PAGE
from ginrummy.rules.units import Json
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import catalogue_of
from ginrummy.web.middleware.auth import Caller, Visitor, no_token
from ginrummy.web.services import Context, services_of
from ginrummy.web.sockets.outbox import Outbox
from ginrummy.web.sockets.reader import answer_messages, require_ping, serve_socket

router = APIRouter(tags=["Lobby"])

_TABLE_PAGE = re.compile(f"/table/{ID_PATTERN}")


@router.get("/lobby")
async def lobby(context: Context, visitor: Visitor) -> JsonReply:
    """Open tables, public games in progress, the caller's own unfinished tables, and who is online."""
    return JsonReply(await context.room.lobby.show(visitor.id if visitor else None))


@router.get("/me/inbox")
async def inbox(context: Context, player: Caller) -> JsonReply:
    """The tables that wait for the caller's answer (`challenges`), and for their move (`turns`)."""
    # A bot that looks for challenges is online, though it has no page open.
    if player.bot_account:
        context.room.presence.touch((player.id, ANY_PAGE), context.now_ms())
    return JsonReply(await context.room.inboxes.show(player.id))


def _page_in_sight(ping: Json) -> str | None:
    """Only tables are told apart, since every process is sent these."""
    page = ping.get("looking_at")
    if not isinstance(page, str):
        return None
    return page if _TABLE_PAGE.fullmatch(page) else "/"


@router.websocket("/lobby/changes")
async def lobby_changes_socket(socket: WebSocket) -> None:
    room = services_of(socket).room

    async def answer(_outbox: Outbox, message: Json) -> Json:
        require_ping(message)
        return {"changes": {}}

    async def watch(outbox: Outbox) -> None:
        with room.watching_lobby(outbox, changes_only=True):
            await room.lobby.send_first(outbox)
            await answer_messages(socket, outbox, answer)

    await serve_socket(socket, watch)


@router.websocket("/me/inbox/live")
async def inbox_socket(socket: WebSocket) -> None:
    services = services_of(socket)
    inboxes, presence = services.room.inboxes, services.room.presence

    async def watch(outbox: Outbox) -> None:
        if (player_id := outbox.player_id) is None:
            raise no_token()

        async def answer(_outbox: Outbox, message: Json) -> Json:
            require_ping(message)
            presence.set_in_sight(outbox, player_id, _page_in_sight(message))
            return inboxes.last_shown(outbox) or await inboxes.show(player_id)

        with inboxes.watching(outbox), presence.browsing(player_id, services.now_ms):
            try:
                await answer_messages(socket, outbox, answer)
            finally:
                presence.set_in_sight(outbox, player_id, None)

    await serve_socket(socket, watch)


@router.get("/bots")
async def bots(request: Request) -> JsonReply:
    """The bots, weakest first."""
    catalogue, listed = catalogue_of(request), []
    for name in NAMES:
        character, strength = map(catalogue.render, introduction(name))
        listed.append(
            {"name": name, "character": character, "strength": strength, "emblem": bot_emblem(name)}
        )
    return JsonReply({"bots": listed})
