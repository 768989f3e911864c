"""Registering, signing in, and looking after an account."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.accounts.emblems import COLOURS, PICTURES
from ginrummy.accounts.names import MAX_NAME_LENGTH
from ginrummy.accounts.passwords import MIN_PASSWORD_LENGTH
from ginrummy.store.accounts.api_tokens import api_tokens_of
from ginrummy.store.accounts.blocks import blocked_by
from ginrummy.store.accounts.idle_guests import IDLE_GUEST_DAYS
from ginrummy.store.accounts.names import MAX_NAME_CHANGES, NAME_CHANGE_DAYS, NAME_HELD_DAYS
from ginrummy.store.tables.history import has_sat_down
from ginrummy.web.api.api_tokens import MAX_LABEL_LENGTH
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render
from ginrummy.web.services import Context

router = APIRouter()

_LENGTHS = {"max_name_length": MAX_NAME_LENGTH, "min_password_length": MIN_PASSWORD_LENGTH}
# A browser reads `//host` and `/\host` as another site.
_OWN_PAGE = re.compile(r"/(?!/)[\w/.?=&%#~-]{0,500}", re.ASCII)


def _next_page(request: Request) -> str:
    wanted = request.query_params.get("next", "")
    return wanted if _OWN_PAGE.fullmatch(wanted) else "/"


@router.get("/register")
async def register_page(request: Request, visitor: Visitor) -> Response:
    if visitor and not visitor.guest:
        return RedirectResponse(_next_page(request))
    return render(request, "account/register.html", next_page=_next_page(request), **_LENGTHS)


@router.get("/sign-in")
async def sign_in_page(request: Request, context: Context, visitor: Visitor) -> Response:
    if visitor and not visitor.guest:
        return RedirectResponse(_next_page(request))
    has_games = visitor is not None and await context.database.read(has_sat_down, visitor.id)
    return render(request, "account/sign_in.html", next_page=_next_page(request), has_games=has_games)


@router.get("/account")
async def account_page(request: Request, context: Context, visitor: Visitor) -> Response:
    if visitor is None:
        return RedirectResponse("/sign-in?next=/account")
    return render(
        request,
        "account/account.html",
        tokens=await context.database.read(api_tokens_of, visitor.id),
        blocked=await context.database.read(blocked_by, visitor.id),
        max_label_length=MAX_LABEL_LENGTH,
        pictures=PICTURES,
        colours=COLOURS,
        renaming={"changes": MAX_NAME_CHANGES, "days": NAME_CHANGE_DAYS, "held_days": NAME_HELD_DAYS},
        idle_guest_days=IDLE_GUEST_DAYS,
        **_LENGTHS,
    )


@router.get("/visitor")
async def current_visitor(visitor: Visitor) -> JsonReply:
    """Who this browser is, for a page that was loaded before signing in. Unlike `/me`, it allows nobody."""
    return JsonReply({"player": visitor and visitor.as_json()})
