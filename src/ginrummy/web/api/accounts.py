"""Becoming a guest, registering, signing in and out, and changing a name, emblem or password."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, FastAPI, Request
from pydantic import Field

from ginrummy.accounts.emblems import Colour, Picture, emblem_of
from ginrummy.accounts.names import name_key, validate_guest_name, validate_name, without_bot_mark
from ginrummy.accounts.passwords import validate_password
from ginrummy.errors import IllegalError, UnknownCallerError
from ginrummy.messages import Message
from ginrummy.money.ledger import player_account
from ginrummy.store.accounts import sign_ins
from ginrummy.store.accounts.names import name_guest, require_name_free
from ginrummy.store.accounts.players import choose_emblem, cookie_id_of_room, create_guest
from ginrummy.store.accounts.recovery import with_recovery_code
from ginrummy.store.money.ledger import balance_of
from ginrummy.web.api.recovery import new_password_reply
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.cookies import renew_cookie
from ginrummy.web.idle_guests import keep_removing_idle_guests
from ginrummy.web.limits import NEW_GUESTS, address_of, rate
from ginrummy.web.middleware.auth import Caller, Member, Visitor, signed_in_reply, signed_out_reply, token_of
from ginrummy.web.middleware.password_checks import check_password, confirm_password, new_hash
from ginrummy.web.services import Context

GUEST_NAMES = rate("rate-limit.guest-names", "10 per 1 hour")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services = app.state.services
    app.state.cookie_id = await services.database.write(cookie_id_of_room)
    services.room.background.start(keep_removing_idle_guests(services))
    yield


router = APIRouter(tags=["Players"], lifespan=_lifespan)


class Name(Body):
    name: Annotated[str, Field(max_length=256, examples=["Ann Lee"])]


class NameAndPassword(Name):
    password: str


class PasswordChange(Body):
    password: str = Field(description="The current one.")
    new_password: str


class Emblem(Body):
    picture: Picture
    colour: Colour


@router.post("/guests")
async def new_guest(context: Context, request: Request) -> JsonReply:
    """Make a guest. The reply has its `token` and `name`, and sets the cookie for a browser."""
    context.limits.spend(NEW_GUESTS, address_of(request))
    guest, token = await context.database.write(
        create_guest, context.settings.opening_balance_pence, context.now_ms()
    )
    return signed_in_reply(request, guest, token)


@router.get("/me")
async def me(context: Context, request: Request, player: Caller) -> JsonReply:
    """The caller, with a `balance` in pence that leaves out money at tables."""
    balance = await context.database.read(balance_of, player_account(player.id))
    reply = JsonReply({**player.as_json(), "currency": player.currency, "balance": balance})
    renew_cookie(request, reply)
    return reply


@router.put("/me/emblem")
async def set_emblem(context: Context, player: Caller, body: Emblem) -> JsonReply:
    """Choose the picture and colour that the caller is known by. The reply is the caller."""
    player = await context.database.write(choose_emblem, player.id, emblem_of(body.picture, body.colour))
    return JsonReply(player.as_json())


@router.post("/me/name")
async def change_name(context: Context, request: Request, player: Member, body: NameAndPassword) -> JsonReply:
    """Take another name, which is then the one to sign in with. The reply is the caller."""
    name = validate_name(without_bot_mark(body.name) if player.bot_account else body.name)
    checked = await confirm_password(request, player, body.password)
    if name_key(name) == name_key(body.password):
        raise IllegalError("bad-name", Message("name.is-password"))
    player = await context.database.write(sign_ins.change_name, checked, name, context.now_ms())
    return JsonReply(player.as_json())


@router.put("/me/guest-name")
async def set_guest_name(context: Context, guest: Caller, body: Name) -> JsonReply:
    """A guest who sends `Ann` is known as `Guest Ann`. The reply is the caller."""
    sign_ins.require_guest(guest)
    name = validate_guest_name(body.name)
    context.limits.spend(GUEST_NAMES, guest.id)
    guest = await context.database.write(name_guest, guest.id, name, context.now_ms())
    return JsonReply(guest.as_json())


@router.post("/register")
async def register(context: Context, request: Request, guest: Visitor, body: NameAndPassword) -> JsonReply:
    """A guest keeps their games and money. The reply's `token` replaces theirs, and sets the cookie."""
    if guest:
        sign_ins.require_guest(guest)
    name = validate_name(body.name)
    await context.database.read(require_name_free, name, context.now_ms())
    validate_password(body.password, name)
    if not guest:
        context.limits.spend(NEW_GUESTS, address_of(request))
    now_ms = context.now_ms()
    act = partial(
        sign_ins.register,
        guest_id=guest.id if guest else None,
        name=name,
        password_hash=await new_hash(request, body.password),
        opening_balance=context.settings.opening_balance_pence,
        at_ms=now_ms,
    )
    return await new_password_reply(request, await context.database.write(with_recovery_code, act, now_ms))


@router.post("/sign-in")
async def sign_in(context: Context, request: Request, _visitor: Visitor, body: NameAndPassword) -> JsonReply:
    """The reply has a new `token`, and sets the cookie for a browser."""
    checked = await check_password(request, body.name, body.password)
    if checked is None:
        raise UnknownCallerError("wrong-password", Message("password.no-match"))
    return signed_in_reply(
        request, *await context.database.write(sign_ins.sign_in, checked, context.now_ms())
    )


@router.post("/sign-out")
async def sign_out(context: Context, request: Request, player: Member) -> JsonReply:
    """End this request's token, and close its sockets. Not for a guest, who could never sign in again."""
    await context.database.write(sign_ins.sign_out, token_of(request) or "")
    await context.sockets.close_revoked(player.id)
    return signed_out_reply(request)


@router.post("/sign-out-everywhere")
async def sign_out_everywhere(context: Context, request: Request, player: Member) -> JsonReply:
    """End every sign-in and API token, this one too, and close their sockets."""
    await context.database.write(sign_ins.sign_out_everywhere, player.id)
    await context.sockets.close_revoked(player.id)
    return signed_out_reply(request)


@router.post("/me/password")
async def change_password(
    context: Context, request: Request, player: Member, body: PasswordChange
) -> JsonReply:
    """Every sign-in and API token ends. The reply has a new `token` and `recovery_code`."""
    validate_password(body.new_password, player.name)
    checked = await confirm_password(request, player, body.password)
    password_hash, now_ms = await new_hash(request, body.new_password), context.now_ms()
    act = partial(sign_ins.change_password, checked=checked, password_hash=password_hash, at_ms=now_ms)
    return await new_password_reply(request, await context.database.write(with_recovery_code, act, now_ms))
