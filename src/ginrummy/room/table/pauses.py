"""Whether a table's clocks are stopped, and by whom. Each `pause` event has one of these actions.

| Action | What happened |
|---|---|
| `offer`, `decline` | A player offered to pause; either of them took that back or said no |
| `agree` | The other accepted. The pause lasts `for_ms` at most |
| `call` | A player wants to play on, so the pause ends in `for_ms` |
| `end` | The agreed pause ran out, or both want to play on |
| `hold`, `release` | Whoever arranged the game paused it, or lifted that pause. Players cannot |
"""

from typing import Literal, NamedTuple, Self, TypeAlias

from ginrummy.room.table.events import Event
from ginrummy.rules.units import Pair, Seat, by_seat, other

PauseAction: TypeAlias = Literal["offer", "decline", "agree", "call", "end", "hold", "release"]


class Pauses(NamedTuple):
    held: bool = False
    offered_by: Seat | None = None
    # The room time at which an agreed pause ends, and who has asked to play on.
    until_ms: int | None = None
    called_by: Seat | None = None
    # How many pauses each seat has offered, and how many have been agreed.
    offers: Pair = (0, 0)
    agreed: int = 0
    # The last `pause` event, and its room time.
    seq: int = 0
    since_ms: int = 0

    @property
    def stopped(self) -> bool:
        return self.held or self.until_ms is not None

    def stopped_for_ms(self, clock_ms: int) -> int:
        """How long the turn's clock has stood still since the last `pause` event."""
        return clock_ms - self.since_ms if self.stopped else 0

    def held_for_ms(self, clock_ms: int) -> int:
        """Likewise for the round's clock, which the players cannot stop."""
        return clock_ms - self.since_ms if self.held else 0

    def after(self, event: Event) -> Self:
        seat, now_ms = event.seat, event.moment.clock_ms
        until_ms = None if self.until_ms is None else self.until_ms + self.held_for_ms(now_ms)
        now = self._replace(seq=event.seq, since_ms=now_ms, until_ms=until_ms, offered_by=None)
        match event.data["action"]:
            case "offer":
                offers = by_seat(seat, self.offers[seat] + 1, self.offers[other(seat)])
                return now._replace(offered_by=seat, offers=offers)
            case "agree":
                return now._replace(until_ms=now_ms + event.data["for_ms"], agreed=self.agreed + 1)
            case "call":
                return now._replace(until_ms=now_ms + event.data["for_ms"], called_by=seat)
            case "end":
                return now._replace(until_ms=None, called_by=None)
            case "decline":
                return now
            case "hold" | "release" as action:
                return now._replace(held=action == "hold")
        raise ValueError(event.data["action"])
