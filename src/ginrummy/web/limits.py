"""Limits of size and rate. Rates count by player where there is one, since a club shares an address."""

import math
import time
from typing import NamedTuple

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from ginrummy.errors import GinError

LARGEST_BODY_BYTES = 16 * 1024
LARGEST_MESSAGE_BYTES = 4 * 1024
# Past this a socket's message is not even read, and the socket closes with code 1009.
LARGEST_FRAME_BYTES = 64 * 1024


class Rate(NamedTuple):
    what: str
    item: RateLimitItem


def rate(what: str, allowed: str) -> Rate:
    return Rate(what, parse(allowed))


REQUESTS = rate("requests", "400 per 10 seconds")
REQUESTS_WITHOUT_A_PLAYER = rate("requests from one address", "1500 per 10 seconds")
SOCKET_MESSAGES = rate("messages", "300 per 10 seconds")
NEW_GUESTS = rate("new guests from one address", "300 per 10 minutes")
NEW_TABLES = rate("new tables", "40 per 1 minute")
CHAT_LINES = rate("chat lines", "10 per 20 seconds")


class TooLargeError(GinError):
    @classmethod
    def of(cls, what: str, limit_bytes: int) -> "TooLargeError":
        return cls("too-large", f"A {what} may have up to {limit_bytes // 1024} KiB.")


class RateLimitError(GinError):
    retry_after_seconds = 1


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "unknown"


class RateLimits:
    """Counted in each process's memory."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, limit: Rate, key: str) -> None:
        """Count one use by `key`, and refuse it if that is past the limit."""
        if self._enabled and not self._limiter.hit(limit.item, limit.what, key):
            raise self._refusal(limit, key)

    def require_unspent(self, limit: Rate, key: str) -> None:
        """Refuse if `key` has no use left, without counting one."""
        if self._enabled and not self._limiter.test(limit.item, limit.what, key):
            raise self._refusal(limit, key)

    def forget(self, limit: Rate, key: str) -> None:
        self._limiter.clear(limit.item, limit.what, key)

    def _refusal(self, limit: Rate, key: str) -> RateLimitError:
        reset_time = self._limiter.get_window_stats(limit.item, limit.what, key).reset_time
        seconds = max(1, math.ceil(reset_time - time.time()))
        allowed = f"{limit.item.amount} in {limit.item.get_expiry()} seconds"
        error = RateLimitError(
            "rate-limit", f"Too many {limit.what}: the limit is {allowed}. Try again in {seconds} s."
        )
        error.retry_after_seconds = seconds
        return error
