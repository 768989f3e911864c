"""The organiser's page for adding members and printing their cards."""

from fastapi import APIRouter, Request, Response

from ginrummy.accounts.member_list.listing import MAX_FILE_BYTES
from ginrummy.store.accounts.members import BATCH_SIZE, members_needing_cards
from ginrummy.web.addresses import is_this_machine, room_address
from ginrummy.web.middleware.auth import ORGANISERS_ONLY
from ginrummy.web.pages.templating import render
from ginrummy.web.services import Context

router = APIRouter(dependencies=[ORGANISERS_ONLY])


@router.get("/organiser/import")
async def import_page(request: Request, context: Context) -> Response:
    return render(
        request,
        "members/import.html",
        waiting=await context.database.read(members_needing_cards),
        this_machine_only=is_this_machine(room_address(request)),
        batch_size=BATCH_SIZE,
        max_bytes=MAX_FILE_BYTES,
    )
