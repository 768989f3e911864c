"""Exporting a player's data, and deleting their account."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

import msgspec
from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import Field

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.metering import in_slices
from ginrummy.room.table.record import deal_records
from ginrummy.rules.units import Json, Seat
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.accounts.export import (
    export_account,
    export_game,
    reviewed_seats_of,
    stored_review,
    table_ids_of,
)
from ginrummy.store.club.organisers import require_free_to_leave
from ginrummy.store.pad.history import pad_ids_of
from ginrummy.store.tables.listings import unfinished_tables_of
from ginrummy.store.tournaments.finding import tournament_ids_of
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply, saved_as
from ginrummy.web.coach.wording import render_in_slices
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import rate
from ginrummy.web.middleware.auth import Caller, signed_out_reply
from ginrummy.web.middleware.password_checks import confirm_password
from ginrummy.web.pad.serialize import load_shown_pad, pad_json
from ginrummy.web.services import Context, Services
from ginrummy.web.tournaments.showing import show_tournament

router = APIRouter(tags=["Players"])

EXPORTS = rate("rate-limit.exports", "5 per 10 minutes")
_BETWEEN_LOADS_SECONDS = 0.005
_TOKENS_PER_CHUNK = 2000


class Deletion(Body):
    password: str = Field("", description="A guest has none.")


@router.get("/me/export", responses={200: {"content": {"application/json": {}}}})
async def export_data(context: Context, request: Request, player: Caller) -> StreamingResponse:
    """Everything that the room holds about the caller, with the record of each of their games."""
    context.limits.spend(EXPORTS, player.id)
    database, loop, catalogue = context.database, asyncio.get_running_loop(), catalogue_of(request)
    account = await database.read(export_account, player.id)
    reviewed = await database.read(reviewed_seats_of, player.id)
    table_ids = await database.read(table_ids_of, player.id)
    pad_ids = await database.read(pad_ids_of, player.id)
    tournament_ids = await database.read(tournament_ids_of, player.id)

    async def review(table_id: str, seat: Seat) -> Json:
        stored = await database.read(stored_review, table_id, seat)
        return {
            "table": table_id,
            "seat": seat,
            "review": stored and await render_in_slices(stored, catalogue),
        }

    async def game(table_id: str) -> Json:
        table = (await context.room.table(table_id, player.id)).table
        return await database.read(export_game, player.id, table, await in_slices(deal_records(table)))

    async def pad(pad_id: str) -> Json:
        try:
            shown = await database.read(load_shown_pad, pad_id)
        except NotFoundError:
            return {"id": pad_id, "deleted": True}
        return dict(msgspec.to_builtins(pad_json(shown, player.id, catalogue)))

    async def tournament(tournament_id: str) -> Json:
        return dict(msgspec.to_builtins(await show_tournament(request, player, tournament_id)))

    def load(part: Callable[..., Coroutine[None, None, Json]], *arguments: object) -> Json:
        """Runs on a thread, as Starlette runs any plain iterator. The pause lets the tables play on."""
        time.sleep(_BETWEEN_LOADS_SECONDS)
        return asyncio.run_coroutine_threadsafe(part(*arguments), loop).result()

    document = {
        **account,
        "reviews": [partial(load, review, table_id, seat) for table_id, seat in reviewed],
        "games": [partial(load, game, table_id) for table_id in table_ids],
        "pads": [partial(load, pad, pad_id) for pad_id in pad_ids],
        "tournaments": [partial(load, tournament, tournament_id) for tournament_id in tournament_ids],
    }
    return StreamingResponse(
        json_chunks(document),
        media_type="application/json",
        headers=saved_as("gin-rummy-data.json"),
    )


def json_chunks(document: Json) -> Iterator[str]:
    """The document as JSON, a chunk at a time.

    A function in it stands for its result, and is called only when the encoder reaches it. So only one such
    part is in memory at a time.
    """
    encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=lambda load: load())
    tokens = encoder.iterencode(document)
    while chunk := "".join(islice(tokens, _TOKENS_PER_CHUNK)):
        yield chunk


@router.post("/me/delete")
async def delete_account(
    context: Context, request: Request, player: Caller, body: Deletion | None = None
) -> JsonReply:
    """Resign every unfinished game, give the wallet back to the house, and erase the caller for good."""
    password = body.password if body else ""
    checked = None if player.guest else await confirm_password(request, player, password)
    await context.database.read(require_free_to_leave, player)
    await _leave_every_table(context, player.id)
    await context.database.write(erase_player, player.id, checked, context.now_ms())
    await context.sockets.close_revoked(player.id)
    await context.room.sweeper.notice_closed()
    return signed_out_reply(request)


async def _leave_every_table(context: Services, player_id: PlayerId) -> None:
    """The deletion would end these too, but every move in the room would wait while it read their logs."""
    for listing in await context.database.read(unfinished_tables_of, [player_id]):
        table = (await context.room.table(listing.id, player_id)).table
        # The game may end by itself first.
        with suppress(ConflictError):
            if table.status != "finished":
                await context.room.move(table.id, player_id, table.seq, "resign")
