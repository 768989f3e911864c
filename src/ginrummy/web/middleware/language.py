"""Each reply says which language it is in, and what decided that."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.web.language.reader import reader_language


class LanguageMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Language"] = reader_language(HTTPConnection(scope)).tag
                headers.add_vary_header("Accept-Language, Authorization, Cookie")
            await send(message)

        # A static file has its language in its address.
        is_worded = scope["type"] == "http" and not scope["path"].startswith("/static/")
        await self._app(scope, receive, send_with_headers if is_worded else send)
