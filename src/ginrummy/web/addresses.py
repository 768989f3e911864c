"""The room's address as another device can reach it, and an address as a QR code."""

import ipaddress
from urllib.parse import urlsplit

import segno
from fastapi import Request

from ginrummy.errors import MalformedError
from ginrummy.messages import Message

_MAX_ADDRESS_LENGTH = 400
# Trying all eight masks takes most of the time, and our addresses end at random, so any will do.
_QR_MASK = 2


def is_this_machine(address: str) -> bool:
    """Whether the address, on a friend's phone, would mean the phone itself."""
    host = urlsplit(address).hostname or ""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified


def room_address(request: Request) -> str:
    """With no slash at the end."""
    asked = str(request.base_url)
    address: str = (request.app.state.public_url or asked) if is_this_machine(asked) else asked
    if len(address) > _MAX_ADDRESS_LENGTH:
        raise MalformedError("too-long", Message("invite.too-long", limit=_MAX_ADDRESS_LENGTH))
    return address.rstrip("/")


def qr_code(address: str) -> segno.QRCode:
    return segno.make_qr(address, error="m", mask=_QR_MASK)


def qr_image(address: str) -> str:
    """A `data:` address for an `<img>`. A secret would be logged if its picture had to be fetched."""
    return qr_code(address).svg_data_uri(omitsize=True, dark="#000", light="#fff")
