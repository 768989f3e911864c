"""What every request passes through: a cap on its size, a check of its origin, and protective headers."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.accounts.member_list.listing import MAX_FILE_BYTES
from ginrummy.errors import GinError
from ginrummy.web.limits import MAX_BODY_BYTES, TooLargeError
from ginrummy.web.middleware.auth import require_own_site
from ginrummy.web.middleware.errors import error_response

_READS = ("GET", "HEAD", "OPTIONS")
# The routes whose body is a file, and its most bytes.
_UPLOADS = {"/api/v1/organiser/import/preview": MAX_FILE_BYTES}
_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)
_POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)


class SecurityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_security_headers(request, MutableHeaders(scope=message))
            await send(message)

        if request.method not in _READS:
            try:
                require_own_site(request)
                receive = _replaying(await _capped_body(request), receive)
            except ClientDisconnect:
                return
            except GinError as error:
                await error_response(request, error)(scope, receive, send_with_headers)
                return
            # Every body is read as JSON, even where `curl -d` has labelled it as a form.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        await self._app(scope, receive, send_with_headers)


async def _capped_body(request: Request) -> bytes:
    body, limit = b"", _UPLOADS.get(request.scope["path"], MAX_BODY_BYTES)
    if int(request.headers.get("content-length", 0)) <= limit:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
        else:
            return body
    raise TooLargeError.of("body", limit)


def _replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that first gives the body that was already read."""
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _add_security_headers(request: Request, headers: MutableHeaders) -> None:
    # Older Safari does not count a socket to the page's own host as 'self'.
    host = request.headers.get("host", "")
    headers["Content-Security-Policy"] = _POLICY + (
        f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    )
    headers["Ginrummy-Build"] = request.app.state.build
    headers["X-Content-Type-Options"] = "nosniff"
    # Anyone with a private table's address can join it, so the address must not leak to other sites.
    headers["Referrer-Policy"] = "same-origin"
    # A file outside the build's folder is checked each time, since an upgrade may change it.
    headers.setdefault(
        "Cache-Control", "no-cache" if request.scope["path"].startswith("/static/") else "no-store"
    )
