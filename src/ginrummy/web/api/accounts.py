"""Becoming a guest, registering, signing in and out, and changing a password."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from ginrummy.accounts.names import validate_name
from ginrummy.accounts.passwords import validate_password
from ginrummy.errors import UnknownCallerError
from ginrummy.messages import Message
from ginrummy.money.ledger import player_account
from ginrummy.store.accounts import sign_ins
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.money.ledger import balance_of
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import NEW_GUESTS, address_of
from ginrummy.web.middleware.auth import Caller, Member, Visitor, signed_in_reply, signed_out_reply, token_of
from ginrummy.web.middleware.password_checks import check_password, confirm_password, new_hash
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])


class NameAndPassword(Body):
    name: Annotated[str, Field(max_length=256, examples=["Ann Lee"])]
    password: str


class PasswordChange(Body):
    password: str = Field(description="The current one.")
    new_password: str


@router.post("/guests")
async def new_guest(context: Context, request: Request) -> JsonReply:
    """Make a guest. The reply has its `token` and `name`, and sets the cookie for a browser."""
    context.limits.spend(NEW_GUESTS, address_of(request))
    guest, token = await context.database.write(
        create_guest, context.settings.opening_balance_pence, context.now_ms()
    )
    return signed_in_reply(request, guest, token)


@router.get("/me")
async def me(context: Context, player: Caller) -> JsonReply:
    """The caller, with a `balance` in pence that leaves out money at tables."""
    balance = await context.database.read(balance_of, player_account(player.id))
    return JsonReply({**player.as_json(), "currency": player.currency, "balance": balance})


@router.post("/register")
async def register(context: Context, request: Request, guest: Visitor, body: NameAndPassword) -> JsonReply:
    """A guest keeps their games and money. The reply's `token` replaces theirs, and sets the cookie."""
    if guest:
        sign_ins.require_guest(guest)
    name = validate_name(body.name)
    await context.database.read(sign_ins.require_name_free, name)
    validate_password(body.password, name)
    if not guest:
        context.limits.spend(NEW_GUESTS, address_of(request))
    player, token = await context.database.write(
        sign_ins.register,
        guest.id if guest else None,
        name,
        await new_hash(request, body.password),
        context.settings.opening_balance_pence,
        context.now_ms(),
    )
    await context.sockets.close_revoked(player.id)
    return signed_in_reply(request, player, token)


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
    return signed_out_reply()


@router.post("/sign-out-everywhere")
async def sign_out_everywhere(context: Context, player: Member) -> JsonReply:
    """End every sign-in and API token, this one too, and close their sockets."""
    await context.database.write(sign_ins.sign_out_everywhere, player.id)
    await context.sockets.close_revoked(player.id)
    return signed_out_reply()


@router.post("/me/password")
async def change_password(
    context: Context, request: Request, player: Member, body: PasswordChange
) -> JsonReply:
    """Every sign-in and API token ends. The reply has a new `token`, and sets the cookie."""
    validate_password(body.new_password, player.name)
    checked = await confirm_password(request, player, body.password)
    player, token = await context.database.write(
        sign_ins.change_password, checked, await new_hash(request, body.new_password), context.now_ms()
    )
    await context.sockets.close_revoked(player.id)
    return signed_in_reply(request, player, token)
