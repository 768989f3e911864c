"""A table as one seat saw it at one moment. Its message is written only when a socket comes to send it."""

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from ginrummy.room.table.clocks import Timings
from ginrummy.room.table.message import TableJson
from ginrummy.room.table.serialize import later_in_the_deal
from ginrummy.room.table.state import Table


class Snapshot:
    """No struct or dataclass, so that msgspec refuses to encode it: `table` holds the decks.

    `base` is the seat's message of this moment if `is_current`, and otherwise one from earlier in this deal,
    as `later_in_the_deal` takes it.
    """

    __slots__ = ("_whole", "ack", "base", "clock_ms", "table", "timings")

    def __init__(
        self, base: TableJson, table: Table, clock_ms: int, timings: Timings, *, is_current: bool
    ) -> None:
        self.base, self.table, self.clock_ms, self.timings = base, table, clock_ms, timings
        self.ack: int | UnsetType = UNSET
        self._whole = base if is_current else None

    def whole(self) -> TableJson:
        # Kept, since all spectators share one snapshot.
        self._whole = self._whole or later_in_the_deal(self.base, self.table, self.clock_ms, self.timings)
        return self._whole if self.ack is UNSET else replace(self._whole, ack=self.ack)
