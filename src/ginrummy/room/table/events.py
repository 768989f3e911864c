"""The entries of a table's log. They are stored, so a kind or key once written must stay readable.

| Kind | `data` |
|---|---|
| `open` | `player`, and the `Setup` |
| `sit` | `player`, and the first deal's `secret` |
| `ready` | `contribution`. The one that deals adds `deck`, the `cut` if first, and the next `secret` |
| `lapse` | Nothing. The seat's first `ready` no longer counts, since its player went away |
| `move` | `move`; for a knock, with its layout |
| `end` | `reason`. A waiting table may add why it `closed`, and where its host `moved_to` |

A player's own event adds `basis` (the `seq` that they sent) and `sent` (their text), to recognise a repeat.
A time-out adds `timed_out`. The last event of a game adds its `result`.
"""

from typing import Literal, NamedTuple, TypeAlias

from ginrummy.rules.units import Json, Seat

EventKind: TypeAlias = Literal["open", "sit", "ready", "lapse", "move", "end"]


class Moment(NamedTuple):
    """`at_ms` is the time of day. `clock_ms` is room time, which stands still while no server runs."""

    at_ms: int
    clock_ms: int


class Event(NamedTuple):
    seq: int
    kind: EventKind
    seat: Seat
    moment: Moment
    data: Json
