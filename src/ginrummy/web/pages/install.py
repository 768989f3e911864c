"""The manifest and the service worker, which make the room an app."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, Request, Response

from ginrummy.club.colours import STANDARD_COLOUR, felt_shades
from ginrummy.messages import Message
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.install import manifest_of
from ginrummy.web.language import catalogue_of
from ginrummy.web.pages.templating import render_for_later
from ginrummy.web.services import Context

router = APIRouter()

_WORKER, _OFFLINE_SCRIPT, _OFFLINE_STYLE, _ICON = (
    (Path(__file__).parents[1] / "static" / name).read_text("utf-8")
    for name in ("js/install/service-worker.js", "js/install/offline.js", "css/offline.css", "img/icon.svg")
)


def _allowing(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


@router.get("/manifest.webmanifest")
async def manifest(request: Request, context: Context) -> Response:
    description = catalogue_of(request).render(Message("page.frame.description"))
    return JsonReply(manifest_of(context.club.current, description), media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(request: Request, context: Context) -> Response:
    """The offline page is part of the script, so the worker needs no cache.

    A browser takes a new worker when any byte differs, so it follows the reader's language and the club.
    """
    club = context.club.current
    style = f":root {{ --felt: {felt_shades(club.colour or STANDARD_COLOUR)['felt']}; }}\n{_OFFLINE_STYLE}"
    parts = {"style": style, "script": _OFFLINE_SCRIPT, "icon": b64encode(_ICON.encode()).decode()}
    page = render_for_later(request, "offline.html", name=club.title, **parts)
    policy = (
        f"default-src 'none'; script-src {_allowing(_OFFLINE_SCRIPT)}; style-src {_allowing(style)}; "
        "img-src data:; connect-src 'self'; frame-ancestors 'none'"
    )
    offline = json.dumps({"html": page, "policy": policy})
    return Response(f"self.offlinePage = {offline};\n{_WORKER}", media_type="text/javascript")
