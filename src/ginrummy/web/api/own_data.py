"""Taking your data with you, and having it erased."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

import orjson
from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import Field

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError
from ginrummy.rules.units import Json
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.accounts.export import export_account, export_game, table_ids_of
from ginrummy.store.tables.listings import unfinished_tables_of
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import rate
from ginrummy.web.middleware.auth import Caller, signed_out_reply
from ginrummy.web.middleware.password_checks import confirm_password
from ginrummy.web.services import Context, Services

router = APIRouter(tags=["Players"])

EXPORTS = rate("exports", "5 per 10 minutes")
_BETWEEN_GAMES_SECONDS = 0.005
_MOST_ROUNDS_OF_LEAVING = 3


class Deletion(Body):
    password: str = Field("", description="A guest has none.")


@router.get("/me/export", responses={200: {"content": {"application/json": {}}}})
async def export_data(context: Context, player: Caller) -> StreamingResponse:
    """Everything that the room holds about the caller, with the record of each of their games."""
    context.limits.spend(EXPORTS, player.id)
    account = await context.database.read(export_account, player.id)
    table_ids = await context.database.read(table_ids_of, player.id)
    return StreamingResponse(
        _document(context, player.id, account, table_ids),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="gin-rummy-data.json"'},
    )


async def _document(
    context: Services, player_id: PlayerId, account: Json, table_ids: Sequence[str]
) -> AsyncIterator[bytes]:
    """A game at a time, with a pause, so that a long career neither fills memory nor slows the tables."""
    yield bytes(JsonReply(account).body).removesuffix(b"}") + b',"games":['
    for index, table_id in enumerate(table_ids):
        game = await context.database.read(export_game, player_id, table_id)
        yield (b",\n" if index else b"\n") + orjson.dumps(game, option=orjson.OPT_NON_STR_KEYS)
        await asyncio.sleep(_BETWEEN_GAMES_SECONDS)
    yield b"]}\n"


@router.post("/me/delete")
async def delete_account(
    context: Context, request: Request, player: Caller, body: Deletion | None = None
) -> JsonReply:
    """Resign every unfinished game, give the wallet back to the house, and erase the caller for good."""
    if not player.guest:
        await confirm_password(request, player, body.password if body else "")
    for _ in range(_MOST_ROUNDS_OF_LEAVING):
        await _leave_every_table(context, player.id)
        if await context.database.write(erase_player, player.id, context.now_ms()):
            await context.sockets.close_revoked(player.id)
            return signed_out_reply()
    raise ConflictError(
        "still-seated", "Another device or program keeps sitting you at new tables. Stop it, and try again."
    )


async def _leave_every_table(context: Services, player_id: PlayerId) -> None:
    for listing in await context.database.read(unfinished_tables_of, [player_id]):
        table = (await context.room.table(listing.id, player_id)).table
        # The game may end by itself first.
        with suppress(ConflictError):
            if table.status != "finished":
                await context.room.move(table.id, player_id, table.seq, "resign")
