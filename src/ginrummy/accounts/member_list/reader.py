"""Reading a spreadsheet in a child process.

A workbook of 6 KB can span a hundred million cells. The library makes room for them all, and ends the
process if it cannot, so it must not run in the room's own.
"""

import subprocess
import sys

import msgspec

from ginrummy.accounts.member_list.listing import MAX_FILE_BYTES, Choice, Listing, Refusal, too_much_inside
from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_READING_SECONDS = 15

# -P keeps the working folder off the module path.
_COMMAND = (sys.executable, "-P", "-m", "ginrummy.accounts.member_list.worker")


def read_listing(data: bytes, choice: Choice) -> Listing:
    """It waits for the child, so keep it off the event loop."""
    if len(data) > MAX_FILE_BYTES:
        raise MalformedError("too-large", Message("members.file.too-large", mib=MAX_FILE_BYTES // 2**20))
    request = msgspec.json.encode(choice) + b"\n" + data
    try:
        child = subprocess.run(
            _COMMAND, input=request, capture_output=True, timeout=MAX_READING_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise too_much_inside() from None
    listing, refusal = msgspec.json.decode(child.stdout, type=tuple[Listing | None, Refusal | None])
    if refusal:
        raise MalformedError(refusal.code, Message.from_json(refusal.message))
    assert listing is not None
    return listing
