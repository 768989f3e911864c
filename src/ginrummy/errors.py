"""Why something was refused: a stable code for programs and a message for people."""

from typing import Self

from ginrummy.messages import Message

_MAX_QUOTED = 40


class GinError(ValueError):
    """A refusal. The message never quotes a hidden card.

    `detail` is the key and values, for any language, and `message` is the same in English.
    """

    def __init__(self, code: str, message: str | Message) -> None:
        self.code = code
        self.detail = _as_message(message)
        self.message = str(message)
        super().__init__(code, self.message)

    def __str__(self) -> str:
        return self.message

    def at(self, place: str | Message) -> Self:
        """The same error, saying where in a longer input it lies."""
        return type(self)(self.code, Message("at-place", place=_as_message(place), problem=self.detail))


class MalformedError(GinError):
    """Text or JSON that cannot be read as what was asked for."""


class IllegalError(GinError):
    """Something well formed that the rules forbid."""


class UnknownCallerError(GinError):
    """No token, or one that is no longer good."""


class ForbiddenError(GinError):
    """The caller is known, and may not do this."""


class NotFoundError(GinError):
    """No such table or player."""


class ConflictError(GinError):
    """The room is no longer as the caller thought."""


class LostRaceError(ConflictError):
    """Another process appended to the table's log first."""

    @classmethod
    def on_table(cls) -> "LostRaceError":
        return cls("stale-seq", Message("table.moved-on"))


class UnavailableError(GinError):
    """Nothing is wrong with the request, and it may succeed later."""


def _as_message(text: str | Message) -> Message:
    return text if isinstance(text, Message) else Message("verbatim", text=text)


def quote(value: object, max_length: int = _MAX_QUOTED) -> Message:
    """Somebody's input, short and printable enough to repeat in a message. Our own words stay whole."""
    if isinstance(value, Message):
        return Message("quoted", text=value)
    try:
        text = str(value)
    except (ValueError, RecursionError):
        # Python declines to write out a number of thousands of digits, or a list nested as deep.
        text = "…"
    if len(text) > max_length:
        text = text[:max_length] + "…"
    return Message("quoted", text="".join(c if c.isprintable() else ascii(c)[1:-1] for c in text))
