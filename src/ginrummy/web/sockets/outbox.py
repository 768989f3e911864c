"""The sending side of live sockets. The room never waits on one, and never buffers much for one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from starlette.types import Send
from starlette.websockets import WebSocketDisconnect

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import GinError
from ginrummy.messages import Catalogue, english
from ginrummy.metering import Payer, charged_to
from ginrummy.room.table.changes import TableChanges
from ginrummy.room.table.snapshot import Snapshot
from ginrummy.store.accounts.players import token_digest
from ginrummy.web.api.responses import error_json, status_of

_MAX_UNSENT = 64
# A refused socket closes with 4000 plus the HTTP status.
_REFUSAL_CODES_FROM = 4000
# Marks a socket that has gone or been dropped. No close frame is sent with it.
_DROPPED = 1006
_FLUSH_SECONDS = 5
_ENCODER = msgspec.json.Encoder()
_GONE = (RuntimeError, OSError, WebSocketDisconnect)


class Outbox:
    """One socket's unsent messages. Make it in the task that reads the socket, which it may cancel.

    A message is written only as it leaves, at the cost of the socket's own `payer` and in their turn. So a
    crowd of watchers costs the player who moved very little, and a message must not change once it is sent.
    """

    __slots__ = (
        "_catalogue",
        "_close_code",
        "_loop",
        "_reader",
        "_send",
        "_sender",
        "_unsent",
        "changes",
        "payer",
        "player_id",
        "token_digest",
    )

    def __init__(self, send: Send, catalogue: Callable[[], Catalogue] = english) -> None:
        self._catalogue = catalogue
        self._send = send
        # Looking the loop up costs a system call, so it is kept.
        self._loop = asyncio.get_running_loop()
        self._reader = asyncio.current_task()
        self._unsent: list[object] = []
        self._sender: asyncio.Task[None] | None = None
        self._close_code: int | None = None
        # Without this, each snapshot of a table is sent whole.
        self.changes: TableChanges | None = None
        self.payer: Payer | None = None
        self.player_id: PlayerId | None = None
        self.token_digest: str | None = None

    @property
    def closing(self) -> bool:
        return self._close_code is not None

    def belongs_to(self, player_id: PlayerId, token: str) -> None:
        self.player_id, self.token_digest = player_id, token_digest(token)

    def send(self, message: object) -> None:
        if self._close_code is not None:
            return
        if len(self._unsent) >= _MAX_UNSENT:
            self._drop()
        else:
            self._queue(message)

    async def answer(self, message: object) -> None:
        """For the reading task, which can wait. It sends the message itself, and so saves starting a task."""
        if self._sender or self._close_code is not None:
            self.send(message)
        else:
            self._unsent.append(message)
            self._sender = asyncio.current_task(self._loop)
            await self._send_all()

    def refuse(self, error: GinError) -> None:
        if self._close_code is None:
            self._queue(error_json(error, self._catalogue()))
            self._close_code = _REFUSAL_CODES_FROM + status_of(error)

    async def finish(self) -> None:
        """Give the last messages a moment to leave."""
        if self._sender:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sender, _FLUSH_SECONDS)

    def _queue(self, message: object) -> None:
        self._unsent.append(message)
        self._sender = self._sender or self._loop.create_task(self._send_charged())

    async def _send_charged(self) -> None:
        await charged_to(self.payer, self._send_all())

    async def _send_all(self) -> None:
        try:
            while self._unsent:
                if self.payer:
                    await self.payer.wait_for_turn()
                message = self._unsent.pop(0)
                if isinstance(message, Snapshot):
                    message = self.changes.message_for(message) if self.changes else message.whole()
                await self._send({"type": "websocket.send", "text": _ENCODER.encode(message).decode()})
            if self._close_code:
                await self._send({"type": "websocket.close", "code": self._close_code})
        except _GONE:
            self._close_code = self._close_code or _DROPPED
        finally:
            self._sender = None

    def _drop(self) -> None:
        """The client has stopped reading. When it comes back, its first message is the table as it stands."""
        self._close_code = _DROPPED
        self._unsent.clear()
        for task in (self._sender, self._reader):
            if task:
                task.cancel()
        self._sender = None
