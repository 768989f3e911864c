"""Every request and every socket's opening waits for its caller's turn, and is charged what it costs."""

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from ginrummy.metering import charged_to, give_way
from ginrummy.store.accounts.players import token_digest
from ginrummy.web.limits import RateLimitError, address_of
from ginrummy.web.middleware.auth import token_of
from ginrummy.web.middleware.errors import error_response
from ginrummy.web.middleware.security import SecurityMiddleware
from ginrummy.web.shares import FairShares, Tab
from ginrummy.web.sockets.reader import refuse_socket

# Roughly what the server spends on reading a request or a handshake, before anything here can measure it.
_UNMEASURED_SECONDS = {"http": 0.0001, "websocket": 0.0005}


class SharingMiddleware:
    def __init__(self, app: ASGIApp, shares: FairShares) -> None:
        self._app = app
        self._shares = shares

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in _UNMEASURED_SECONDS:
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        digest = token_digest(token_of(connection) or "")
        # Checking a token is itself work, so one that has not been checked here yet counts as a stranger's.
        with self._shares.tab(address_of(connection), self._shares.player_with(digest), "requests") as tab:
            try:
                await self._serve_in_turn(tab, scope, receive, send)
            finally:
                if hasattr(state := connection.state, "player"):
                    self._shares.remember(digest, state.player and state.player.id)

    async def _serve_in_turn(self, tab: Tab, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await tab.admit()
        except RateLimitError as error:
            if scope["type"] == "http":
                await SecurityMiddleware(error_response(Request(scope), error))(scope, receive, send)
            else:
                await refuse_socket(WebSocket(scope, receive, send), error)
            return

        async def send_in_turn(message: Message) -> None:
            await send(message)
            if message.get("more_body"):
                await give_way()

        tab.charge(_UNMEASURED_SECONDS[scope["type"]])
        await charged_to(tab, self._app(scope, receive, send_in_turn if scope["type"] == "http" else send))
