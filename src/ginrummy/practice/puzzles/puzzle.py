"""A puzzle, and the set that is shipped."""

import gzip
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import msgspec
from msgspec import Struct

from ginrummy.coach.advice import HOLD_BACK, KNOCK_EARLY, LEAVE_OPEN_CARD, REMEMBER, TRACK_DISCARDS
from ginrummy.practice.puzzles.answer import Answer
from ginrummy.practice.puzzles.position import Position

Theme: TypeAlias = Literal["take-or-draw", "safe-discards", "knock-or-wait", "last-turns"]
THEMES: tuple[Theme, ...] = get_args(Theme)
LESSON_THEMES: dict[int, Theme] = {
    LEAVE_OPEN_CARD: "take-or-draw",
    HOLD_BACK: "safe-discards",
    TRACK_DISCARDS: "safe-discards",
    KNOCK_EARLY: "knock-or-wait",
    REMEMBER: "last-turns",
}

# One puzzle a line, as JSON. It holds the answers, so it must stay out of `web/static/`.
PUZZLES_FILE = Path(__file__).with_name("puzzles.jsonl.gz")


class Puzzle(Struct, frozen=True):
    position: Position
    answer: Answer


class Shipped(Struct, frozen=True):
    """What choosing needs. The rest is read only for the puzzle that is chosen."""

    id: str
    theme: Theme
    # The sort of answer, such as `knock` or `wait`.
    sort: str
    # Where it starts, in every room.
    rating: int
    stored: msgspec.Raw

    @property
    def puzzle(self) -> Puzzle:
        return msgspec.json.decode(self.stored, type=Puzzle)


def read_puzzles(file: Path) -> list[Shipped]:
    return msgspec.json.Decoder(Shipped).decode_lines(gzip.decompress(file.read_bytes()))


def write_puzzles(file: Path, puzzles: Iterable[Shipped]) -> None:
    file.write_bytes(gzip.compress(msgspec.json.Encoder().encode_lines(puzzles), mtime=0))


@cache
def shipped_puzzles() -> dict[str, Shipped]:
    return {each.id: each for each in read_puzzles(PUZZLES_FILE)}
