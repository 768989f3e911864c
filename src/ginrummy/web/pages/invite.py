"""An invitation: the address of a table, score sheet or tournament for a friend's device, and its QR code."""

import io
from typing import Literal

from fastapi import APIRouter, Request, Response

from ginrummy.errors import NotFoundError
from ginrummy.ids import is_id
from ginrummy.messages import Message
from ginrummy.web.addresses import is_this_machine, qr_code, room_address

router = APIRouter()

Page = Literal["table", "pad", "tournaments"]


def _page_address(request: Request, page: Page, table_id: str) -> str:
    if not is_id(table_id):
        raise NotFoundError("no-table", Message("invite.no-table"))
    return f"{room_address(request)}/{page}/{table_id}"


@router.get("/invite/{table_id}/address")
async def address(request: Request, table_id: str, page: Page = "table") -> dict[str, str | bool]:
    url = _page_address(request, page, table_id)
    return {"url": url, "this_machine_only": is_this_machine(url)}


@router.get("/invite/{table_id}/qr.svg")
async def qr_picture(request: Request, table_id: str, page: Page = "table") -> Response:
    picture = io.BytesIO()
    qr_code(_page_address(request, page, table_id)).save(
        picture, kind="svg", scale=6, dark="#000", light="#fff"
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")
