"""Limits of size and rate. Rates count by player where there is one, since a club shares an address.

These count things. `shares.py` limits what they cost.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from typing import Literal, NamedTuple, Self

from starlette.requests import HTTPConnection

from ginrummy.errors import GinError
from ginrummy.messages import Message

MAX_BODY_BYTES = 16 * 1024
MAX_MESSAGE_BYTES = 4 * 1024
# Past this a socket's message is not even read, and the socket closes with code 1009.
MAX_FRAME_BYTES = 64 * 1024

_UNIT_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
_MIN_WINDOWS_TO_PRUNE = 1000


class Rate(NamedTuple):
    # The key of the message that refuses a caller. It also names the counter.
    key: str
    most: int
    window_seconds: int

    def refusal(self, wait_seconds: int) -> Message:
        return Message(
            self.key, limit=self.most, window_seconds=self.window_seconds, wait_seconds=wait_seconds
        )


def rate(key: str, allowed: str) -> Rate:
    """`allowed` is like `40 per 10 minutes`."""
    most, _per, length, unit = allowed.split()
    return Rate(key, int(most), int(length) * _UNIT_SECONDS[unit.removesuffix("s")])


REQUESTS = rate("rate-limit.requests", "400 per 10 seconds")
REQUESTS_WITHOUT_A_PLAYER = rate("rate-limit.requests-from-address", "1500 per 10 seconds")
SOCKET_MESSAGES = rate("rate-limit.socket-messages", "300 per 10 seconds")
NEW_GUESTS = rate("rate-limit.new-guests", "300 per 10 minutes")
NEW_TABLES = rate("rate-limit.new-tables", "40 per 1 minute")
CHAT_LINES = rate("rate-limit.chat-lines", "10 per 20 seconds")


class Cap(NamedTuple):
    """The most of something that may be held at once. `key` is as for a `Rate`."""

    key: str
    most: int


# A page holds two sockets, and those of a lost connection linger for up to 20 seconds beside the new ones.
SOCKETS_OF_A_PLAYER = Cap("cap.sockets-of-player", 200)
SOCKETS_FROM_AN_ADDRESS = Cap("cap.sockets-from-address", 2500)
SPECTATORS = Cap("cap.spectators", 1000)
SPECTATORS_FROM_AN_ADDRESS = Cap("cap.spectators-from-address", 500)

# One home or one phone is given this many leading bits, and may use any address that starts with them.
_IPV6_PREFIX_BITS = 64


class TooLargeError(GinError):
    @classmethod
    def of(cls, what: Literal["body", "message"], limit_bytes: int) -> "TooLargeError":
        return cls("too-large", Message(f"request.too-large.{what}", kib=limit_bytes // 1024))


class RateLimitError(GinError):
    retry_after_seconds = 1

    @classmethod
    def after(cls, seconds: int, message: Message) -> Self:
        error = cls("rate-limit", message)
        error.retry_after_seconds = seconds
        return error


def host_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "unknown"


def address_of(connection: HTTPConnection) -> str:
    """What limits count by: an IPv4 address, or the network of an IPv6 one."""
    host = host_of(connection)
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), _IPV6_PREFIX_BITS), strict=False))


@dataclass(slots=True)
class _Window:
    """It opens at a caller's first use."""

    ends_at: float
    uses: int = 0


class RateLimits:
    """Counted in each process's memory."""

    def __init__(self, enabled: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._enabled, self._clock = enabled, clock
        self._windows: dict[tuple[Rate, str], _Window] = {}
        self._prune_at = _MIN_WINDOWS_TO_PRUNE
        self._held: Counter[tuple[Cap, Hashable]] = Counter()

    def spend(self, limit: Rate, caller: str) -> None:
        """Count one use by `caller`, and refuse it if that is past the limit."""
        if self._enabled:
            (self._unspent_window(limit, caller) or self._open_window(limit, caller)).uses += 1

    def require_unspent(self, limit: Rate, caller: str) -> None:
        """Refuse if `caller` has no use left, without counting one."""
        self._unspent_window(limit, caller)

    def forget(self, limit: Rate, caller: str) -> None:
        self._windows.pop((limit, caller), None)

    @contextmanager
    def holding(self, cap: Cap, holder: Hashable) -> Iterator[None]:
        """Count one against the cap until the block ends, or refuse if there is no room under it."""
        key = (cap, holder)
        if self._enabled and self._held[key] >= cap.most:
            raise RateLimitError("too-many-sockets", Message(cap.key))
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]

    @contextmanager
    def spectating(self, watched_id: str, address: str) -> Iterator[None]:
        """For the socket of somebody who only watches a table, a score sheet or a tournament."""
        with (
            self.holding(SPECTATORS_FROM_AN_ADDRESS, (watched_id, address)),
            self.holding(SPECTATORS, watched_id),
        ):
            yield

    def _unspent_window(self, limit: Rate, caller: str) -> _Window | None:
        """None if the caller has none open. Refuses if it is spent."""
        window = self._windows.get((limit, caller))
        if window is None or (seconds_left := window.ends_at - self._clock()) <= 0:
            return None
        if window.uses >= limit.most:
            raise RateLimitError.after(math.ceil(seconds_left), limit.refusal(math.ceil(seconds_left)))
        return window

    def _open_window(self, limit: Rate, caller: str) -> _Window:
        now = self._clock()
        if len(self._windows) > self._prune_at:
            self._windows = {key: window for key, window in self._windows.items() if window.ends_at > now}
            self._prune_at = max(_MIN_WINDOWS_TO_PRUNE, 2 * len(self._windows))
        window = self._windows[limit, caller] = _Window(now + limit.window_seconds)
        return window
