"""Both players of a table, each on a socket of their own. They cost the load generator little."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from ipaddress import IPv4Network
from itertools import cycle
from time import perf_counter
from typing import Any

import orjson
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from tests.support.changes import updated

Json = dict[str, Any]

# The block that is set aside for benchmarks. Nothing is sent to them.
_ADDRESSES = cycle(IPv4Network("198.18.0.0/16"))


def new_address() -> dict[str, str]:
    """As a proxy would say it, so that in a room with its limits on each player has their own share."""
    return {"X-Forwarded-For": str(next(_ADDRESSES))}


def choose_move(table: Json) -> str:
    """Always legal: draw, throw what leaves the least deadwood, and knock at the first chance."""
    legal: list[str] = table["view"]["legal"]
    if legal[0] == "ready":
        return f"ready {secrets.token_hex(16)}"
    if not (after := table["aids"]["after"]):
        return legal[0]
    card = min(after, key=after.get)
    return f"knock {card}" if f"knock {card}" in legal else f"discard {card}"


class Seat(WSListener):
    def __init__(self, pair: "Pair") -> None:
        self.pair = pair
        self.table: Json = {"seq": -1}
        self.greeted = asyncio.Event()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.pair.bytes_heard += frame.payload_size
            self.read(frame.get_payload_as_memoryview())

    def read(self, message: memoryview) -> None:
        self.show(updated(self.table, orjson.loads(message)))

    def show(self, table: Json) -> None:
        self.table = table
        self.greeted.set()
        self.pair.heard(self)

    def send(self, message: Json) -> None:
        self.transport.send(WSMsgType.TEXT, orjson.dumps(message))

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if not self.pair.closed:
            self.pair.on_failure("The server closed a socket.")


class Pair:
    """One move is under way at a time. It is done when both seats have been shown it."""

    seat_class = Seat

    def __init__(self, on_done: Callable[["Pair"], None], on_failure: Callable[[str], None]) -> None:
        self.on_done, self.on_failure = on_done, on_failure
        self.seats = (self.seat_class(self), self.seat_class(self))
        self.tokens: Sequence[str] = ()
        self.closed = False
        self.moves = 0
        # By both seats, since the last move was sent.
        self.bytes_heard = 0
        self.seconds_to_opponent = 0.0
        self._mover = self.seats[0]
        self._sent_at = 0.0
        self._sent_seq = 0
        self._unshown: list[Seat] = []

    async def connect(self, url: str, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        for seat, token in zip(self.seats, tokens, strict=True):
            await ws_connect(
                lambda seat=seat: seat,
                url,
                extra_headers={"Authorization": f"Bearer {token}", **new_address()},
                websocket_handshake_timeout=60,
                read_buffer_init_size=4096,
            )
            await seat.greeted.wait()

    @property
    def finished(self) -> bool:
        return self.seats[0].table.get("status") == "finished"

    @property
    def undealt(self) -> bool:
        return self.seats[0].table.get("deal", {}) is None

    def move(self) -> None:
        self._mover, message = self._next_message()
        self._unshown = [*self.seats]
        self._sent_seq, self._sent_at = self._mover.table["seq"], perf_counter()
        self.bytes_heard = 0
        self._mover.send(message)

    def heard(self, seat: Seat) -> None:
        if "error" in seat.table:
            self.on_failure(seat.table["error"]["message"])
        elif seat in self._unshown and seat.table["seq"] > self._sent_seq:
            self._unshown.remove(seat)
            if seat is not self._mover:
                self.seconds_to_opponent = perf_counter() - self._sent_at
            if not self._unshown:
                self.moves += 1
                self.on_done(self)

    def close(self) -> None:
        self.closed = True
        for seat in self.seats:
            seat.transport.send_close()
            seat.transport.disconnect()

    def _next_message(self) -> tuple[Seat, Json]:
        seat = self.seats[0 if self.seats[0].table["view"]["legal"] else 1]
        return seat, {"seq": seat.table["seq"], "move": choose_move(seat.table)}


class RelayedPair(Pair):
    """The relay knows no rules, so its players number the moves themselves."""

    def _next_message(self) -> tuple[Seat, Json]:
        return self.seats[self.moves // 2 % 2], {"seq": self.moves + 1, "move": "discard 7H"}
