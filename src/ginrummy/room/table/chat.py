"""What may be said at a table."""

from ginrummy.accounts.text import one_line
from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_CHAT_LENGTH = 300
LINES_SHOWN = 30


def tidy_line(text: str) -> str:
    """One line of printable text."""
    line = one_line(text)
    if not line:
        raise MalformedError("empty-chat", Message("chat.empty"))
    if len(line) > MAX_CHAT_LENGTH:
        raise MalformedError("long-chat", Message("chat.too-long", limit=MAX_CHAT_LENGTH))
    return line
