"""The wallet, and the rake as the bands in force have it."""

from fastapi import APIRouter, Request, Response

from ginrummy.money.rates import STERLING
from ginrummy.rules.scoring.money import MoneyPlay
from ginrummy.web.language import display_of
from ginrummy.web.pages.learn import example_pad
from ginrummy.web.pages.templating import render
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.services import Context

router = APIRouter()


@router.get("/wallet")
async def wallet_page(request: Request, context: Context) -> Response:
    opening = display_of(request).format(context.settings.opening_balance_pence)
    return render(request, "wallet.html", opening=opening)


@router.get("/rake")
async def rake_page(request: Request, context: Context) -> Response:
    bands, display = context.settings.rake, display_of(request)
    return render(
        request,
        "rake.html",
        bands=bands,
        pad=example_pad(MoneyPlay(), bands),
        time_limits=time_limits(request),
        display=display,
        converted=display.currency != STERLING,
    )
