"""Fetching the daily rates, within a deadline and a size."""

import asyncio

import httpx

from ginrummy.errors import GinError
from ginrummy.messages import Message
from ginrummy.money.rates import MAX_FILE_BYTES, Rates, parse_rates

TIMEOUT_SECONDS = 20.0


async def download_rates(url: str, timeout_seconds: float = TIMEOUT_SECONDS) -> Rates:
    """The deadline covers the whole exchange, so a server that drips bytes is given up on too."""
    try:
        # Making a client reads the trusted certificates, which is too slow for the event loop.
        client = await asyncio.to_thread(httpx.AsyncClient, follow_redirects=True, timeout=None)
        async with asyncio.timeout(timeout_seconds), client:
            return parse_rates(await _body(client, url))
    except TimeoutError:
        raise _failure(Message("operator.rates.timed-out", seconds=timeout_seconds)) from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        cause = f"{type(error).__name__} {error}".strip().rstrip(".")
        raise _failure(Message("operator.rates.download-failed", cause=cause)) from None


async def _body(client: httpx.AsyncClient, url: str) -> bytes:
    body = b""
    async with client.stream("GET", url, headers={"Accept-Encoding": "identity"}) as reply:
        if reply.status_code != httpx.codes.OK:
            raise _failure(Message("operator.rates.bad-status", status=reply.status_code))
        async for chunk in reply.aiter_raw():
            body += chunk
            if len(body) > MAX_FILE_BYTES:
                raise _failure(Message("operator.rates.too-large", kib=MAX_FILE_BYTES // 1024))
    return body


def _failure(message: Message) -> GinError:
    return GinError("no-rates", message)
