"""Limits of size and rate. Rates count by player where there is one, since a club shares an address."""

import math
import time
from typing import Literal, NamedTuple

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from ginrummy.errors import GinError
from ginrummy.messages import Message

MAX_BODY_BYTES = 16 * 1024
MAX_MESSAGE_BYTES = 4 * 1024
# Past this a socket's message is not even read, and the socket closes with code 1009.
MAX_FRAME_BYTES = 64 * 1024


class Rate(NamedTuple):
    # The key of the message that refuses a caller. It also names the counter.
    key: str
    item: RateLimitItem

    def refusal(self, wait_seconds: int) -> Message:
        window = self.item.get_expiry()
        return Message(self.key, limit=self.item.amount, window_seconds=window, wait_seconds=wait_seconds)


def rate(key: str, allowed: str) -> Rate:
    return Rate(key, parse(allowed))


REQUESTS = rate("rate-limit.requests", "400 per 10 seconds")
REQUESTS_WITHOUT_A_PLAYER = rate("rate-limit.requests-from-address", "1500 per 10 seconds")
SOCKET_MESSAGES = rate("rate-limit.socket-messages", "300 per 10 seconds")
NEW_GUESTS = rate("rate-limit.new-guests", "300 per 10 minutes")
NEW_TABLES = rate("rate-limit.new-tables", "40 per 1 minute")
CHAT_LINES = rate("rate-limit.chat-lines", "10 per 20 seconds")


class TooLargeError(GinError):
    @classmethod
    def of(cls, what: Literal["body", "message"], limit_bytes: int) -> "TooLargeError":
        return cls("too-large", Message(f"request.too-large.{what}", kib=limit_bytes // 1024))


class RateLimitError(GinError):
    retry_after_seconds = 1


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "unknown"


class RateLimits:
    """Counted in each process's memory."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, limit: Rate, caller: str) -> None:
        """Count one use by `caller`, and refuse it if that is past the limit."""
        if self._enabled and not self._limiter.hit(limit.item, limit.key, caller):
            raise self._refusal(limit, caller)

    def require_unspent(self, limit: Rate, caller: str) -> None:
        """Refuse if `caller` has no use left, without counting one."""
        if self._enabled and not self._limiter.test(limit.item, limit.key, caller):
            raise self._refusal(limit, caller)

    def forget(self, limit: Rate, caller: str) -> None:
        self._limiter.clear(limit.item, limit.key, caller)

    def _refusal(self, limit: Rate, caller: str) -> RateLimitError:
        reset_time = self._limiter.get_window_stats(limit.item, limit.key, caller).reset_time
        seconds = max(1, math.ceil(reset_time - time.time()))
        error = RateLimitError("rate-limit", limit.refusal(seconds))
        error.retry_after_seconds = seconds
        return error
