"""The score pad, for real cards. Only a sheet's keeper changes it, and whoever has its id can watch."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import cast

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket
from starlette.requests import HTTPConnection

from ginrummy.accounts.player import Player
from ginrummy.cards import parse_hand
from ginrummy.errors import ForbiddenError
from ginrummy.messages import Message
from ginrummy.pad.changes import next_sheet
from ginrummy.pad.dispute import settle_dispute
from ginrummy.rules.units import Json
from ginrummy.store.pad import sheets
from ginrummy.store.pad.history import pads_of, running_records
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import address_of, rate
from ginrummy.web.middleware.auth import IDENTIFY, Caller, Visitor
from ginrummy.web.pad.message import PadJson
from ginrummy.web.pad.requests import Change, Dispute, NewPad
from ginrummy.web.pad.serialize import listed_pad_json, load_shown_pad, pad_json, ruling_json
from ginrummy.web.pad.spreadsheet import pad_rows
from ginrummy.web.pad.watchers import PadWatchers
from ginrummy.web.services import Context, Services, services_of
from ginrummy.web.sockets.outbox import Outbox
from ginrummy.web.sockets.reader import answer_messages, require_ping, serve_socket
from ginrummy.web.spreadsheet import AS_CSV, csv_download
from ginrummy.web.tournaments.score_pad import withdraw_outdated_reports

NEW_PADS = rate("rate-limit.new-pads", "20 per 1 minute")
PAD_CHANGES = rate("rate-limit.pad-changes", "120 per 1 minute")


@asynccontextmanager
async def _watching_pads(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    app.state.pad_watchers = watchers = PadWatchers(services.database, services.room.background)
    services.room.sweeper.on_beat.append(watchers.catch_up.request)
    yield


router = APIRouter(tags=["Score pad"], lifespan=_watching_pads)


def _watchers(connection: HTTPConnection) -> PadWatchers:
    return cast(PadWatchers, connection.app.state.pad_watchers)


async def show_pad(request: Request, reader: Player | None, pad_id: str) -> PadJson:
    shown = await services_of(request).database.read(load_shown_pad, pad_id)
    _watchers(request).changed(pad_id, shown.pad.seq)
    return pad_json(shown, reader.id if reader else None, catalogue_of(request))


async def _kept_by(context: Services, player: Player, pad_id: str) -> sheets.StoredPad:
    pad = await context.database.read(sheets.load_pad, pad_id)
    if pad.keeper_id != player.id:
        raise ForbiddenError("not-your-pad", Message("pad.not-yours"))
    return pad


@router.get("/pads")
async def list_pads(
    context: Context, request: Request, player: Caller, before: str | None = None
) -> JsonReply:
    """`{"pads": [], "next"}`, newest first. Unless `next` is null, send it as `before` for more."""
    page, following = await context.database.read(pads_of, player.id, before)
    records = await context.database.read(running_records, player.id, {each.sheet.names for each in page})
    catalogue = catalogue_of(request)
    listed = [listed_pad_json(each, records[each.sheet.names], catalogue) for each in page]
    return JsonReply({"pads": listed, "next": following})


@router.post("/pads")
async def new_pad(context: Context, request: Request, player: Caller, body: NewPad) -> JsonReply:
    """Start a score sheet, which the caller keeps."""
    columns = sheets.columns_for(body.sheet())
    context.limits.spend(NEW_PADS, player.id)
    origin = f"key:{body.key or secrets.token_hex(8)}"
    pad_id = await context.database.write(sheets.create_pad, player.id, origin, columns, context.now_ms())
    return JsonReply(await show_pad(request, player, pad_id))


@router.get("/pads/{pad_id}")
async def get_pad(request: Request, visitor: Visitor, pad_id: str) -> JsonReply:
    """The sheet, added up."""
    return JsonReply(await show_pad(request, visitor, pad_id))


@router.get("/pads/{pad_id}/sheet.csv", response_class=Response, responses=AS_CSV)
async def get_pad_csv(request: Request, visitor: Visitor, pad_id: str) -> Response:
    """The sheet, for a spreadsheet."""
    rows = pad_rows(await show_pad(request, visitor, pad_id))
    return await csv_download(request, rows, "gin-rummy-score-sheet.csv")


@router.post("/pads/{pad_id}/changes")
async def change_pad(
    context: Context, request: Request, player: Caller, pad_id: str, body: Change
) -> JsonReply:
    """Make one change, and get the sheet. A `key` that the sheet has already taken changes nothing."""
    context.limits.spend(PAD_CHANGES, player.id)
    pad = await _kept_by(context, player, pad_id)
    if not await context.database.read(sheets.has_change, pad_id, body.key):
        if body.seq != pad.seq:
            raise sheets.stale_seq()
        changed = body.applied_to(pad.sheet)
        await withdraw_outdated_reports(request, pad, changed)
        columns = sheets.columns_for(changed)
        await context.database.write(sheets.store_change, pad_id, body.key, pad.seq, columns)
    return JsonReply(await show_pad(request, player, pad_id))


@router.post("/pads/{pad_id}/next")
async def next_pad(context: Context, request: Request, player: Caller, pad_id: str) -> JsonReply:
    """The sheet for the next game, with the same names, rules and stake. Asking again gives the same one."""
    context.limits.spend(NEW_PADS, player.id)
    pad = await _kept_by(context, player, pad_id)
    columns = sheets.columns_for(next_sheet(pad.sheet))
    next_id = await context.database.write(sheets.create_next_pad, pad, columns, context.now_ms())
    _watchers(request).catch_up.request()
    return JsonReply(await show_pad(request, player, next_id))


@router.delete("/pads/{pad_id}")
async def delete_pad(context: Context, request: Request, player: Caller, pad_id: str) -> JsonReply:
    """Delete the sheet for good."""
    await _kept_by(context, player, pad_id)
    await context.database.write(sheets.delete_pad, pad_id)
    _watchers(request).deleted(pad_id)
    return JsonReply({})


@router.post("/pads/{pad_id}/dispute", dependencies=[IDENTIFY])
async def dispute(context: Context, pad_id: str, body: Dispute) -> JsonReply:
    """`{"rulings": []}`: the melds, lay-offs and score of two hands. It stores nothing."""
    terms = (await context.database.read(sheets.load_pad, pad_id)).sheet.terms
    hands = parse_hand(body.knocker_hand), parse_hand(body.defender_hand)
    return JsonReply({"rulings": [ruling_json(each) for each in settle_dispute(terms, body.known(), *hands)]})


@router.websocket("/pads/{pad_id}/live")
async def pad_socket(socket: WebSocket, pad_id: str) -> None:
    services, watchers = services_of(socket), _watchers(socket)

    async def answer(_outbox: Outbox, message: Json) -> Json:
        require_ping(message)
        return {"seq": watchers.seq_of(pad_id)}

    async def watch(outbox: Outbox) -> None:
        pad = await services.database.read(sheets.load_pad, pad_id)
        is_keeper = outbox.player_id == pad.keeper_id
        with (
            nullcontext() if is_keeper else services.limits.spectating(pad_id, address_of(socket)),
            watchers.watching(pad_id, pad.seq, outbox),
        ):
            await answer_messages(socket, outbox, answer)

    await serve_socket(socket, watch)
