"""What is asked of a members' spreadsheet, what is found in it, and the limits on its size."""

from string import ascii_uppercase
from typing import Any

from msgspec import Struct

from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_FILE_BYTES = 2**20
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_ROWS = 5000
MAX_COLUMNS = 100


class Choice(Struct, frozen=True):
    """What the organiser has said about the file. The rest is worked out, where that is safe."""

    sheet: str | None = None
    # Each is a column's letter or heading, with the first name first.
    columns: tuple[str, ...] = ()
    first_row: int | None = None


class Column(Struct):
    letter: str
    samples: list[str]


class Line(Struct):
    row: int
    text: str
    # Why it is not a name: the end of a message's key.
    fault: str | None = None


class Listing(Struct):
    sheets: list[str]
    sheet: str | None = None
    columns: list[Column] = []
    # The letters of the columns that were read.
    chosen: list[str] = []
    lines: list[Line] = []

    @property
    def question(self) -> Message | None:
        """What the organiser must choose before anything can be read."""
        if self.sheet is None:
            return Message("members.which-sheet")
        return None if self.chosen else Message("members.which-columns")


class Refusal(Struct):
    code: str
    message: dict[str, Any]


def column_letter(column: int) -> str:
    earlier, last = divmod(column, len(ascii_uppercase))
    return (column_letter(earlier - 1) if earlier else "") + ascii_uppercase[last]


def too_much_inside() -> MalformedError:
    return MalformedError("too-large", Message("members.file.too-much-inside"))
