"""What may be said at a table."""

import unicodedata

from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_CHAT_LENGTH = 300
LINES_SHOWN = 30

# These reorder the text around them, which would let a line pass for someone else's.
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def tidy_line(text: str) -> str:
    """One line of printable text."""
    line = "".join(
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_OVERRIDES
    ).strip()
    if not line:
        raise MalformedError("empty-chat", Message("chat.empty"))
    if len(line) > MAX_CHAT_LENGTH:
        raise MalformedError("long-chat", Message("chat.too-long", limit=MAX_CHAT_LENGTH))
    return line
