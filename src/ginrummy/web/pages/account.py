"""Registering, signing in, and looking after an account."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.accounts.emblems import COLOURS, PICTURES
from ginrummy.accounts.links import MEMBER_CARD, OTHER_DEVICE
from ginrummy.accounts.names import MAX_GUEST_NAME_LENGTH, MAX_NAME_LENGTH
from ginrummy.accounts.passwords import MIN_PASSWORD_LENGTH
from ginrummy.accounts.player import GUEST_MARK, Player
from ginrummy.accounts.recovery_codes import CODE_LENGTH
from ginrummy.store.accounts.api_tokens import api_tokens_of
from ginrummy.store.accounts.blocks import blocked_by
from ginrummy.store.accounts.idle_guests import IDLE_GUEST_DAYS, has_possessions
from ginrummy.store.accounts.names import MAX_NAME_CHANGES, NAME_CHANGE_DAYS, NAME_HELD_DAYS
from ginrummy.store.accounts.recovery import has_recovery_code
from ginrummy.web.api.api_tokens import MAX_LABEL_LENGTH
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render
from ginrummy.web.services import Context, services_of

router = APIRouter()

_LENGTHS = {"max_name_length": MAX_NAME_LENGTH, "min_password_length": MIN_PASSWORD_LENGTH}
# A browser reads `//host` and `/\host` as another site.
_OWN_PAGE = re.compile(r"/(?!/)[\w/.?=&%#~-]{0,500}", re.ASCII)


def _next_page(request: Request) -> str:
    wanted = request.query_params.get("next", "")
    return wanted if _OWN_PAGE.fullmatch(wanted) else "/"


def _chosen_name(visitor: Player | None) -> str:
    """What a guest chose to be known by, if anything."""
    name = visitor.name.removeprefix(GUEST_MARK) if visitor else ""
    return "" if name.isdecimal() else name


async def _entrance(request: Request, template: str, visitor: Player | None, **context: object) -> Response:
    """A page on which the browser becomes somebody else, and so may leave what a guest has behind."""
    has_games = visitor is not None and await services_of(request).database.read(has_possessions, visitor.id)
    return render(
        request, template, next_page=_next_page(request), has_games=has_games, **_LENGTHS, **context
    )


@router.get("/register")
async def register_page(request: Request, visitor: Visitor) -> Response:
    if visitor and not visitor.guest:
        return RedirectResponse(_next_page(request))
    return await _entrance(request, "account/register.html", visitor, chosen_name=_chosen_name(visitor))


@router.get("/sign-in")
async def sign_in_page(request: Request, visitor: Visitor) -> Response:
    if visitor and not visitor.guest:
        return RedirectResponse(_next_page(request))
    return await _entrance(request, "account/sign_in.html", visitor)


@router.get("/forgot-password")
async def forgot_password_page(request: Request, visitor: Visitor) -> Response:
    return await _entrance(request, "account/forgot_password.html", visitor, code_length=CODE_LENGTH)


@router.get(MEMBER_CARD.page)
async def set_password_page(request: Request, visitor: Visitor) -> Response:
    return await _entrance(request, "account/set_password.html", visitor)


@router.get(OTHER_DEVICE.page)
async def other_device_page(request: Request, visitor: Visitor) -> Response:
    return await _entrance(request, "account/other_device.html", visitor)


@router.get("/account")
async def account_page(request: Request, context: Context, visitor: Visitor) -> Response:
    if visitor is None:
        return RedirectResponse("/sign-in?next=/account")
    if visitor.guest and context.club.current.members_only:
        return render(request, "account/shut_out.html")
    return render(
        request,
        "account/account.html",
        tokens=await context.database.read(api_tokens_of, visitor.id),
        blocked=await context.database.read(blocked_by, visitor.id),
        has_recovery_code=await context.database.read(has_recovery_code, visitor.id),
        chosen_name=_chosen_name(visitor),
        max_guest_name_length=MAX_GUEST_NAME_LENGTH,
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
