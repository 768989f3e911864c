"""The cookie that holds a browser's token.

A browser shares cookies between the ports of a host, so each room's has a name of its own. Version 0.1.0
used one name for every room. That cookie is still read and set, but never over another room's.
"""

from starlette.background import BackgroundTask
from starlette.requests import HTTPConnection
from starlette.responses import Response

from ginrummy.store.notices.subscriptions import unsubscribe

_SHARED_NAME = "ginrummy"
# The longest that browsers allow.
COOKIE_SECONDS = 400 * 24 * 3600
# Browsers keep this prefix for cookies that are Secure. It tells a renewal to keep the cookie so.
_SECURE_PREFIX = "__Secure-"


def _own_name(connection: HTTPConnection, *, secure: bool) -> str:
    return f"{_SECURE_PREFIX if secure else ''}{_SHARED_NAME}-{connection.app.state.cookie_id}"


def _own_names(connection: HTTPConnection) -> list[str]:
    """Those of this room's cookies that were sent."""
    names = (_own_name(connection, secure=secure) for secure in (True, False))
    return [name for name in names if name in connection.cookies]


def cookie_token(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(next(iter(_own_names(connection)), _SHARED_NAME))


def _shared_cookie_is_ours(request: HTTPConnection) -> bool:
    shared = request.cookies.get(_SHARED_NAME)
    recognised = _own_names(request) or getattr(request.state, "player", None)
    return shared is None or bool(recognised and shared == cookie_token(request))


def _is_secure(request: HTTPConnection) -> bool:
    # The Origin header covers a proxy that serves HTTPS but does not send X-Forwarded-Proto.
    over_https = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith(
        "https://"
    )
    return over_https or _own_name(request, secure=True) in request.cookies


def _set(response: Response, name: str, token: str, *, secure: bool) -> None:
    # Lax, so that a player who follows an invitation from a chat app is still signed in.
    response.set_cookie(name, token, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    """The sign-in that it replaces may be somebody else's, so this browser gets no more of its notices."""
    if replaced := cookie_token(request):
        response.background = BackgroundTask(request.app.state.services.database.write, unsubscribe, replaced)
    secure = _is_secure(request)
    _set(response, _own_name(request, secure=secure), token, secure=secure)
    if _shared_cookie_is_ours(request):
        _set(response, _SHARED_NAME, token, secure=secure)


def renew_cookie(request: HTTPConnection, response: Response) -> None:
    """Start the cookie's 400 days again, if it is what signed this request in."""
    token = cookie_token(request)
    if token and token == getattr(request.state, "token", None):
        secure = _is_secure(request)
        _set(response, _own_name(request, secure=secure), token, secure=secure)


def delete_cookie(request: HTTPConnection, response: Response) -> None:
    for name in _own_names(request):
        response.delete_cookie(name, httponly=True, secure=name.startswith(_SECURE_PREFIX))
    if _shared_cookie_is_ours(request):
        response.delete_cookie(_SHARED_NAME, httponly=True)
