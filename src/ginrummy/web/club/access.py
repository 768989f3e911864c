"""What a members-only room leaves open to strangers and guests. Whatever is not listed here is refused."""

import re

from starlette.requests import HTTPConnection

from ginrummy.errors import UnknownCallerError
from ginrummy.messages import Message

# Each is a method and a path. `*` stands for one part of the path, and `**` for the rest of it.
# `ID` is a part too long to be a word such as `new`.
_OWN_FILES = (
    "GET /static/**",
    "GET /colours/*",
    "GET /manifest.webmanifest",
    "GET /service-worker.js",
    "GET /healthz",
)
# It asks for a token of its own.
_METRICS = ("GET /metrics",)
_SIGNING_IN = (
    "GET /sign-in",
    "GET /visitor",
    "GET /forgot-password",
    "POST /api/v1/sign-in",
    "POST /api/v1/recover",
    "PUT /api/v1/language",
)
_ONE_TIME_LINKS = (
    "GET /first-organiser",
    "GET /set-password",
    "GET /other-device",
    "POST /api/v1/first-organiser/check",
    "POST /api/v1/password-link",
    "POST /api/v1/password-link/check",
    "POST /api/v1/device-link",
    "POST /api/v1/device-link/check",
)
# Whoever holds one of these unguessable ids may look, but not take part.
_WATCHING_BY_LINK = (
    "GET /table/*",
    "GET /replay/*",
    "GET /api/v1/tables/*",
    "GET /api/v1/tables/*/positions/*",
    "GET /api/v1/tables/*/record",
    "GET /api/v1/tables/*/replay/*",
    "SOCKET /api/v1/tables/*/live",
    "SOCKET /api/v1/tables/*/changes",
    "GET /pad/*",
    "GET /invite/*/address",
    "GET /invite/*/qr.svg",
    "GET /api/v1/pads/*",
    "GET /api/v1/pads/*/sheet.csv",
    "SOCKET /api/v1/pads/*/live",
    "GET /tournaments/ID",
    "GET /tournaments/ID/wall",
    "GET /tournaments/ID/print",
    "GET /tournaments/ID/latest",
    "GET /api/v1/tournaments/ID",
    "GET /api/v1/tournaments/ID/calendar.ics",
    "GET /api/v1/tournaments/ID/games.csv",
    "GET /api/v1/tournaments/ID/standings.csv",
    "SOCKET /api/v1/tournaments/ID/live",
)
# These need a seat. So a guest who was playing when the room closed can finish, and loses no stake.
_FINISHING_A_GAME = ("POST /api/v1/tables/*/moves", "POST /api/v1/tables/*/chat")
# A guest's data is still their own.
_OWN_DATA = ("GET /account", "GET /api/v1/me/export", "POST /api/v1/me/delete")

_OPEN = re.compile(
    "|".join(
        re.escape(each).replace(r"\*\*", ".+").replace(r"\*", "[^/]+").replace("ID", r"[\w-]{16,}")
        for each in (
            *_OWN_FILES,
            *_METRICS,
            *_SIGNING_IN,
            *_ONE_TIME_LINKS,
            *_WATCHING_BY_LINK,
            *_FINISHING_A_GAME,
            *_OWN_DATA,
        )
    )
)


def is_for_members(connection: HTTPConnection) -> bool:
    method = connection.scope.get("method", "SOCKET").replace("HEAD", "GET")
    return not _OPEN.fullmatch(f"{method} {connection.scope['path']}")


def is_member(connection: HTTPConnection) -> bool:
    """Of a caller who has been identified."""
    player = getattr(connection.state, "player", None)
    return player is not None and not player.guest


def members_only() -> UnknownCallerError:
    return UnknownCallerError("members-only", Message("club.members-only"))
