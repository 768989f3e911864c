"""One Web Push request: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292."""

import asyncio
import logging
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from typing import Literal, NamedTuple

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from ginrummy.notices.subscription import Subscription, from_base64, push_service_of, to_base64

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10

_HOUR_SECONDS = 3600
# RFC 8292 allows a day at most.
_SIGNATURE_HOURS = 12
_MAX_TOPIC_LENGTH = 32


class Push(NamedTuple):
    payload: bytes
    # The service keeps only the newest push about a page, for a device that is off.
    page: str
    ttl_seconds: int
    is_urgent: bool


class Answer(NamedTuple):
    """`gone`: the subscription has ended. `busy`: try again. `refused`: trying again would not help."""

    result: Literal["sent", "gone", "busy", "refused"]
    retry_after_ms: int = 0


def new_private_key() -> str:
    return to_base64(ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32))


class WebPush:
    """A test gives a `transport` that stands in for every push service."""

    def __init__(self, private_key: str, transport: httpx.AsyncBaseTransport | None) -> None:
        key = ec.derive_private_key(int.from_bytes(from_base64(private_key)), ec.SECP256R1())
        self.public_key = to_base64(
            key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )
        # Its strict check refuses a room whose name has no dot, which a browser may yet trust.
        self._vapid = Vapid(key, {"no-strict": True})
        self._transport = transport
        self._client: httpx.AsyncClient | None = None
        # Apple asks for a signature to be used for an hour.
        self._authorization = lru_cache(maxsize=64)(self._sign)

    async def send(self, subscription: Subscription, site: str, push: Push, now_ms: int) -> Answer:
        # A stored address may have come from a backup, or from a version with a longer list.
        if push_service_of(subscription.endpoint) is None:
            return Answer("gone")
        url = httpx.URL(subscription.endpoint)
        headers = {
            "Authorization": self._authorization(url.host, site, now_ms // 1000 // _HOUR_SECONDS),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(push.ttl_seconds),
            "Topic": sha256(push.page.encode()).hexdigest()[:_MAX_TOPIC_LENGTH],
            "Urgency": "high" if push.is_urgent else "normal",
        }
        body = http_ece.encrypt(
            push.payload,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=from_base64(subscription.p256dh),
            auth_secret=from_base64(subscription.auth),
        )
        # Loading the certificates is slow, and many rooms never send a push.
        self._client = self._client or httpx.AsyncClient(transport=self._transport, timeout=None)
        request = self._client.stream("POST", url, content=body, headers=headers, follow_redirects=False)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), request as reply:
                answer = _answer_in(reply, now_ms)
        except (httpx.HTTPError, TimeoutError) as error:
            log.warning("The push service %s did not answer: %s", url.host, type(error).__name__)
            return Answer("busy")
        if answer.result in ("busy", "refused"):
            log.warning("The push service %s answered %d", url.host, reply.status_code)
        return answer

    async def aclose(self) -> None:
        if self._client:
            await self._client.aclose()

    def _sign(self, host: str, site: str, hour: int) -> str:
        claims = {"aud": f"https://{host}", "sub": site, "exp": (hour + _SIGNATURE_HOURS) * _HOUR_SECONDS}
        return str(self._vapid.sign(claims)["Authorization"])


def _answer_in(reply: httpx.Response, now_ms: int) -> Answer:
    if reply.is_success:
        return Answer("sent")
    if reply.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Answer("gone")
    if reply.status_code == HTTPStatus.TOO_MANY_REQUESTS or reply.is_server_error:
        return Answer("busy", _wait_ms(reply.headers.get("retry-after", ""), now_ms))
    return Answer("refused")


def _wait_ms(retry_after: str, now_ms: int) -> int:
    """The header has either seconds or a date."""
    with suppress(ValueError):
        return int(retry_after) * 1000
    with suppress(ValueError):
        return round(parsedate_to_datetime(retry_after).timestamp() * 1000) - now_ms
    return 0
