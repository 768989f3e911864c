"""An organiser adds members from the club's spreadsheet, and makes their cards."""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from typing import Annotated

import msgspec
from fastapi import APIRouter, FastAPI, Query, Request
from pydantic import Field

from ginrummy.accounts.links import MEMBER_CARD
from ginrummy.accounts.member_list.entries import Entry, entries_of
from ginrummy.accounts.member_list.listing import MAX_ROWS, Choice, Listing
from ginrummy.accounts.member_list.reader import read_listing
from ginrummy.accounts.names import validate_name
from ginrummy.errors import UnavailableError
from ginrummy.messages import Message
from ginrummy.metering import give_way, in_slices
from ginrummy.rules.units import Json
from ginrummy.store.accounts import members
from ginrummy.store.accounts.members import BATCH_SIZE
from ginrummy.web.addresses import qr_image, room_address
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import address_of
from ginrummy.web.middleware.auth import Organiser
from ginrummy.web.services import Context
from ginrummy.web.turns import Asker, MaxWaiting, Turns

MAX_WAITING = MaxWaiting(for_a_person=3, for_an_address=10, in_all=10)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    def busy() -> UnavailableError:
        return UnavailableError("try-again", Message("members.busy"))

    with closing(Turns(ThreadPoolExecutor(1, "spreadsheets"), 1, MAX_WAITING, busy)) as turns:
        app.state.spreadsheet_turns = turns
        yield


router = APIRouter(prefix="/organiser", tags=["Organiser"], lifespan=_lifespan)

Text = Annotated[str, Field(max_length=1000)]


class NewMember(Body):
    row: int = Field(ge=1, le=2**31)
    listed: Annotated[Text, Field(min_length=1, description="As the preview gave it.")]
    namesakes: int = Field(0, ge=0, le=MAX_ROWS, description="As the preview gave it.")
    name: Text


class NewMembers(Body):
    members: list[NewMember] = Field(max_length=BATCH_SIZE)


class CardHolders(Body):
    players: list[Annotated[str, Field(pattern="^[0-9a-f]{16}$")]] = Field(max_length=BATCH_SIZE)


def _entry_json(request: Request, entry: Entry) -> Json:
    return {
        "row": entry.row,
        "listed": entry.listed,
        "namesakes": entry.namesakes,
        "name": entry.name,
        "why": entry.why_not and catalogue_of(request).render(entry.why_not),
        "member": entry.member,
    }


@router.post("/import/preview", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def preview(
    context: Context,
    request: Request,
    organiser: Organiser,
    column: Annotated[list[Text] | None, Query(max_length=3)] = None,
    sheet: Text | None = None,
    first_row: Annotated[int | None, Query(ge=1, le=2**31)] = None,
) -> JsonReply:
    """The body is the file. Nothing is stored. Where `question` is set, ask again with a sheet or columns."""
    data, choice = await request.body(), Choice(sheet, tuple(column or ()), first_row)
    listing: Listing = await request.app.state.spreadsheet_turns.run(
        Asker(address_of(request), organiser.id), lambda: read_listing(data, choice)
    )
    rows = []
    for batch in members.in_batches(await in_slices(entries_of(listing.lines))):
        checked = await context.database.read(members.check_entries, batch, context.now_ms())
        rows += [_entry_json(request, entry) for entry in checked]
        await give_way()
    return JsonReply(
        {
            "question": listing.question and catalogue_of(request).render(listing.question),
            "sheets": listing.sheets,
            "sheet": listing.sheet,
            "columns": msgspec.to_builtins(listing.columns),
            "chosen": listing.chosen,
            "rows": rows,
        }
    )


@router.post("/import")
async def add(context: Context, request: Request, organiser: Organiser, body: NewMembers) -> JsonReply:
    """Add rows of a preview, each under its `name`. A repeat adds nobody twice."""
    entries = [
        Entry(each.row, each.listed, validate_name(each.name), each.namesakes) for each in body.members
    ]
    outcomes = await context.database.write(
        members.add_members, organiser.id, entries, context.settings.opening_balance_pence, context.now_ms()
    )
    return JsonReply({"rows": [{**_entry_json(request, entry), "id": made} for entry, made in outcomes]})


@router.get("/cards")
async def waiting_for_cards(context: Context, _organiser: Organiser) -> JsonReply:
    """The imported members who have not chosen a password."""
    return JsonReply({"players": await context.database.read(members.members_needing_cards)})


@router.post("/cards")
async def make_cards(
    context: Context, request: Request, organiser: Organiser, body: CardHolders
) -> JsonReply:
    """A new link for each of these who has not chosen a password. Their earlier cards go on working."""
    room, now_ms = room_address(request), context.now_ms()
    cards = await context.database.write(members.make_cards, organiser.id, body.players, now_ms)
    links = [(card.name, MEMBER_CARD.address(room, card.secret)) for card in cards]
    drawn = await in_slices({"name": name, "link": link, "qr": qr_image(link)} for name, link in links)
    return JsonReply({"cards": drawn, "expires_at": now_ms + MEMBER_CARD.lifetime_ms})
