"""Signing in without the password: by a recovery code, a link that sets a password, or another device."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from ginrummy.accounts.links import OTHER_DEVICE
from ginrummy.accounts.names import account_key
from ginrummy.accounts.passwords import validate_password
from ginrummy.accounts.recovery_codes import read_code
from ginrummy.store.accounts import recovery
from ginrummy.store.accounts.recovery import PASSWORD_LINKS, NewPassword, owner_of_link
from ginrummy.web.addresses import is_this_machine, qr_image, room_address
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.cookies import set_cookie
from ginrummy.web.limits import address_of, rate
from ginrummy.web.middleware.auth import IDENTIFY, Caller, Member, signed_in_reply, token_of
from ginrummy.web.middleware.password_checks import confirm_password, new_hash
from ginrummy.web.services import Context, services_of

RECOVERY_GUESSES = rate("rate-limit.recovery-guesses", "10 per 1 hour")
DEVICE_LINKS = rate("rate-limit.device-links", "20 per 10 minutes")

router = APIRouter(tags=["Players"], dependencies=[IDENTIFY])

Typed = Annotated[str, Field(max_length=256)]


class Link(Body):
    secret: Annotated[Typed, Field(description="What follows the # in the link.")]


class LinkAndPassword(Link):
    password: str


class Recovery(Body):
    name: Typed
    recovery_code: Typed
    new_password: str


class CurrentPassword(Body):
    password: str


async def new_password_reply(request: Request, made: NewPassword) -> JsonReply:
    """Signs this device in, and closes the sockets of the tokens that have ended."""
    await services_of(request).sockets.close_revoked(made.player.id)
    reply = JsonReply({"token": made.token, **made.player.as_json(), "recovery_code": made.recovery_code})
    set_cookie(request, reply, made.token)
    return reply


@router.post("/me/recovery-code")
async def renew_code(context: Context, request: Request, player: Member, body: CurrentPassword) -> JsonReply:
    """Replace the caller's recovery code. The new one is shown only here."""
    checked = await confirm_password(request, player, body.password)
    code = await context.database.write(recovery.renew_recovery_code, checked, context.now_ms())
    return JsonReply({"recovery_code": code})


@router.post("/recover")
async def recover(context: Context, request: Request, body: Recovery) -> JsonReply:
    """Set a forgotten password. Every token ends, and the reply has a new `token` and `recovery_code`."""
    code = read_code(body.recovery_code)
    validate_password(body.new_password, body.name)
    # By address as well as name, so that a stranger cannot use up a player's tries.
    context.limits.spend(RECOVERY_GUESSES, f"{address_of(request)} {account_key(body.name)}")
    await context.database.read(recovery.owner_of_code, body.name, code)
    password_hash = await new_hash(request, body.new_password)
    made = await context.database.write(recovery.recover, body.name, code, password_hash, context.now_ms())
    return await new_password_reply(request, made)


@router.post("/password-link/check")
async def check_password_link(context: Context, body: Link) -> JsonReply:
    """The player whose card or reset link this is. It does not use the link up."""
    player = await context.database.read(owner_of_link, PASSWORD_LINKS, body.secret, context.now_ms())
    return JsonReply(player.as_json())


@router.post("/password-link")
async def use_password_link(context: Context, request: Request, body: LinkAndPassword) -> JsonReply:
    """Set a password, once. Every token ends, and the reply has a new `token` and `recovery_code`."""
    player = await context.database.read(owner_of_link, PASSWORD_LINKS, body.secret, context.now_ms())
    validate_password(body.password, player.name)
    password_hash = await new_hash(request, body.password)
    made = await context.database.write(
        recovery.set_password_by_link, body.secret, password_hash, context.now_ms()
    )
    return await new_password_reply(request, made)


@router.post("/me/device-link")
async def make_device_link(context: Context, request: Request, player: Caller) -> JsonReply:
    """A link that signs one more device in as the caller. It replaces any that they had."""
    context.limits.spend(DEVICE_LINKS, player.id)
    room = room_address(request)
    secret = await context.database.write(
        recovery.make_device_link, token_of(request) or "", context.now_ms()
    )
    link = OTHER_DEVICE.address(room, secret)
    return JsonReply(
        {
            "link": link,
            "qr": qr_image(link),
            "expires_in_ms": OTHER_DEVICE.lifetime_ms,
            "this_machine_only": is_this_machine(room),
        }
    )


@router.post("/device-link/check")
async def check_device_link(context: Context, body: Link) -> JsonReply:
    """The player whom the link would sign in. It does not use the link up."""
    player = await context.database.read(owner_of_link, (OTHER_DEVICE,), body.secret, context.now_ms())
    return JsonReply(player.as_json())


@router.post("/device-link")
async def use_device_link(context: Context, request: Request, body: Link) -> JsonReply:
    """Sign in, once. The reply has a new `token`, and sets the cookie. Other devices stay signed in."""
    player, token = await context.database.write(recovery.sign_in_by_link, body.secret, context.now_ms())
    return signed_in_reply(request, player, token)
