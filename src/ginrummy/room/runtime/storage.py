"""What the room needs from a database. Any call may raise `UnavailableError`."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.room.table.events import Event
from ginrummy.room.table.serialize import TableExtras
from ginrummy.room.table.setup import Setup
from ginrummy.room.table.state import Status
from ginrummy.room.table.steps import Step
from ginrummy.rules.units import Seat

# A player, and the table that they have open; None stands for the lobby.
Place = tuple[PlayerId, str | None]

# Reported in place of a table's id when a table has opened, filled or ended. No table's id is like it.
LISTINGS = "*"
# Presence takes two heartbeats to reach another process, so the host of a table this new counts as online.
NEW_OFFER_MS = 6_000


class Listing(NamedTuple):
    """A table as the lobby knows it, without its log."""

    id: str
    status: Status
    setup: Setup
    seats: tuple[Player, Player | None]
    created_at_ms: int
    # The person whom the second seat is kept for.
    invited: Player | None = None


class Offer(NamedTuple):
    """A waiting table, without the names that a listing needs."""

    id: str
    host_id: PlayerId
    setup: Setup
    created_at_ms: int
    host_is_bot: bool

    def suits(self, wanted: Setup, is_bot: bool) -> bool:
        """A quick match pairs a person with a person, and a bot's account with another."""
        return self.setup.suits(wanted) and self.host_is_bot == is_bot


class Progress(NamedTuple):
    """How far an unfinished table has got. `awaited` is None if version 0.1.0 wrote its last event."""

    listing: Listing
    awaited: tuple[Seat, ...] | None
    has_moves: bool


class Heartbeat(NamedTuple):
    """What the database answers a heartbeat with. `announcements` counts requests to refresh."""

    downtime_ms: int
    announcements: int
    elsewhere: frozenset[Place]


class Storage(Protocol):
    @property
    def shared(self) -> bool:
        """Whether other processes may be serving the same tables."""

    async def append(self, steps: Sequence[Step], due_ms: int | None) -> None:
        """Store one table's steps with the money that they move, all or nothing.

        Raises `LostRaceError` if their place in the log is taken, and `ConflictError` for too little money.
        A step that seats a player may also be refused, and may withdraw other offers: see `Admission`.
        """

    async def events(self, table_id: str, after_seq: int, limit: int = 2**31 - 1) -> list[Event]: ...

    async def extras(self, table_id: str) -> TableExtras: ...

    async def add_chat(self, table_id: str, seat: Seat, text: str, at_ms: int) -> None: ...

    async def due_tables(self, clock_ms: int) -> list[str]: ...

    async def table_from(self, origin: str) -> str | None: ...

    async def count_unfinished(self) -> int: ...

    async def finished_among(self, table_ids: Collection[str]) -> list[str]: ...

    async def listings(self, table_ids: Collection[str]) -> list[Listing]: ...

    async def public_games(self, limit: int) -> list[Listing]:
        """Those in progress, the newest first."""

    async def open_offers(self, host_ids: Collection[PlayerId], since_ms: int | None = None) -> list[Offer]:
        """The lobby's waiting tables that have one of these hosts or opened since then, the oldest first."""

    async def offers_to(self, player_ids: Collection[PlayerId]) -> list[Listing]:
        """The waiting tables that are kept for one of these players, the newest first."""

    async def progress_of(self, player_ids: Collection[PlayerId]) -> list[Progress]:
        """These players' unfinished tables, the newest first."""

    async def unfinished_tables_of(self, player_ids: Collection[PlayerId]) -> list[Listing]: ...

    async def players(self, player_ids: Collection[PlayerId]) -> dict[PlayerId, Player]: ...

    async def blocks(self, player_ids: Collection[PlayerId]) -> set[frozenset[PlayerId]]:
        """The pairs that include one of these players, and in which either has blocked the other."""

    async def heartbeat(self, at_ms: int, outage_after_ms: int, present: frozenset[Place]) -> Heartbeat:
        """Say that this process is up. If none has for over `outage_after_ms`, the gap counts as downtime."""

    def listen(self, changed: Callable[[str | None, bool], None]) -> None:
        """Report other processes' writes: a table's id, and whether its extras may have changed.

        An id of None means that notifications were missed, so any table may have changed.
        """
