"""A tournament, as a reply or a socket carries it. The browser's types follow from this: run `make types`.

Programs rely on every key here, so add keys and never remove one. A *side* is 0 or 1, as in a pair's
`entrants`. Times are of the day, in milliseconds since 1970.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ginrummy.room.table.message import Pair


class PersonJson(Struct):
    id: str
    name: str


class EntrantJson(Struct):
    id: str
    name: str
    # Null for a walk-in, and for a deleted account.
    player: str | None
    walk_in: bool
    bot_account: bool
    emblem: str | None
    status: Literal["in", "absent", "withdrawn"]
    # In a knockout that has started: from 1 for the top seed, and from 0 at the top of the bracket.
    seed: int | None
    line: int | None


class ScoreJson(Struct):
    """`winner` is null for a tie, and if neither came. `absent` is the sides that did not come."""

    points: Pair
    winner: int | None
    how: Literal["played", "time", "resigned", "walkover", "declined", "closed", "decider"]
    absent: Sequence[int]


class CorrectionJson(Struct):
    by: PersonJson
    at: int
    before: ScoreJson


class PairJson(Struct):
    # Its K in a route. With real cards, the table's number is one more.
    index: int
    entrants: tuple[str, str]
    # Where to play or watch: during and after a decider, that game's table.
    table: str | None
    # The game that a decider follows.
    tied_table: str | None
    # These four are as in a score. `points` and `how` are null until the game is over.
    points: Pair | None
    winner: int | None
    how: Literal["played", "time", "resigned", "walkover", "declined", "closed", "decider"] | None
    absent: Sequence[int]
    # Side 0's, as the standings count it.
    margin: int | None
    # In a knockout, the entrant who goes on to the next round.
    goes_on: str | None
    # With real cards, the score that each side has entered, until they agree.
    reports: tuple[ScoreJson | None, ScoreJson | None]
    disputed: bool
    corrections: Sequence[CorrectionJson]


class ChallengeJson(PairJson):
    """A game on a ladder. Side 0 is the challenger."""

    made_at: int
    # Null once it has been answered.
    answer_by: int | None


class RoundJson(Struct):
    pairs: Sequence[PairJson]
    byes: Sequence[str]


class StandingJson(Struct):
    id: str
    name: str
    place: int
    wins: float
    margin: int
    opponents_wins: float


class FeeJson(Struct):
    """In pence."""

    amount: int
    # In per cent, from first place down; and what each comes to with the entrants so far.
    shares: Sequence[int]
    prizes: Sequence[int]
    # What each entrant was paid, once the standings are confirmed.
    paid: dict[str, int]
    returned: bool


class YouJson(Struct):
    entrant: str | None
    directs: bool


class HeadingJson(Struct):
    id: str
    name: str
    format: Literal["swiss", "round-robin", "knockout", "ladder"]
    cards: Literal["screen", "real"]
    status: Literal["open", "playing", "finished"]
    cancelled: bool
    director: PersonJson
    listed: bool
    terms: Annotated[dict[str, Any], Meta(title="Terms")]
    clock: str
    rated: bool
    # Whether bots' accounts may enter.
    bots: bool
    created_at: int
    starts_at: int | None
    you: YouJson


class ListedTournamentJson(HeadingJson):
    entrant_count: int
    fee_amount: int


class TournamentJson(HeadingJson):
    seq: int
    # The room's time when this was sent. While paused it is the moment that the two deadlines count from.
    now: int
    paused: bool
    round_ends_at: int | None
    next_round_at: int | None
    break_seconds: int | None
    round_seconds: int | None
    grace_seconds: int
    # The rounds that a Swiss asked for, and the rounds that there will be with the entrants so far.
    rounds_wanted: int | None
    round_count: int | None
    takes_entries: bool
    max_entrants: int
    seed: str
    fee: FeeJson | None
    confirmed: bool
    entrants: Sequence[EntrantJson]
    rounds: Sequence[RoundJson]
    # A ladder's open challenges and its latest results, oldest first.
    challenges: Sequence[ChallengeJson]
    standings: Sequence[StandingJson]
