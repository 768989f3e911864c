"""The receiving side of live sockets: admission, limits, and an answer to every message."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack
from typing import Any

import msgspec
from starlette.websockets import WebSocket

from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.metering import charged_to
from ginrummy.rules.units import Json
from ginrummy.web.api.responses import error_json
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import (
    MAX_MESSAGE_BYTES,
    SOCKET_MESSAGES,
    SOCKETS_FROM_AN_ADDRESS,
    SOCKETS_OF_A_PLAYER,
    TooLargeError,
    address_of,
)
from ginrummy.web.middleware.auth import identify, require_own_site, token_of
from ginrummy.web.services import services_of
from ginrummy.web.sockets.outbox import Outbox


async def serve_socket(socket: WebSocket, watch: Callable[[Outbox], Coroutine[Any, Any, None]]) -> None:
    """Accepts the socket even to refuse it, since a browser cannot read why a handshake failed."""
    await socket.accept()
    outbox = Outbox(socket.send, lambda: catalogue_of(socket))
    services, address = services_of(socket), address_of(socket)
    try:
        require_own_site(socket)
        with services.sockets.admitting(outbox), ExitStack() as held:
            held.enter_context(services.limits.holding(SOCKETS_FROM_AN_ADDRESS, address))
            if (player := await identify(socket)) and (token := token_of(socket)):
                outbox.belongs_to(player.id, token)
                held.enter_context(services.limits.holding(SOCKETS_OF_A_PLAYER, player.id))
            held.enter_context(services.club.admitting(socket, outbox))
            if services.shares:
                outbox.payer = held.enter_context(services.shares.tab(address, outbox.player_id, "sockets"))
            # In a task of its own, each message resumes a few frames rather than the whole middleware stack.
            await asyncio.create_task(charged_to(outbox.payer, watch(outbox)))
    except GinError as error:
        outbox.refuse(error)
    except asyncio.CancelledError:
        # The outbox cancels this task to drop a client that has stopped reading.
        if not outbox.closing:
            raise
    await outbox.finish()


async def refuse_socket(socket: WebSocket, error: GinError) -> None:
    await socket.accept()
    outbox = Outbox(socket.send, lambda: catalogue_of(socket))
    outbox.refuse(error)
    await outbox.finish()


async def answer_messages(
    socket: WebSocket, outbox: Outbox, answer: Callable[[Outbox, Json], Awaitable[object]]
) -> None:
    """Answer messages until the socket closes. A flood closes it; any other refusal leaves it open."""
    services = services_of(socket)
    limits = services.limits
    sender = outbox.player_id or f"socket {id(outbox)}"
    while (received := await socket.receive())["type"] == "websocket.receive" and not outbox.closing:
        limits.spend(SOCKET_MESSAGES, sender)
        if outbox.payer:
            await outbox.payer.wait_for_turn()
        message: Json = {}
        try:
            message = _read(received.get("text") or received.get("bytes") or "")
            with services.right_of_way():
                reply = await answer(outbox, message)
        except GinError as error:
            seq = message.get("seq")
            reply = error_json(error, catalogue_of(socket)) | ({"seq": seq} if isinstance(seq, int) else {})
        await outbox.answer(reply)


def require_ping(message: Json) -> None:
    """For a socket that only tells of changes."""
    if "ping" not in message:
        raise MalformedError("bad-message", Message("socket.takes-pings"))


def _read(data: str | bytes) -> Json:
    if len(data) > MAX_MESSAGE_BYTES:
        raise TooLargeError.of("message", MAX_MESSAGE_BYTES)
    try:
        message = msgspec.json.decode(data)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise MalformedError("bad-json", Message("socket.not-an-object"))
    return message
