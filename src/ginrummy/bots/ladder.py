"""The built-in bots, weakest first."""

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

NAMES = ("beginner", "simple", "club", "veteran", "expert", "master")


def introduction(name: str) -> tuple[Message, Message]:
    """A bot's character and strength, for any language."""
    return Message(f"bot.{name}.character"), Message(f"bot.{name}.strength")


def level_of(name: str) -> int:
    """A bot's place on the ladder, from 0."""
    if (tidy := name.strip().lower()) not in NAMES:
        raise MalformedError("unknown-bot", Message("bot.unknown", name=quote(name), names=NAMES))
    return NAMES.index(tidy)
