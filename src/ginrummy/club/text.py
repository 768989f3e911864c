"""The limits on what an organiser or the operator types."""

import unicodedata

from ginrummy.accounts.text import one_line
from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_REASON_LENGTH = 200
MAX_BAN_DAYS = 3650


def validate_reason(text: str) -> str:
    """For a ban, a credit or a debit. The player reads it."""
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in "".join(text.split())):
        raise MalformedError("bad-reason", Message("operator.reason.not-text"))
    reason = one_line(text)
    if not 1 <= len(reason) <= MAX_REASON_LENGTH:
        raise MalformedError("bad-reason", Message("operator.reason.length", limit=MAX_REASON_LENGTH))
    return reason


def validate_text(text: str, what: str, max_length: int) -> str:
    """As one line, which may be empty. `what` picks the refusal's code and words."""
    line = one_line(text)
    if len(line) > max_length:
        raise MalformedError(f"long-{what}", Message(f"club.too-long.{what}", limit=max_length))
    return line
