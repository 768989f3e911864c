"""The entries of a table's log. They are stored, so a kind or key once written must stay readable.

| Kind | `data` |
|---|---|
| `open` | `player`, and the `Setup`. By days, also the first deal's `secret` |
| `sit` | `player`, and the first deal's `secret`. By days it deals, like the last `ready` |
| `ready` | `contribution`. The one that deals adds `deck`, the `cut` if first, and the next `secret` |
| `lapse` | Nothing. The seat's first `ready` no longer counts, since its player went away |
| `move` | `move`; for a knock, with its layout. By days, one that ends a deal also deals the next |
| `end` | `reason`. A waiting table may add why it `closed`, and where its host `moved_to` |
| `stop` | `reason`: `time` or `closed`. Its seat means nothing |
| `pause` | `action`, which `pauses.py` describes. Some add how long the pause lasts `for_ms` |
| `remind` | Nothing. The seat's turn in a game by days will soon run out |
| `leaving` | Nothing. The seat will leave when this deal ends, in a game by days where that is free |

A player's own event adds `basis` (the `seq` that they sent) and `sent` (their text), to recognise a repeat.
A time-out adds `timed_out`. The last event of a game adds its `result`.
"""

from typing import Literal, NamedTuple, TypeAlias

from ginrummy.rules.units import Json, Seat

EventKind: TypeAlias = Literal[
    "open", "sit", "ready", "lapse", "move", "end", "stop", "pause", "remind", "leaving"
]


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
