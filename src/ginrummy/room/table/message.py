"""The table, as a socket or a reply carries it. OpenAPI and the browser's types follow from this.

Programs rely on every key here, so add keys and never remove one. Then run `make types`.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from ginrummy.rules.deal import Phase

Cards: TypeAlias = Sequence[str]
Pair: TypeAlias = tuple[int, int]
OfferKind: TypeAlias = Literal["open", "quick", "invite", "challenge", "rematch", "bot", "arranged", "daily"]
Outcome: TypeAlias = Literal[
    "accepted", "withdrawn", "declined", "expired", "moved", "left", "no-show", "closed"
]


def _doc(text: str) -> Meta:
    return Meta(description=text)


class ViewJson(Struct):
    """What one seat may know. The deal's keys are null or empty before the first deal."""

    terms: Annotated[dict[str, Any], Meta(title="Terms")]
    score: Annotated[Pair, _doc("With `columns`, this and `deals_won` are the first open game's.")]
    deals_won: Pair
    seat: Annotated[int | None, _doc("Null for a spectator.")]
    dealer: int | None
    turn: int | None
    knock_limit: int | None
    upcard: Annotated[str | None, _doc("The deal's first.")]
    pile: Annotated[Cards, _doc("The open pile, ending with its top card.")]
    stock: int
    hand: Cards
    moves: Annotated[Sequence[str], _doc("This deal's public history, each move after its seat.")]
    legal: Annotated[Sequence[str], _doc("Every move open to this seat, without declared layouts.")]


class DealJson(Struct):
    """The deal in play, or the last one."""

    index: Annotated[int, _doc("Counted from 0.")]
    over: bool
    phase: Annotated[Phase, _doc("What the seat on turn is deciding.")]
    stock_is_out: Annotated[bool, _doc("Whether a plain discard now voids the deal, or has just done so.")]
    hand_sizes: Pair
    drawn: Annotated[str | None, _doc("The card that the caller has just drawn or taken.")]
    doubled: bool
    cut: Annotated[Sequence[Cards], _doc("Each round of the cut, by seat. In the first deal only.")]


class LayoutJson(Struct):
    """A hand as melds, and the cards outside them."""

    deadwood: int
    melds: Sequence[Cards]
    unmatched: Cards


class AidsJson(LayoutJson):
    """The best layout of the caller's hand, and the counts for their choices."""

    after: Annotated[dict[str, int], _doc("The deadwood that each permitted discard would leave.")]
    layouts: Annotated[
        dict[str, Sequence[LayoutJson]],
        _doc("For each legal knock, the layouts worth declaring. The automatic one is first."),
    ]


class LayoffJson(Struct):
    card: str
    onto: Annotated[int, _doc("Which of the knocker's melds, counted from 0.")]


class ShownHandJson(LayoutJson):
    layoffs: Annotated[Sequence[LayoffJson], _doc("In the order laid.")]


class ShowdownJson(Struct):
    outcome: str
    winner: int
    points: Annotated[int, _doc("The difference in deadwood plus `bonus`; twice that if `doubled`.")]
    knocker: int
    bonus: int
    doubled: bool
    discard: str | None
    hands: Annotated[Sequence[ShownHandJson], _doc("By seat.")]
    extra_boxes: Annotated[int, _doc("How many the winner earned, in each game that the points went into.")]


class SheetRowJson(Struct):
    """A finished deal."""

    outcome: str
    winner: int | None
    points: int
    dealer: int


class LineJson(Struct):
    """One part of each seat's total, as the game type counts it now."""

    key: str
    label: str
    points: Pair


class ColumnEntryJson(Struct):
    deal: Annotated[int, _doc("Counted from 0, void deals included.")]
    seat: int
    score: Annotated[int, _doc("That seat's running total in this game.")]


class ColumnJson(Struct):
    """One of several games that are scored side by side."""

    entries: Sequence[ColumnEntryJson]
    score: Pair
    winner: Annotated[int | None, _doc("Whoever reached the target in it. Null while it is open.")]
    lines: Sequence[LineJson]
    totals: Pair


class ResultJson(Struct):
    winner: int | None
    totals: Pair
    payout: Annotated[Pair, _doc("Pence that each seat takes from the table, its own stake included.")]
    rake: int


class EndJson(Struct):
    """An early end: a seat's `resign`, `forfeit` or `leave`; or, with no seat, `time` or `closed`."""

    reason: str
    seat: int | None


class SeatJson(Struct):
    id: str
    name: str
    bot: Annotated[str | None, _doc("The built-in bot's name; null for an account.")]
    guest: bool
    rating: int | None
    emblem: Annotated[str, _doc("The picture and colour that they are known by, such as owl-teal.")]
    online: bool
    ready: bool
    timeouts: Annotated[int, _doc("Timed-out turns in a row.")]
    timeouts_left: Annotated[int | None, _doc("How many more would forfeit. Null at an untimed table.")]
    bot_account: Annotated[bool, _doc("Whether the account is declared a bot's.")]


class OptionsJson(Struct):
    private: bool
    clock: str
    rated: bool
    help: bool


class SettlementJson(Struct):
    """What the loser pays as the score stands. In a game that pays each deal, it is the last deal's."""

    winner: int
    difference: Annotated[int | None, _doc("In points. Null for a fixed stake or a resignation.")]
    owed: int
    paid: Annotated[int, _doc("As much of `owed` as the loser has on the table.")]
    rake: int


class StakesJson(Struct):
    """Sums are in pence."""

    bring: int
    rake_percent: str
    most_won: Annotated[int, _doc("After rake.")]
    most_lost: int
    holdings: Annotated[Pair, _doc("What each seat would take if the score stood.")]
    resign_cost: Annotated[int | None, _doc("The caller's.")]
    settlement: SettlementJson | None
    payments: Annotated[
        Sequence[SettlementJson], _doc("Each scored deal's, once a game that pays each deal is over.")
    ]


class ClockJson(Struct):
    """An untimed table has only `seats` and `claim_in_ms`, and `remaining_ms` until its first deal."""

    seats: Annotated[Sequence[int], _doc("Those whose time is running.")]
    allowance_ms: int | None = None
    remaining_ms: int | None = None
    claim_in_ms: int | None = None


class PauseJson(Struct):
    """Unless it is only `offered`, no move is legal and `clock` stands still."""

    status: Annotated[
        Literal["offered", "agreed", "ending", "director"],
        _doc("`ending` once a player has asked to play on. Players cannot lift a `director`'s pause."),
    ]
    seat: Annotated[int | None, _doc("Who offered it, or asked to play on.")]
    remaining_ms: Annotated[int | None, _doc("The longest that it can last from now. Null for a director's.")]


class TimeLimitJson(Struct):
    """A round's clock. At 0 the deal in play is the last. Only a director's pause stops it."""

    limit_ms: int
    remaining_ms: int


class CommitmentJson(Struct):
    deal: int
    commitment: str


class AheadJson(CommitmentJson):
    """In a game by days, the deal that comes next."""

    seats: Annotated[Sequence[int], _doc("Those who may still contribute to it, with `ready`.")]


class ProofJson(CommitmentJson):
    secret: str
    contributions: Sequence[str]
    deck: str


class ShuffleJson(Struct):
    next: Annotated[CommitmentJson | None, _doc("For the deal that is awaited or in play.")]
    last: Annotated[ProofJson | None, _doc("For the newest deal that has ended.")]
    ahead: AheadJson | UnsetType = UNSET


class ChatLineJson(Struct):
    id: int
    seat: int
    text: str
    at: int


class RematchJson(Struct):
    """The new table, and the seat here that asked for it."""

    id: str
    seat: int
    status: Literal["waiting", "playing", "finished"]


class InvitedJson(Struct):
    id: str
    name: str


class OfferJson(Struct):
    """How the table was offered, and what came of that."""

    kind: OfferKind
    to: Annotated[InvitedJson | None, _doc("The one player whom the second seat is kept for.")]
    outcome: Annotated[Outcome | None, _doc("Null while the table waits.")]
    moved_to: Annotated[str | None, _doc("After `moved`, the table where the host sits. Only they are told.")]
    absent: Annotated[
        Sequence[int] | UnsetType, _doc("After `no-show` in an arranged game: who did not come.")
    ] = UNSET
    page: Annotated[
        str | UnsetType, _doc("For its players, the path of the tournament that arranged it.")
    ] = UNSET


class DailyJson(Struct):
    """The day whose deals these are."""

    date: str
    commitment: Annotated[str, _doc("To the day's secret, from which each deal's follows.")]


class PositionJson(Struct):
    """The game alone, as a replay's frames have it."""

    view: ViewJson
    deal: DealJson | None
    aids: Annotated[AidsJson | None, _doc("Null without a hand in play.")]
    showdown: Annotated[ShowdownJson | None, _doc("Null unless the last deal ended in one.")]
    sheet: Sequence[SheetRowJson]
    lines: Sequence[LineJson]
    columns: Annotated[Sequence[ColumnJson], _doc("Empty unless several games are scored at once.")]


class ReplayFrameJson(PositionJson):
    open_hands: Annotated[Sequence[LayoutJson], _doc("Both seats' best layouts.")]


class TableJson(PositionJson):
    """A table as one seat, or a spectator, sees it."""

    id: str
    seq: Annotated[int, _doc("Grows with every event of the game, and never with chat or presence.")]
    status: Literal["waiting", "playing", "finished"]
    result: ResultJson | None
    end: EndJson | None
    seats: Sequence[SeatJson | None]
    options: OptionsJson
    stakes: StakesJson | None
    clock: Annotated[ClockJson | None, _doc("Null unless somebody's time is running.")]
    shuffle: ShuffleJson
    chat: Annotated[Sequence[ChatLineJson], _doc("The newest lines. Spectators get none.")]
    rematch: RematchJson | None
    can_leave: Annotated[bool, _doc("Whether `leave` would be accepted now, at no cost.")]
    offer: Annotated[OfferJson | None, _doc("Null only in a lesson.")] = None
    pause: Annotated[PauseJson | UnsetType, _doc("Only while one is offered or under way.")] = UNSET
    time_limit: Annotated[TimeLimitJson | UnsetType, _doc("Only while a game with one is in play.")] = UNSET
    leaving: Annotated[
        int | UnsetType | None,
        _doc("Only where `leave` waits for the deal's end: the seat that has sent it."),
    ] = UNSET
    daily: Annotated[DailyJson | UnsetType, _doc("Only at a table of daily deals.")] = UNSET
    ack: Annotated[int | UnsetType, _doc("On a socket, the `seq` of the move that this answers.")] = UNSET
