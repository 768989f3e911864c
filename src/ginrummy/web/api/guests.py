"""Becoming a player, and asking who you are."""

from fastapi import APIRouter, Request

from ginrummy.money.ledger import player_account
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.money.ledger import balance_of
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import NEW_GUESTS, address_of
from ginrummy.web.middleware.auth import Caller, signed_in_reply
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])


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
