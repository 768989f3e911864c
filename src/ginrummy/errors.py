"""What goes wrong with input: a stable code for programs and a sentence for people."""

from typing import Self

_QUOTE_LIMIT = 40


class GinError(ValueError):
    """Input that cannot be right. The message never quotes a hidden card."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def at(self, place: str) -> Self:
        """The same error, saying where in a longer input it lies."""
        return type(self)(self.code, f"{place}: {self.message}")


class MalformedError(GinError):
    """Text or JSON that cannot be read as what was asked for."""


class IllegalError(GinError):
    """Something well formed that the rules forbid."""


def quote(value: object, longest: int = _QUOTE_LIMIT) -> str:
    """Somebody's input, short and printable enough to repeat in a message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):
        # Python declines to write out a number of thousands of digits, or a list nested as deep.
        text = "…"
    if len(text) > longest:
        text = text[:longest] + "…"
    return "“" + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text) + "”"
