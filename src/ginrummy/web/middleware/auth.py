"""Who is calling, from a bearer token or the cookie."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from ginrummy.accounts.player import Player
from ginrummy.errors import ForbiddenError, UnknownCallerError
from ginrummy.store.accounts.players import player_by_token
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import REQUESTS, REQUESTS_WITHOUT_A_PLAYER, address_of
from ginrummy.web.services import services_of

COOKIE = "ginrummy"
# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 3600


def _bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(connection: HTTPConnection) -> str | None:
    bearer = _bearer_token(connection)
    return connection.cookies.get(COOKIE) if bearer is None else bearer


def signed_in_reply(request: Request, player: Player, token: str) -> JsonReply:
    """The token, in the body for a program and in the cookie for a browser."""
    reply = JsonReply({"token": token, **player.as_json()})
    # The browser's own word counts too, for a proxy that does not say that it speaks HTTPS.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https://")
    # Lax, so that following an invitation from a chat app keeps a player who they are.
    reply.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return reply


def signed_out_reply() -> JsonReply:
    reply = JsonReply({})
    reply.delete_cookie(COOKIE, httponly=True)
    return reply


def require_own_site(connection: HTTPConnection) -> None:
    """Another site's page can make a browser send our cookie, though not a bearer token."""
    if _bearer_token(connection) is not None:
        return
    site, origin = connection.headers.get("sec-fetch-site"), connection.headers.get("origin")
    public_url = services_of(connection).settings.public_url or ""
    own_hosts = (connection.headers.get("host", "").lower(), urlsplit(public_url).netloc.lower() or None)
    own_origin = origin is None or origin.lower().partition("://")[2] in own_hosts
    if site != "same-origin" and not (own_origin and site in (None, "none")):
        raise ForbiddenError("cross-site", "That request came from another site, so it was refused.")


async def identify(connection: HTTPConnection) -> Player | None:
    """The caller, if any, once the request is counted against their rate. A dead cookie counts as none."""
    services, token, player = services_of(connection), token_of(connection), None
    try:
        player = None if token is None else await services.database.read(player_by_token, token)
    except UnknownCallerError:
        if _bearer_token(connection) is not None:
            raise
    finally:
        if player is None:
            services.limits.spend(REQUESTS_WITHOUT_A_PLAYER, address_of(connection))
    connection.state.player = player
    if player:
        services.limits.spend(REQUESTS, player.id)
    return player


async def _visitor(request: Request) -> Player | None:
    return await identify(request)


Visitor = Annotated[Player | None, Depends(_visitor)]
IDENTIFY = Depends(_visitor)


def no_token() -> UnknownCallerError:
    return UnknownCallerError(
        "no-token", "This needs a player. Sign in, or get a token from POST /api/v1/guests."
    )


async def _caller(
    player: Visitor, _documented: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Player:
    if player is None:
        raise no_token()
    return player


Caller = Annotated[Player, Depends(_caller)]


async def _member(player: Caller) -> Player:
    if player.guest:
        raise ForbiddenError("guest", "That is for registered players. Register first: you keep your games.")
    return player


Member = Annotated[Player, Depends(_member)]
