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
from ginrummy.room.table.message import AheadJson, CommitmentJson, Outcome, ProofJson, ShuffleJson
from ginrummy.room.table.pauses import Pauses
from ginrummy.room.table.setup import Setup
from ginrummy.rules import Game
from ginrummy.rules.shuffle import Cut, Proof, commitment_to, dealer_by
from ginrummy.rules.units import SEATS, Json, Seat, by_seat, other

Status: TypeAlias = Literal["waiting", "playing", "finished"]


class Dealt(NamedTuple):
    proof: Proof
    at_ms: int


class Arrival(NamedTuple):
    """A first `ready`, and its room time."""

    seat: Seat
    clock_ms: int


class Table(Struct, frozen=True):
    """A msgspec struct, since every move copies one. It holds the decks, and must never be encoded."""

    id: str
    setup: Setup
    players: tuple[PlayerId, PlayerId | None]
    game: Game
    created_at_ms: int
    seq: int
    last: Moment
    # When the turn, or the wait between deals, began. A pause moves this on by its length, and the next too.
    wait_began_ms: int
    # The room time and `seq` of the last event that changed the position. An offer to pause, say, does not.
    idle_since_ms: int
    position_seq: int = 0
    # By seat: a `ready` that was sent before this `seq` is out of date.
    ready_from_seq: tuple[int, int] = (0, 0)
    # These four follow from the rest. They are kept because every move reads them.
    status: Status = "waiting"
    turn: Seat | None = None
    bot: str | None = None
    shuffle: ShuffleJson = field(default_factory=lambda: ShuffleJson(None, None))
    # The shuffle's inputs. These are secret until their deal has ended.
    next_secret: str = ""
    # At a table of daily deals. It is secret until the day has ended.
    day_secret: str = ""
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
    # The newest, whether or not it has lapsed since.
    arrival: Arrival | None = None
    # The room time at which the setup's time limit runs out.
    limit_at_ms: int | None = None
    pauses: Pauses = Pauses()
    # In a game by days: the wait that the last reminder was for, by its `seq`; and who goes after this deal.
    reminded_from_seq: int = 0
    leaving: Seat | None = None

    def __repr__(self) -> str:
        """Leaves out the secrets, which could otherwise reach a log."""
        return f"Table(seq={self.seq})"

    @classmethod
    def opened(cls, table_id: str, event: Event) -> Self:
        setup = Setup.from_json(event.data)
        game = Game.start(setup.terms, rake_percent=setup.rake_percent)
        players, (at_ms, clock_ms) = (event.data["player"], None), event.moment
        table = cls(table_id, setup, players, game, at_ms, 0, event.moment, clock_ms, clock_ms)
        secret = event.data.get("secret", "")
        table = replace(table, day_secret=secret) if setup.daily else replace(table, next_secret=secret)
        return replace(table, shuffle=_published_shuffle(table))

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

    def to_act(self) -> tuple[Seat, ...]:
        """Those of them who can act now: nobody, during a pause."""
        return () if self.pauses.stopped else self.awaited()

    def owes_ready(self, seat: Seat) -> bool:
        return self.turn is None and seat in self.awaited()

    def takes_ready(self, seat: Seat) -> bool:
        """In a game by days no `ready` is owed, but each seat may send one ahead, for its contribution."""
        if self.setup.by_days:
            return self.status != "finished" and self.contributions[seat] is None
        return self.owes_ready(seat)

    def time_is_up(self, clock_ms: int) -> bool:
        return self.limit_at_ms is not None and self.limit_at_ms <= clock_ms - self.pauses.held_for_ms(
            clock_ms
        )

    @property
    def leaves_after_deal(self) -> bool:
        """A game by days has no moment between deals, so where leaving then is free it is said beforehand."""
        return self.setup.by_days and self.turn is not None and self.setup.terms.game_type.free_to_leave

    @property
    def reminded(self) -> bool:
        return self.reminded_from_seq == self.ready_from_seq[0]

    @property
    def awaits_first_deal(self) -> bool:
        return self.status == "playing" and not self.dealt

    def first_to_be_ready(self) -> Seat | None:
        """Before the first deal, the person who has said `ready` and waits for the other."""
        said = (seat for seat in SEATS if self.contributions[seat] is not None)
        return next(said, None) if self.awaits_first_deal else None

    def proof_with(self, seat: Seat, contribution: str | None) -> Proof:
        """The next deal's proof, once this last contribution, if there is one, is in."""
        if self.setup.daily:
            return Proof(self.next_secret, ("", ""))
        own = (self.contributions[seat] or "") if contribution is None else contribution
        return Proof(self.next_secret, by_seat(seat, own, self.contributions[other(seat)] or ""))

    def after(self, event: Event) -> Self:
        """The table one event later. An event that the rules forbid raises, and changes nothing."""
        self.game.pad.require_unfinished()
        changes = _EFFECTS[event.kind](self, event)
        if "deck" in event.data:
            changes |= _deal(self, changes.get("game", self.game), event)
        if not _is_aside(self, event):
            changes.update(position_seq=event.seq, idle_since_ms=event.moment.clock_ms)
        result = event.data.get("result")
        game = changes.get("game", self.game)
        if result or game.pad.over:
            changes["status"] = "finished"
        changes.update(seq=event.seq, last=event.moment, result=result, turn=game.turn)
        after = replace(self, **changes)
        mid_deal = event.kind == "move" and after.turn is not None and after.dealt is self.dealt
        return after if mid_deal else replace(after, shuffle=_published_shuffle(after))


def _is_aside(table: Table, event: Event) -> bool:
    """Whether the event leaves the position as it was, so that a move sent before it is still good."""
    return event.kind in ("pause", "remind", "leaving") or (event.kind == "ready" and table.setup.by_days)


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
    if table.setup.by_days and table.status != "finished":
        awaited = [seat for seat in SEATS if table.takes_ready(seat)]
        return ShuffleJson(
            upcoming, last, AheadJson(len(table.dealt), commitment_to(table.next_secret), awaited)
        )
    return ShuffleJson(upcoming, last)


def _new_wait(event: Event) -> Json:
    return {"wait_began_ms": event.moment.clock_ms, "ready_from_seq": (event.seq, event.seq)}


def _sit(table: Table, event: Event) -> Json:
    player, limit_ms = event.data["player"], table.setup.time_limit_ms
    return {
        "players": (table.players[0], player),
        "bot": bot_name(player),
        "status": "playing",
        "outcome": "accepted",
        "next_secret": event.data["secret"],
        "limit_at_ms": None if limit_ms is None else event.moment.clock_ms + limit_ms,
        **_new_wait(event),
    }


def _ready(table: Table, event: Event) -> Json:
    seat = event.seat
    if not table.takes_ready(seat):
        raise IllegalError("wrong-time", Message("table.not-awaiting-ready"))
    contributions = by_seat(seat, event.data["contribution"], table.contributions[other(seat)])
    arrival = Arrival(seat, event.moment.clock_ms) if table.awaits_first_deal else table.arrival
    return {"contributions": contributions, "arrival": arrival}


def _deal(table: Table, game: Game, event: Event) -> Json:
    """What any event with a `deck` does, besides its own effect."""
    cut = tuple((parse_card(first), parse_card(second)) for first, second in event.data.get("cut", ()))
    proof = table.proof_with(event.seat, event.data.get("contribution"))
    return {
        "game": game.deal(event.data["deck"], dealer_by(cut) if cut else None),
        "cut": cut or table.cut,
        "dealt": (*table.dealt, Dealt(proof, event.moment.at_ms)),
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
    if game.turn is None and not game.pad.over:
        if table.time_is_up(event.moment.clock_ms):
            game = game.stop("time")
        elif table.leaving is not None:
            game = game.resign(table.leaving, "leave")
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


def _stop(table: Table, event: Event) -> Json:
    return {
        "game": table.game.stop(event.data["reason"]),
        "outcome": table.outcome if table.dealt else "closed",
    }


def _pause(table: Table, event: Event) -> Json:
    """Moves every clock's start on by the time that it has stood still."""
    pauses, now_ms = table.pauses, event.moment.clock_ms
    stopped_ms, limit_at_ms = pauses.stopped_for_ms(now_ms), table.limit_at_ms
    return {
        "pauses": pauses.after(event),
        "wait_began_ms": table.wait_began_ms + stopped_ms,
        "idle_since_ms": table.idle_since_ms + stopped_ms,
        "limit_at_ms": None if limit_at_ms is None else limit_at_ms + pauses.held_for_ms(now_ms),
    }


def _remind(table: Table, _event: Event) -> Json:
    return {"reminded_from_seq": table.ready_from_seq[0]}


def _leaving(_table: Table, event: Event) -> Json:
    return {"leaving": event.seat}


_EFFECTS = {
    "sit": _sit,
    "ready": _ready,
    "lapse": _lapse,
    "move": _move,
    "end": _end,
    "stop": _stop,
    "pause": _pause,
    "remind": _remind,
    "leaving": _leaving,
}
