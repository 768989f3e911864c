"""A table's state: a pure replay of its log."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.cards import parse_card
from ginrummy.cards.card import codes
from ginrummy.errors import ForbiddenError, IllegalError
from ginrummy.messages import Message
from ginrummy.room.table.events import Event, Moment
from ginrummy.room.table.message import CommitmentJson, Outcome, ProofJson, ShuffleJson
from ginrummy.room.table.setup import Setup
from ginrummy.rules import Game
from ginrummy.rules.shuffle import Cut, Proof, commitment_to, dealer_by
from ginrummy.rules.units import SEATS, Json, Seat, by_seat, other

Status: TypeAlias = Literal["waiting", "playing", "finished"]


class Dealt(NamedTuple):
    proof: Proof
    at_ms: int


class Table(Struct, frozen=True):
    """A msgspec struct, since every move copies one. It holds the decks, and must never be encoded."""

    id: str
    setup: Setup
    players: tuple[PlayerId, PlayerId | None]
    game: Game
    created_at_ms: int
    seq: int
    last: Moment
    # When the turn, or the pause between deals, began.
    wait_began_ms: int
    # By seat: a `ready` that was sent before this `seq` is out of date.
    ready_from_seq: tuple[int, int] = (0, 0)
    # These four follow from the rest. They are kept because every move reads them.
    status: Status = "waiting"
    turn: Seat | None = None
    bot: str | None = None
    shuffle: ShuffleJson = field(default_factory=lambda: ShuffleJson(None, None))
    # The shuffle's inputs. These are secret until their deal has ended.
    next_secret: str = ""
    contributions: tuple[str | None, str | None] = (None, None)
    dealt: tuple[Dealt, ...] = ()
    cut: Cut = ()
    # Timed-out turns in a row, by seat; and whether the room has already moved in this turn.
    timeouts: tuple[int, int] = (0, 0)
    turn_timed_out: bool = False
    # As it was stored, so that a later fix to the rules cannot change a finished game's result.
    result: Json | None = None
    # What came of the offer; and, if its host was seated at another table instead, which.
    outcome: Outcome | None = None
    moved_to: str | None = None

    def __repr__(self) -> str:
        """Leaves out the secrets, which could otherwise reach a log."""
        return f"Table(seq={self.seq})"

    @classmethod
    def opened(cls, table_id: str, event: Event) -> Self:
        setup = Setup.from_json(event.data)
        game = Game.start(setup.terms, rake_percent=setup.rake_percent)
        moment = event.moment
        return cls(
            table_id, setup, (event.data["player"], None), game, moment.at_ms, 0, moment, moment.clock_ms
        )

    @classmethod
    def replayed(cls, table_id: str, log: Iterable[Event]) -> Self:
        first, *rest = log
        table = cls.opened(table_id, first)
        for event in rest:
            table = table.after(event)
        return table

    def seat_of(self, player_id: PlayerId | None) -> Seat | None:
        return self.players.index(player_id) if player_id and player_id in self.players else None

    def require_seat(self, player_id: PlayerId) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None:
            raise ForbiddenError("not-seated", Message("table.not-seated"))
        return seat

    def require_access(self, player_id: PlayerId | None) -> None:
        """Anyone with the link may read a waiting table. Once full, a private one shows only its players."""
        if self.setup.private and self.players[1] and self.seat_of(player_id) is None:
            raise ForbiddenError("private-table", Message("table.private"))

    def awaited(self) -> tuple[Seat, ...]:
        """The seats that the game is waiting for. A bot is always ready."""
        if self.status != "playing":
            return ()
        if self.turn is not None:
            return (self.turn,)
        return tuple(s for s in SEATS if self.contributions[s] is None and not bot_name(self.players[s]))

    def owes_ready(self, seat: Seat) -> bool:
        return self.turn is None and seat in self.awaited()

    @property
    def awaits_first_deal(self) -> bool:
        return self.status == "playing" and not self.dealt

    def first_to_be_ready(self) -> Seat | None:
        """Before the first deal, the person who has said `ready` and waits for the other."""
        said = (seat for seat in SEATS if self.contributions[seat] is not None)
        return next(said, None) if self.awaits_first_deal else None

    def proof_with(self, seat: Seat, contribution: str) -> Proof:
        """The next deal's proof, once this last contribution is in."""
        return Proof(self.next_secret, by_seat(seat, contribution, self.contributions[other(seat)] or ""))

    def after(self, event: Event) -> Self:
        """The table one event later. An event that the rules forbid raises, and changes nothing."""
        self.game.pad.require_unfinished()
        changes = _EFFECTS[event.kind](self, event)
        result = event.data.get("result")
        game = changes.get("game", self.game)
        if result or game.pad.over:
            changes["status"] = "finished"
        changes.update(seq=event.seq, last=event.moment, result=result, turn=game.turn)
        after = replace(self, **changes)
        mid_deal = self.turn is not None and after.turn is not None
        return after if mid_deal else replace(after, shuffle=_published_shuffle(after))


def _published_shuffle(table: Table) -> ShuffleJson:
    """A deal's secret and deck are published only once that deal has ended."""
    in_play = table.turn is not None
    ended = len(table.dealt) - in_play
    upcoming = last = None
    if table.status == "playing":
        secret = table.dealt[-1].proof.secret if in_play else table.next_secret
        upcoming = CommitmentJson(ended, commitment_to(secret))
    if ended:
        deck = " ".join(codes(table.game.deals[ended - 1].deck))
        last = ProofJson(deal=ended - 1, **table.dealt[ended - 1].proof.as_json(), deck=deck)
    return ShuffleJson(upcoming, last)


def _new_wait(event: Event) -> Json:
    return {"wait_began_ms": event.moment.clock_ms, "ready_from_seq": (event.seq, event.seq)}


def _sit(table: Table, event: Event) -> Json:
    player = event.data["player"]
    seated = {"players": (table.players[0], player), "bot": bot_name(player), "status": "playing"}
    return {**seated, "outcome": "accepted", "next_secret": event.data["secret"], **_new_wait(event)}


def _ready(table: Table, event: Event) -> Json:
    if not table.owes_ready(event.seat):
        raise IllegalError("wrong-time", Message("table.not-awaiting-ready"))
    contribution = event.data["contribution"]
    if "deck" not in event.data:
        return {"contributions": by_seat(event.seat, contribution, table.contributions[other(event.seat)])}
    cut = tuple((parse_card(first), parse_card(second)) for first, second in event.data.get("cut", ()))
    return {
        "game": table.game.deal(event.data["deck"], dealer_by(cut) if cut else None),
        "cut": cut or table.cut,
        "dealt": (*table.dealt, Dealt(table.proof_with(event.seat, contribution), event.moment.at_ms)),
        "next_secret": event.data["secret"],
        "contributions": (None, None),
        **_new_wait(event),
    }


def _lapse(table: Table, event: Event) -> Json:
    ready_from_seq = by_seat(event.seat, event.seq, table.ready_from_seq[other(event.seat)])
    return {"contributions": (None, None), "ready_from_seq": ready_from_seq}


def _move(table: Table, event: Event) -> Json:
    seat = event.seat
    game = table.game.play(event.data["move"], seat)
    timed_out = "timed_out" in event.data
    if game.turn == seat:
        return {"game": game, "turn_timed_out": timed_out}
    timeouts = by_seat(seat, table.timeouts[seat] + 1 if timed_out else 0, table.timeouts[other(seat)])
    return {"game": game, "timeouts": timeouts, "turn_timed_out": False, **_new_wait(event)}


def _end(table: Table, event: Event) -> Json:
    data = event.data
    ended = {"game": table.game.resign(event.seat, data["reason"])}
    if table.dealt:
        return ended
    if table.status == "waiting":
        outcome = data.get("closed", "expired" if "timed_out" in data else "withdrawn")
    else:
        outcome = "no-show" if "timed_out" in data or data["reason"] == "forfeit" else "left"
    return {**ended, "outcome": outcome, "moved_to": data.get("moved_to")}


_EFFECTS = {"sit": _sit, "ready": _ready, "lapse": _lapse, "move": _move, "end": _end}
