"""The sending side of live sockets. The room never waits on one, and never buffers much for one."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec
from starlette.types import Send
from starlette.websockets import WebSocketDisconnect

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import GinError, UnavailableError
from ginrummy.messages import Catalogue, Message, english
from ginrummy.store.accounts.players import good_digests, signed_out, token_digest
from ginrummy.store.db.database import Database
from ginrummy.web.api.responses import error_json, status_of

_MAX_UNSENT = 64
_REFUSAL_CODES_FROM = 4000
_FLUSH_SECONDS = 5
_GONE = (RuntimeError, OSError, WebSocketDisconnect)


def _as_text(message: object) -> str:
    return msgspec.json.encode(message).decode()


class Outbox:
    """One socket's unsent messages. Make it in the task that reads the socket, which it may cancel."""

    __slots__ = ("_catalogue", "_closing", "_reader", "_send", "_sender", "_unsent", "digest", "player_id")

    def __init__(self, send: Send, catalogue: Callable[[], Catalogue] = english) -> None:
        self._catalogue = catalogue
        self._send = send
        self._reader = asyncio.current_task()
        self._unsent: list[str] = []
        self._sender: asyncio.Task[None] | None = None
        self._closing: int | None = None
        self.player_id: PlayerId | None = None
        self.digest: str | None = None

    @property
    def closing(self) -> bool:
        return self._closing is not None

    def belongs_to(self, player_id: PlayerId, token: str) -> None:
        self.player_id, self.digest = player_id, token_digest(token)

    def send(self, message: object) -> None:
        if self._closing is not None:
            return
        if len(self._unsent) >= _MAX_UNSENT:
            self._drop()
        else:
            self._queue(message)

    async def answer(self, message: object) -> None:
        """For the reading task, which can wait. It sends the message itself, and so saves starting a task."""
        if self._sender or self._closing is not None:
            self.send(message)
        else:
            self._unsent.append(_as_text(message))
            self._sender = asyncio.current_task()
            await self._send_all()

    def refuse(self, error: GinError) -> None:
        if self._closing is None:
            self._queue(error_json(error, self._catalogue()))
            self._closing = _REFUSAL_CODES_FROM + status_of(error)

    async def finish(self) -> None:
        """Give the last messages a moment to leave."""
        if self._sender:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sender, _FLUSH_SECONDS)

    def _queue(self, message: object) -> None:
        self._unsent.append(_as_text(message))
        self._sender = self._sender or asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            while self._unsent:
                await self._send({"type": "websocket.send", "text": self._unsent.pop(0)})
            if self._closing:
                await self._send({"type": "websocket.close", "code": self._closing})
        except _GONE:
            self._closing = self._closing or _REFUSAL_CODES_FROM
        finally:
            self._sender = None

    def _drop(self) -> None:
        """The client has stopped reading. When it comes back, its first message is the table as it stands."""
        self._closing = _REFUSAL_CODES_FROM
        self._unsent.clear()
        for task in (self._sender, self._reader):
            if task:
                task.cancel()
        self._sender = None


class Sockets:
    """Every open socket of this process."""

    def __init__(self, database: Database, limit: int) -> None:
        self._database = database
        self._limit = limit
        self.open: set[Outbox] = set()

    @contextmanager
    def admitting(self, outbox: Outbox) -> Iterator[None]:
        if len(self.open) >= self._limit:
            raise UnavailableError("room-full", Message("socket.room-full"))
        self.open.add(outbox)
        try:
            yield
        finally:
            self.open.remove(outbox)

    async def close_revoked(self, player_id: PlayerId | None = None) -> None:
        """Close one player's sockets, or anybody's, whose token is no longer good."""
        signed_in = {
            outbox: outbox.digest
            for outbox in self.open
            if outbox.digest and player_id in (None, outbox.player_id)
        }
        good = await self._database.read(good_digests, set(signed_in.values()))
        for outbox, digest in signed_in.items():
            if digest not in good:
                outbox.refuse(signed_out())
