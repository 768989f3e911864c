"""The wallet, and the rake as the bands in force have it."""

from fastapi import APIRouter, Request, Response

from ginrummy.money.rates import STERLING
from ginrummy.rules.pad import ScorePad, filled_in
from ginrummy.rules.rake import PURSE_RAKE_PERCENT
from ginrummy.rules.terms import Terms
from ginrummy.web.language import display_of
from ginrummy.web.pages.templating import render
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.services import Context

router = APIRouter()

_EXAMPLE_TERMS = Terms(game="money", target=50, stake=5, buy_in=1000)
_EXAMPLE_DEALS = ((0, 45), (1, 52))


@router.get("/wallet")
async def wallet_page(request: Request, context: Context) -> Response:
    opening = display_of(request).format(context.settings.opening_balance_pence)
    return render(request, "wallet.html", opening=opening)


@router.get("/rake")
async def rake_page(request: Request, context: Context) -> Response:
    bands, display = context.settings.rake, display_of(request)
    example = filled_in(ScorePad.start(_EXAMPLE_TERMS, bands.percent_for(_EXAMPLE_TERMS)), _EXAMPLE_DEALS)
    return render(
        request,
        "rake.html",
        bands=bands,
        purse_percent=PURSE_RAKE_PERCENT,
        pad=example,
        time_limits=time_limits(request),
        display=display,
        converted=display.currency != STERLING,
    )
