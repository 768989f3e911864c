"""What a seated player sends: a move of the game, or `ready`, `resign`, `leave` or `claim`."""

import re
from typing import NamedTuple, Self

from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import Timings, claim_due_ms
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Event, Moment
from ginrummy.room.table.state import Table
from ginrummy.rules import Move
from ginrummy.rules.move import PLAIN_MOVES
from ginrummy.rules.units import Seat, other

_CONTRIBUTION = re.compile(r"[0-9A-Za-z]{0,128}")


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
            if not _CONTRIBUTION.fullmatch(argument):
                raise MalformedError("bad-move", Message("table.bad-contribution"))
            return cls(seq, verb, contribution=argument)
        if verb in ("resign", "leave", "claim") and not argument:
            return cls(seq, verb)
        move = Move.parse(text)
        return cls(seq, move.verb, move)

    @property
    def text(self) -> str:
        return self.move.text if self.move else f"{self.verb} {self.contribution}".strip()

    def is_current(self, table: Table, seat: Seat) -> bool:
        """`ready`, `resign` and `leave` stay good when the opponent has merely moved first."""
        if self.seq >= table.seq:
            return self.seq == table.seq
        if self.verb == "ready":
            return table.owes_ready(seat) and self.seq >= table.ready_from_seq[seat]
        return self.verb in ("resign", "leave") and table.status != "finished"

    def is_stored_as(self, event: Event, seat: Seat) -> bool:
        """Whether the event came from an earlier copy of this request."""
        sender = other(event.seat) if self.verb == "claim" else event.seat
        return (sender, event.data.get("basis"), event.data.get("sent")) == (seat, self.seq, self.text)

    def step(self, table: Table, seat: Seat, now: Moment, dealer: Dealer, timings: Timings) -> steps.Step:
        cause = {"basis": self.seq, "sent": self.text}
        if self.move:
            return steps.play(table, seat, self.move, now, cause)
        if self.verb == "ready":
            return steps.ready(table, seat, self.contribution, now, dealer, cause)
        if self.verb == "resign":
            return steps.end(table, seat, "resign", now, cause)
        if self.verb == "leave":
            table.game.pad.require_unfinished()
            if not table.game.can_leave:
                raise IllegalError("no-leave", Message("table.too-late-to-leave"))
            return steps.end(table, seat, "leave", now, cause)
        due_ms = claim_due_ms(table, timings)
        if due_ms is None or table.awaited() != (other(seat),):
            message = Message("claim.not-possible")
            raise IllegalError("no-claim", message)
        if now.clock_ms < due_ms:
            seconds = (due_ms - now.clock_ms) // 1000 + 1
            raise IllegalError("no-claim", Message("claim.too-early", count=seconds))
        return steps.end(table, other(seat), "forfeit", now, cause)
