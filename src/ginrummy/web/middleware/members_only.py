"""Turns away strangers' and guests' requests in a members-only room. `serve_socket` does so for sockets."""

from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ginrummy.errors import GinError
from ginrummy.web.club.access import is_for_members, is_member, members_only
from ginrummy.web.middleware.auth import identify
from ginrummy.web.middleware.errors import error_response
from ginrummy.web.services import services_of


class MembersOnlyMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = await _refusal(Request(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)


async def _refusal(request: Request) -> Response | None:
    if not (services_of(request).club.current.members_only and is_for_members(request)):
        return None
    try:
        await identify(request)
    except GinError as error:
        return error_response(request, error)
    if is_member(request):
        return None
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    if path.startswith("/api/v1/"):
        return error_response(request, members_only())
    return RedirectResponse(f"/sign-in?{urlencode({'next': f'{path}?{query}' if query else path})}", 303)
