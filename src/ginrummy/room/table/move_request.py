"""What a seated player sends: a move, or `ready`, `resign`, `leave`, `claim`, `pause` or `resume`."""

import re
from typing import NamedTuple, Self

from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import Timings, claim_due_ms, pause_ms, pause_terms
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Event, Moment
from ginrummy.room.table.state import Table
from ginrummy.rules import Move
from ginrummy.rules.move import PLAIN_MOVES
from ginrummy.rules.units import Json, Seat, other

_CONTRIBUTION = re.compile(r"[0-9A-Za-z]{0,128}")
# In one game. Refused offers count too, so that nobody can pester.
MAX_PAUSES = 3
MAX_PAUSE_OFFERS = 5


def checked_contribution(text: str) -> str:
    if not _CONTRIBUTION.fullmatch(text):
        raise MalformedError("bad-move", Message("table.bad-contribution"))
    return text


class MoveRequest(NamedTuple):
    """`seq` is the table that the player was looking at."""

    seq: int
    verb: str
    move: Move | None = None
    contribution: str = ""

    @classmethod
    def parse(cls, seq: int, text: str) -> Self:
        if plain := PLAIN_MOVES.get(text):
            return cls(seq, plain.verb, plain)
        word, *rest = text.split(maxsplit=1) or [""]
        verb, argument = word.lower(), "".join(rest).strip()
        if verb == "ready":
            return cls(seq, verb, contribution=checked_contribution(argument))
        if verb in ("resign", "leave", "claim", "pause", "resume") and not argument:
            return cls(seq, verb)
        move = Move.parse(text)
        return cls(seq, move.verb, move)

    @property
    def text(self) -> str:
        return self.move.text if self.move else f"{self.verb} {self.contribution}".strip()

    def is_current(self, table: Table, seat: Seat) -> bool:
        """What is no move of the game stays good when the opponent has merely moved first."""
        if self.seq >= table.seq:
            return self.seq == table.seq
        if self.verb == "ready":
            return table.takes_ready(seat) and self.seq >= table.ready_from_seq[seat]
        if self.verb in ("pause", "resume"):
            return self.seq >= table.pauses.seq and table.status != "finished"
        if self.verb in ("resign", "leave"):
            return table.status != "finished"
        return self.seq >= table.position_seq

    def is_stored_as(self, event: Event, seat: Seat) -> bool:
        """Whether the event came from an earlier copy of this request."""
        sender = other(event.seat) if self.verb == "claim" else event.seat
        return (sender, event.data.get("basis"), event.data.get("sent")) == (seat, self.seq, self.text)

    def step(
        self, table: Table, seat: Seat, now: Moment, dealer: Dealer, timings: Timings
    ) -> steps.Step | None:
        """None if things are already as the player asks."""
        cause = {"basis": self.seq, "sent": self.text}
        table.game.pad.require_unfinished()
        if self.verb == "resign":
            return steps.end(table, seat, "resign", now, cause)
        if self.verb == "leave":
            return _leave(table, seat, now, cause)
        if table.pauses.held:
            raise IllegalError("paused", Message("pause.held"))
        if self.verb in ("pause", "resume"):
            return (_pause if self.verb == "pause" else _resume)(table, seat, now, cause)
        if table.pauses.stopped:
            raise IllegalError("paused", Message("pause.agreed"))
        if self.move:
            return steps.play(table, seat, self.move, now, dealer, cause)
        if self.verb == "ready":
            return steps.ready(table, seat, self.contribution, now, dealer, cause)
        return _claim(table, seat, now, timings, cause)


def _leave(table: Table, seat: Seat, now: Moment, cause: Json) -> steps.Step | None:
    if table.game.can_leave:
        return steps.end(table, seat, "leave", now, cause)
    if table.leaves_after_deal:
        return steps.leave_after_deal(table, seat, now, cause) if table.leaving is None else None
    raise IllegalError("no-leave", Message("table.too-late-to-leave"))


def _claim(table: Table, seat: Seat, now: Moment, timings: Timings, cause: Json) -> steps.Step:
    due_ms = claim_due_ms(table, timings)
    if due_ms is None or table.awaited() != (other(seat),):
        raise IllegalError("no-claim", Message("claim.not-possible"))
    if now.clock_ms < due_ms:
        seconds = (due_ms - now.clock_ms) // 1000 + 1
        raise IllegalError("no-claim", Message("claim.too-early", count=seconds))
    return steps.end(table, other(seat), "forfeit", now, cause)


def _pause(table: Table, seat: Seat, now: Moment, cause: Json) -> steps.Step | None:
    """Offer a pause, or accept the other's offer."""
    pauses = table.pauses
    if pauses.stopped or pauses.offered_by == seat:
        return None
    if not table.setup.allowance or table.bot or not table.dealt:
        raise IllegalError("no-pause", Message("pause.not-possible"))
    if table.time_is_up(now.clock_ms):
        raise IllegalError("no-pause", Message("pause.last-hand"))
    if pauses.offered_by is not None:
        return steps.pause(table, seat, "agree", now, {"for_ms": pause_ms(table, now.clock_ms), **cause})
    if pauses.agreed >= MAX_PAUSES:
        raise IllegalError("no-pause", Message("pause.too-many", count=MAX_PAUSES))
    if pauses.offers[seat] >= MAX_PAUSE_OFFERS:
        raise IllegalError("no-pause", Message("pause.too-many-offers", count=MAX_PAUSE_OFFERS))
    return steps.pause(table, seat, "offer", now, cause)


def _resume(table: Table, seat: Seat, now: Moment, cause: Json) -> steps.Step | None:
    """Turn an offer down or take it back; or end a pause, with a warning unless both ask."""
    pauses = table.pauses
    if pauses.offered_by is not None:
        return steps.pause(table, seat, "decline", now, cause)
    if pauses.until_ms is None or pauses.called_by == seat:
        return None
    if pauses.called_by is not None:
        return steps.pause(table, seat, "end", now, cause)
    for_ms = max(0, min(pause_terms(table.setup).warning_ms, pauses.until_ms - now.clock_ms))
    return steps.pause(table, seat, "call", now, {"for_ms": for_ms, **cause})
