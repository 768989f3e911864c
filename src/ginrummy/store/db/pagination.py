"""Where a list's next page starts. A page is found by its key, never by skipping rows."""

import re

from ginrummy.errors import MalformedError, quote


def read_cursor(text: str, pattern: str) -> tuple[str, ...]:
    if match := re.fullmatch(pattern, text, re.ASCII):
        return match.groups()
    raise MalformedError(
        "bad-page", f"{quote(text)} is no place in this list. Use the “next” of the page before."
    )
