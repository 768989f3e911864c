"""Who is calling, from a bearer token or the cookie."""

from typing import Annotated, cast
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from ginrummy.accounts.player import Player
from ginrummy.durations import DAY_MS
from ginrummy.errors import ForbiddenError, UnknownCallerError
from ginrummy.messages import Message
from ginrummy.store.accounts.idle_guests import note_visit
from ginrummy.store.accounts.players import player_by_token
from ginrummy.store.club.log import not_organiser
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.cookies import cookie_token, delete_cookie, set_cookie
from ginrummy.web.limits import REQUESTS, REQUESTS_WITHOUT_A_PLAYER, address_of
from ginrummy.web.services import services_of

# A guest's visits are noted this often at most, since each note is a write.
_BETWEEN_NOTES_MS = DAY_MS


def _bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(connection: HTTPConnection) -> str | None:
    bearer = _bearer_token(connection)
    return cookie_token(connection) if bearer is None else bearer


def signed_in_reply(request: Request, player: Player, token: str) -> JsonReply:
    """The token, in the body for a program and in the cookie for a browser."""
    reply = JsonReply({"token": token, **player.as_json()})
    set_cookie(request, reply, token)
    return reply


def signed_out_reply(request: Request) -> JsonReply:
    reply = JsonReply({})
    delete_cookie(request, reply)
    return reply


def require_own_site(connection: HTTPConnection) -> None:
    """The CSRF check. Another site can make a browser send our cookie, but not a bearer token."""
    if _bearer_token(connection) is not None:
        return
    site, origin = connection.headers.get("sec-fetch-site"), connection.headers.get("origin")
    public_url = services_of(connection).settings.public_url or ""
    own_hosts = (connection.headers.get("host", "").lower(), urlsplit(public_url).netloc.lower() or None)
    own_origin = origin is None or origin.lower().partition("://")[2] in own_hosts
    if site != "same-origin" and not (own_origin and site in (None, "none")):
        raise ForbiddenError("cross-site", Message("request.cross-site"))


async def identify(connection: HTTPConnection) -> Player | None:
    """Find the caller and count the request against their rate limit. An expired cookie gives None."""
    if hasattr(connection.state, "player"):
        return cast(Player | None, connection.state.player)
    services, token, player = services_of(connection), token_of(connection), None
    try:
        if token is not None:
            player, noted_ms = await services.database.read(player_by_token, token)
    except UnknownCallerError:
        if _bearer_token(connection) is not None:
            raise
    finally:
        if player is None:
            services.limits.spend(REQUESTS_WITHOUT_A_PLAYER, address_of(connection))
    connection.state.player = player
    if player:
        connection.state.token = token
        services.limits.spend(REQUESTS, player.id)
        if player.guest and (noted_ms or 0) < (now_ms := services.now_ms()) - _BETWEEN_NOTES_MS:
            services.room.background.start(services.database.write(note_visit, player.id, now_ms))
    return player


async def _visitor(request: Request) -> Player | None:
    return await identify(request)


# A route's argument for anyone. `Caller` needs a player, and `Member` a registered one.
Visitor = Annotated[Player | None, Depends(_visitor)]
IDENTIFY = Depends(_visitor)


def no_token() -> UnknownCallerError:
    return UnknownCallerError("no-token", Message("account.needed"))


async def _caller(
    player: Visitor, _documented: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Player:
    if player is None:
        raise no_token()
    return player


Caller = Annotated[Player, Depends(_caller)]


async def _member(player: Caller) -> Player:
    if player.guest:
        raise ForbiddenError("guest", Message("account.guest"))
    return player


Member = Annotated[Player, Depends(_member)]


async def _organiser(player: Caller) -> Player:
    if not player.organiser:
        raise not_organiser()
    return player


Organiser = Annotated[Player, Depends(_organiser)]
# For a router, all of whose routes are an organiser's.
ORGANISERS_ONLY = Depends(_organiser)
