"""Push notices: a browser's subscription, and the kinds that a player wants."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, FastAPI, Request
from pydantic import Field

from ginrummy.notices.subscription import MAX_ENDPOINT_LENGTH, Subscription
from ginrummy.notices.topics import Kind
from ginrummy.store.notices import subscriptions
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import rate
from ginrummy.web.middleware.auth import Caller
from ginrummy.web.notices.sender import PushSender
from ginrummy.web.notices.web_push import WebPush, new_private_key
from ginrummy.web.services import Context, Services

SUBSCRIPTIONS = rate("rate-limit.push-subscriptions", "20 per 1 minute")


@asynccontextmanager
async def _sending(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    private_key = await services.database.write(subscriptions.push_key_of_room, new_private_key())
    async with aclosing(WebPush(private_key, app.state.push_transport)) as web_push:
        app.state.push_public_key = web_push.public_key
        sender = PushSender(services, web_push)
        async with sender.running():
            yield


router = APIRouter(tags=["Notices"], lifespan=_sending)


class BrowserKeys(Body):
    p256dh: Annotated[str, Field(max_length=128)]
    auth: Annotated[str, Field(max_length=128)]


class NewSubscription(Body):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: Annotated[str, Field(max_length=MAX_ENDPOINT_LENGTH)]
    keys: BrowserKeys
    expiration_time: Annotated[float | None, Field(alias="expirationTime", description="Ignored.")] = None


class KindsOff(Body):
    off: list[Kind]


class ClosedNotice(Body):
    page: Annotated[str, Field(max_length=100, pattern="^/[A-Za-z0-9_/-]*$")]


@router.get("/me/push")
async def push_settings(context: Context, request: Request, player: Caller) -> JsonReply:
    """The room's public `key`, this sign-in's `endpoint` if it has one, and the kinds that are `off`."""
    endpoint = await context.database.read(subscriptions.endpoint_of, request.state.token)
    off = await context.database.read(subscriptions.kinds_off, player.id)
    return JsonReply({"key": request.app.state.push_public_key, "endpoint": endpoint, "off": off})


@router.put("/me/push/subscription")
async def subscribe(context: Context, request: Request, player: Caller, body: NewSubscription) -> JsonReply:
    """Send the caller's notices to this browser, for as long as this sign-in lasts."""
    subscription = Subscription.parse(body.endpoint, body.keys.p256dh, body.keys.auth)
    context.limits.spend(SUBSCRIPTIONS, player.id)
    site = f"https://{urlsplit(context.settings.public_url or str(request.base_url)).hostname}"
    token = request.state.token
    await context.database.write(subscriptions.subscribe, token, subscription, site, context.now_ms())
    return await push_settings(context, request, player)


@router.delete("/me/push/subscription")
async def unsubscribe(context: Context, request: Request, player: Caller) -> JsonReply:
    """Send this sign-in no more."""
    await context.database.write(subscriptions.unsubscribe, request.state.token)
    return await push_settings(context, request, player)


@router.put("/me/push/kinds")
async def choose_kinds(context: Context, request: Request, player: Caller, body: KindsOff) -> JsonReply:
    """Turn these kinds off on all the caller's devices, and the others on."""
    await context.database.write(subscriptions.turn_kinds_off, player.id, body.off)
    return await push_settings(context, request, player)


@router.post("/me/push/closed")
async def notice_closed(context: Context, request: Request, _player: Caller, body: ClosedNotice) -> JsonReply:
    """This browser no longer shows its notice about `page`, so no push need withdraw it."""
    await context.database.write(subscriptions.note_closed, request.state.token, body.page)
    return JsonReply({})
