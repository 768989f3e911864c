"""Currencies, and amounts as people type them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request

from ginrummy.errors import MalformedError, quote
from ginrummy.money.amounts import AmbiguousAmountError, read_amount
from ginrummy.money.rates import STERLING
from ginrummy.store.money.wallets import choose_currency
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import IDENTIFY, Caller
from ginrummy.web.money.display import display_of, exchange_of
from ginrummy.web.money.exchange_rates import Exchange
from ginrummy.web.services import Context, Services


@asynccontextmanager
async def _keeping_rates(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    app.state.exchange = exchange = Exchange(services.database, services.settings.rates_url, services.now_ms)
    await exchange.load()
    services.room.sweeper.background.start(exchange.keep_fresh())
    yield


router = APIRouter(tags=["Money"], lifespan=_keeping_rates)


class CurrencyChoice(Body):
    currency: str | None


class TypedAmount(Body):
    text: str


@router.get("/currencies", dependencies=[IDENTIFY])
async def currencies(request: Request) -> JsonReply:
    """`{"date", "stale", "per_pound": {"EUR": 1.19}, "currency"}`: the rates, and what the caller views."""
    display = display_of(request)
    return JsonReply(
        {
            "date": display.rates.day,
            "stale": exchange_of(request).is_stale,
            "per_pound": {
                code: float(display.rates.per_pound(code)) for code in sorted(display.rates.per_euro)
            },
            "currency": display.currency,
        }
    )


@router.put("/me/currency")
async def set_currency(context: Context, request: Request, player: Caller, body: CurrencyChoice) -> JsonReply:
    """Choose the currency to view sums in. Null follows the browser's language again."""
    quoted = exchange_of(request).rates.per_euro
    code = body.currency and body.currency.strip().upper()
    if code is not None and code not in quoted:
        raise MalformedError("bad-currency", f"{quote(code)} is not one of {', '.join(sorted(quoted))}.")
    await context.database.write(choose_currency, player.id, code)
    return JsonReply({"currency": code})


@router.post("/amounts", dependencies=[IDENTIFY])
async def amount(request: Request, body: TypedAmount) -> JsonReply:
    """Read a typed amount in the caller's currency and language, as `{"pence", "message", "choices"}`.

    Half-typed text is normal here, so `pence` is null rather than the request refused. `message` then says
    why, or asks a question that any of the texts in `choices` answers.
    """
    display = display_of(request)
    try:
        pence, typed_in = read_amount(body.text, display)
    except MalformedError as error:
        choices = error.choices if isinstance(error, AmbiguousAmountError) else ()
        return JsonReply({"pence": None, "message": error.message, "choices": choices})
    message = ""
    if typed_in != STERLING:
        message = f"Staked as {display.sterling(pence)}."
    elif display.currency != STERLING:
        message = f"About {display.format(pence)}."
    return JsonReply({"pence": pence, "message": message, "choices": []})
