"""Cursors, which say where a list's next page starts. Pages are found by key, never by offset."""

import re

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message


def read_cursor(text: str, pattern: str) -> tuple[str, ...]:
    if match := re.fullmatch(pattern, text, re.ASCII):
        return match.groups()
    raise MalformedError("bad-page", Message("request.bad-cursor", cursor=quote(text)))
