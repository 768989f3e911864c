"""The live sockets of a table and of the lobby."""

from contextlib import nullcontext

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from ginrummy.room.table.changes import TableChanges
from ginrummy.room.table.snapshot import Snapshot
from ginrummy.rules.units import Json
from ginrummy.web.api.requests import SentMove
from ginrummy.web.limits import address_of
from ginrummy.web.middleware.auth import no_token
from ginrummy.web.middleware.errors import explain_invalid
from ginrummy.web.services import services_of
from ginrummy.web.sockets.outbox import Outbox
from ginrummy.web.sockets.reader import answer_messages, require_ping, serve_socket

router = APIRouter()


@router.websocket("/tables/{table_id}/live")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await _serve_table(socket, table_id, changes=None)


@router.websocket("/tables/{table_id}/changes")
async def table_changes_socket(socket: WebSocket, table_id: str) -> None:
    await _serve_table(socket, table_id, TableChanges())


async def _serve_table(socket: WebSocket, table_id: str, changes: TableChanges | None) -> None:
    room, limits = services_of(socket).room, services_of(socket).limits

    async def answer(outbox: Outbox, message: Json) -> Snapshot:
        if "ping" in message:
            live = await room.table(table_id, outbox.player_id)
            room.set_away(live, outbox, message.get("away") is True)
            return room.tables.snapshot_for(live, outbox.player_id)
        try:
            sent = SentMove.model_validate(message)
        except ValidationError as error:
            raise explain_invalid(error.errors()) from None
        if outbox.player_id is None:
            raise no_token()
        live = await room.move(table_id, outbox.player_id, sent.seq, sent.move, outbox)
        table = room.tables.snapshot_for(live, outbox.player_id)
        table.ack = sent.seq
        return table

    async def watch(outbox: Outbox) -> None:
        outbox.changes = changes
        live = await room.table(table_id, outbox.player_id)
        is_seated = live.table.seat_of(outbox.player_id) is not None
        with (
            nullcontext() if is_seated else limits.spectating(table_id, address_of(socket)),
            room.watching_table(live, outbox),
        ):
            await answer_messages(socket, outbox, answer)

    await serve_socket(socket, watch)


@router.websocket("/lobby/live")
async def lobby_socket(socket: WebSocket) -> None:
    room = services_of(socket).room

    async def answer(outbox: Outbox, message: Json) -> Json:
        require_ping(message)
        return room.lobby.last_shown(outbox) or await room.lobby.show(outbox.player_id)

    async def watch(outbox: Outbox) -> None:
        with room.watching_lobby(outbox):
            await answer_messages(socket, outbox, answer)

    await serve_socket(socket, watch)
