"""A score sheet, as a reply carries it. The browser's types follow from this: run `make types`.

Programs rely on every key here, so add keys and never remove one. Sums are decimal text, such as "0.05".
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ginrummy.room.table.message import ColumnJson, LayoutJson, LineJson, Pair, ShownHandJson

TermsJson = Annotated[dict[str, Any], Meta(title="Terms")]


class CountsJson(Struct):
    knocker: int | None
    knocker_count: int
    defender_count: int
    big_gin: bool
    spade_upcard: bool
    upcard_value: int | None


class ScoreJson(Struct):
    """What one deal scored. `points` are already doubled, and `bonus` is not."""

    counts: CountsJson
    outcome: Literal["knock", "undercut", "gin", "big-gin", "void"]
    winner: int | None
    points: int
    bonus: int


class EntryJson(ScoreJson):
    id: str
    dealer: int
    # The deal points after it; null for a deal beyond the game's end.
    score: Pair | None
    # Which of several games it was written in, counted from 0.
    games: Sequence[int]


class StakeJson(Struct):
    per_point: str
    currency: str


class DebtJson(Struct):
    to: int
    amount: str
    currency: str


class RunningRecordJson(Struct):
    """The keeper's finished games between the same two names."""

    games: int
    wins: Pair
    points: Pair
    owed: Sequence[DebtJson]


class UpcardJson(Struct):
    value: int
    knock_limit: int


class AllowedJson(Struct):
    """What may be entered under the sheet's rules."""

    knock_limit: int
    max_count: int
    big_gin: bool
    spade_upcard: bool
    # Empty unless the upcard sets the knock limit.
    upcards: Sequence[UpcardJson]
    stop: bool


class HeadingJson(Struct):
    id: str
    created_at: int
    names: tuple[str, str]
    terms: TermsJson
    stake: StakeJson | None
    finished: bool
    # Null until it is finished, and for a tie.
    winner: int | None
    record: RunningRecordJson


class ListedPadJson(HeadingJson):
    # The totals, or the deal points while the game goes on.
    points: Pair


class PadJson(HeadingJson):
    seq: int
    mine: bool
    first_dealer: int
    dealer: int
    deals: Sequence[EntryJson]
    # The deal points that count towards the target now.
    score: Pair
    # With each deal counted once, and no end bonuses, as a tournament takes them.
    deal_points: Pair
    for_tournament: bool
    # The players ended it before any score did.
    stopped: bool
    games: Sequence[ColumnJson]
    # These three are as the game stands, whether or not it is finished.
    lines: Sequence[LineJson]
    totals: Pair
    owed: DebtJson | None
    allowed: AllowedJson
    next: str | None


class RulingJson(ScoreJson):
    """A disputed deal, with one way of laying down the knocker's melds."""

    knocker: LayoutJson
    defender: ShownHandJson
