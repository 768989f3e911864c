"""The caller's play money."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse

from ginrummy.store.money.statement import MAX_ENTRY_ID, entries_of
from ginrummy.store.money.wallets import top_up, wallet_of
from ginrummy.web.api.responses import JsonReply, saved_as
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import rate
from ginrummy.web.middleware.auth import Caller
from ginrummy.web.money.statement import csv_heading, csv_rows, entry_json
from ginrummy.web.services import Context
from ginrummy.web.spreadsheet import AS_CSV

router = APIRouter(tags=["Money"])

MAX_ENTRIES = 500
DOWNLOADS = rate("rate-limit.wallet-downloads", "10 per 1 minute")


@router.get("/wallet")
async def wallet(context: Context, player: Caller) -> JsonReply:
    """`{"balance", "at_tables", "top_up": {"amount", "below", "due_in_ms"}}`.

    `due_in_ms` is 0 when the top-up can be taken, and null for a player who is not nearly broke.
    """
    settings = context.settings
    held = await context.database.read(wallet_of, player.id, settings, context.now_ms())
    offer = {"amount": settings.top_up_pence, "below": settings.top_up_below_pence}
    return JsonReply(
        {
            "balance": held.balance,
            "at_tables": held.at_tables,
            "top_up": {**offer, "due_in_ms": held.top_up_in_ms},
        }
    )


@router.post("/wallet/top-up")
async def take_top_up(context: Context, player: Caller) -> JsonReply:
    """Take the free top-up, and get the wallet. 409 if it is not due."""
    await context.database.write(top_up, player.id, context.settings, context.now_ms())
    return await wallet(context, player)


@router.get("/wallet/entries")
async def entries(
    context: Context,
    request: Request,
    player: Caller,
    before: Annotated[int, Query(ge=0, le=MAX_ENTRY_ID)] = MAX_ENTRY_ID,
    limit: Annotated[int, Query(ge=1, le=MAX_ENTRIES)] = 50,
) -> JsonReply:
    """`{"entries": [], "next"}`, newest first. Unless `next` is null, send it as `before` for more."""
    found = await context.database.read(entries_of, player.id, before, limit + 1)
    following = found[limit - 1].id if len(found) > limit else None
    catalogue = catalogue_of(request)
    return JsonReply(
        {"entries": [entry_json(entry, catalogue) for entry in found[:limit]], "next": following}
    )


@router.get("/wallet/entries.csv", response_class=StreamingResponse, responses=AS_CSV)
async def entries_csv(context: Context, request: Request, player: Caller) -> StreamingResponse:
    """Every entry, newest first, for a spreadsheet."""
    context.limits.spend(DOWNLOADS, player.id)
    catalogue = catalogue_of(request)
    room_url = context.settings.public_url or str(request.base_url).rstrip("/")
    # Read before answering, so that an outage is a refusal rather than an empty file.
    newest = await context.database.read(entries_of, player.id, MAX_ENTRY_ID, MAX_ENTRIES)

    async def pieces() -> AsyncIterator[str]:
        yield csv_heading(catalogue)
        page = newest
        while page:
            yield csv_rows(page, catalogue, room_url)
            page = await context.database.read(entries_of, player.id, page[-1].id, MAX_ENTRIES)

    return StreamingResponse(pieces(), media_type="text/csv", headers=saved_as("gin-rummy-wallet.csv"))
