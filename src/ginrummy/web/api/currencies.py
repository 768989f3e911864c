"""Currencies, and amounts as people type them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.money.amounts import AmbiguousAmountError, read_amount
from ginrummy.money.ledger import money
from ginrummy.money.rates import STERLING
from ginrummy.store.money.wallets import choose_currency
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import catalogue_of, current_rates, display_of
from ginrummy.web.middleware.auth import IDENTIFY, Caller
from ginrummy.web.money.exchange_rates import CurrentRates
from ginrummy.web.services import Context, Services


@asynccontextmanager
async def _refreshing_rates(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    app.state.rates = rates = CurrentRates(services.database, services.settings.rates_url, services.now_ms)
    await rates.load()
    services.room.background.start(rates.keep_fresh())
    yield


router = APIRouter(tags=["Money"], lifespan=_refreshing_rates)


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
            "stale": current_rates(request).is_stale,
            "per_pound": {
                code: float(display.rates.per_pound(code)) for code in sorted(display.rates.per_euro)
            },
            "currency": display.currency,
        }
    )


@router.put("/me/currency")
async def set_currency(context: Context, request: Request, player: Caller, body: CurrencyChoice) -> JsonReply:
    """Choose the currency to view sums in. Null follows the browser's language again."""
    quoted = current_rates(request).rates.per_euro
    code = body.currency and body.currency.strip().upper()
    if code is not None and code not in quoted:
        message = Message("currency.unknown", currency=quote(code), currencies=sorted(quoted))
        raise MalformedError("bad-currency", message)
    await context.database.write(choose_currency, player.id, code)
    return JsonReply({"currency": code})


@router.post("/amounts", dependencies=[IDENTIFY])
async def amount(request: Request, body: TypedAmount) -> JsonReply:
    """Read a typed amount in the caller's currency and language, as `{"pence", "message", "choices"}`.

    Half-typed text is normal here, so `pence` is null rather than the request refused. `message` then says
    why, or asks a question that any of the texts in `choices` answers.
    """
    catalogue = catalogue_of(request)
    try:
        pence, typed_in = read_amount(body.text, catalogue.display)
    except MalformedError as error:
        choices = error.choices if isinstance(error, AmbiguousAmountError) else ()
        return JsonReply({"pence": None, "message": catalogue.render(error.detail), "choices": choices})
    message = ""
    if typed_in != STERLING:
        message = catalogue.render(Message("amount.staked-as", amount=money(pence, STERLING)))
    elif catalogue.display.currency != STERLING:
        message = catalogue.render(Message("amount.about", amount=money(pence)))
    return JsonReply({"pence": pence, "message": message, "choices": []})
