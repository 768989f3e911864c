"""The room's `Storage`, on a SQL database."""

from collections.abc import Callable, Collection, Sequence

from sqlalchemy import Connection

from ginrummy.room.events import Event
from ginrummy.room.player import Player, PlayerId
from ginrummy.room.steps import Step
from ginrummy.room.storage import Listing, Place, Pulse, Surroundings
from ginrummy.room.table import Status
from ginrummy.room.tasks import Background
from ginrummy.rules.units import Seat
from ginrummy.store import appending, heartbeats, identity, listings, log, notices
from ginrummy.store.database import Database


class SqlStorage:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = database.engine.dialect.name == "postgresql"
        self._node_id = database.node_id
        self._background = Background()
        self._published: frozenset[Place] = frozenset()
        self._versions: dict[str, int] = {}
        self._elsewhere: frozenset[Place] = frozenset()

    async def append(self, steps: Sequence[Step], due_ms: int | None) -> None:
        if len(steps) == 1 and appending.changes_only_the_log(steps[0]):
            await self._database.log(log.EventRow.of(steps[0], due_ms))
        else:
            await self._database.write(appending.append_steps, steps, due_ms)

    async def events(self, table_id: str, after_seq: int) -> list[Event]:
        return await self._database.read(log.events_after, table_id, after_seq)

    async def surroundings(self, table_id: str) -> Surroundings:
        return await self._database.read(listings.surroundings, table_id)

    async def add_chat(self, table_id: str, seat: Seat, text: str, at_ms: int) -> None:
        await self._database.write(listings.add_chat, table_id, seat, text, at_ms)

    async def due_tables(self, clock_ms: int) -> list[str]:
        return await self._database.read(log.due_tables, clock_ms)

    async def count_unfinished(self) -> int:
        return await self._database.read(listings.count_unfinished)

    async def public_tables(self, status: Status, most: int) -> list[Listing]:
        return await self._database.read(listings.public_tables, status, most)

    async def unfinished_tables_of(self, player_ids: Collection[PlayerId]) -> list[Listing]:
        return await self._database.read(listings.unfinished_tables_of, player_ids)

    async def players(self, player_ids: Collection[PlayerId]) -> dict[PlayerId, Player]:
        return await self._database.read(identity.players_by_id, player_ids)

    async def blocks(self, player_ids: Collection[PlayerId]) -> set[frozenset[PlayerId]]:
        return await self._database.read(identity.blocked_pairs, player_ids)

    async def heartbeat(self, at_ms: int, outage_after_ms: int, present: frozenset[Place]) -> Pulse:
        def beat(connection: Connection) -> tuple[tuple[int, int], dict[str, int]]:
            pulse = heartbeats.beat(connection, at_ms, outage_after_ms)
            if not self.shared:
                return pulse, {}
            heartbeats.publish_presence(connection, self._node_id, at_ms, present, present != self._published)
            return pulse, heartbeats.presence_versions(connection, self._node_id)

        (downtime_ms, revocations), versions = await self._database.write(beat)
        self._published = present
        if versions != self._versions:
            self._elsewhere = await self._database.read(heartbeats.present_elsewhere, self._node_id)
            self._versions = versions
        return Pulse(downtime_ms, revocations, self._elsewhere)

    def listen(self, changed: Callable[[str | None, bool], None]) -> None:
        if self.shared:
            self._background.start(notices.listen(self._database.engine.url, self._node_id, changed))

    async def close(self) -> None:
        await self._background.stop()
        await self._database.close()
