"""An invitation: the address of a table or a score sheet that works on a friend's device, and its QR code."""

import io
import ipaddress
import re
from typing import Literal
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response

from ginrummy.errors import MalformedError, NotFoundError
from ginrummy.messages import Message

router = APIRouter()

Page = Literal["table", "pad"]

_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_MAX_ADDRESS_LENGTH = 400
# Trying all eight masks takes most of the time, and a table's id is random, so one is as good as another.
_QR_MASK = 2


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _page_address(request: Request, page: Page, table_id: str) -> str:
    if not _TABLE_ID.fullmatch(table_id):
        raise NotFoundError("no-table", Message("invite.no-table"))
    room = str(request.base_url)
    # On the friend's phone, a loopback address would mean the phone itself.
    if _is_this_machine(request.url.hostname or ""):
        room = request.app.state.public_url or room
    address = f"{room.rstrip('/')}/{page}/{table_id}"
    if len(address) > _MAX_ADDRESS_LENGTH:
        raise MalformedError("too-long", Message("invite.too-long", limit=_MAX_ADDRESS_LENGTH))
    return address


@router.get("/invite/{table_id}/address")
async def address(request: Request, table_id: str, page: Page = "table") -> dict[str, str | bool]:
    url = _page_address(request, page, table_id)
    return {"url": url, "this_machine_only": _is_this_machine(urlsplit(url).hostname or "")}


@router.get("/invite/{table_id}/qr.svg")
async def qr_code(request: Request, table_id: str, page: Page = "table") -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(_page_address(request, page, table_id), error="m", mask=_QR_MASK)
    code.save(picture, kind="svg", scale=6, dark="#000", light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")
