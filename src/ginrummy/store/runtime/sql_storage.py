"""The room's `Storage`, on a SQL database."""

from collections.abc import Callable, Collection, Sequence

from sqlalchemy import Connection

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.room.runtime.background import BackgroundTasks
from ginrummy.room.runtime.storage import Heartbeat, Listing, Offer, Place, Progress
from ginrummy.room.table.events import Event
from ginrummy.room.table.serialize import TableExtras
from ginrummy.room.table.steps import Step
from ginrummy.rules.units import Seat
from ginrummy.store.accounts.players import blocked_pairs, players_by_id
from ginrummy.store.db.database import Database
from ginrummy.store.runtime import heartbeats
from ginrummy.store.tables import admission, append, listings
from ginrummy.store.tables.events import EventRow, due_tables, events_after


class SqlStorage:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = database.engine.dialect.name == "postgresql"
        self._node_id = database.node_id
        self._background = BackgroundTasks()
        self._published: frozenset[Place] = frozenset()
        self._versions: dict[str, int] = {}
        self._elsewhere: frozenset[Place] = frozenset()

    async def append(self, steps: Sequence[Step], due_ms: int | None) -> None:
        if len(steps) == 1 and append.changes_only_the_log(steps[0]):
            await self._database.log(EventRow.of(steps[0], due_ms))
        elif steps[0].event.kind in ("open", "sit"):
            await self._database.write(admission.seat_players, steps, due_ms)
        else:
            await self._database.write(append.append_steps, steps, due_ms)

    async def events(self, table_id: str, after_seq: int, limit: int = 2**31 - 1) -> list[Event]:
        return await self._database.read(events_after, table_id, after_seq, limit)

    async def extras(self, table_id: str) -> TableExtras:
        return await self._database.read(listings.extras, table_id)

    async def add_chat(self, table_id: str, seat: Seat, text: str, at_ms: int) -> None:
        await self._database.write(listings.add_chat, table_id, seat, text, at_ms)

    async def due_tables(self, clock_ms: int) -> list[str]:
        return await self._database.read(due_tables, clock_ms)

    async def table_from(self, origin: str) -> str | None:
        return await self._database.read(listings.table_from, origin)

    async def count_unfinished(self) -> int:
        return await self._database.read(listings.count_unfinished)

    async def finished_among(self, table_ids: Collection[str]) -> list[str]:
        return await self._database.read(listings.finished_among, table_ids)

    async def listings(self, table_ids: Collection[str]) -> list[Listing]:
        return await self._database.read(listings.listings_by_id, table_ids)

    async def public_games(self, limit: int) -> list[Listing]:
        return await self._database.read(listings.public_games, limit)

    async def open_offers(self, host_ids: Collection[PlayerId], since_ms: int | None = None) -> list[Offer]:
        return await self._database.read(listings.open_offers, host_ids, since_ms)

    async def offers_to(self, player_ids: Collection[PlayerId]) -> list[Listing]:
        return await self._database.read(listings.offers_to, player_ids)

    async def progress_of(self, player_ids: Collection[PlayerId]) -> list[Progress]:
        return await self._database.read(listings.progress_of, player_ids)

    async def unfinished_tables_of(self, player_ids: Collection[PlayerId]) -> list[Listing]:
        return await self._database.read(listings.unfinished_tables_of, player_ids)

    async def players(self, player_ids: Collection[PlayerId]) -> dict[PlayerId, Player]:
        return await self._database.read(players_by_id, player_ids)

    async def blocks(self, player_ids: Collection[PlayerId]) -> set[frozenset[PlayerId]]:
        return await self._database.read(blocked_pairs, player_ids)

    async def heartbeat(self, at_ms: int, outage_after_ms: int, present: frozenset[Place]) -> Heartbeat:
        def beat(connection: Connection) -> tuple[tuple[int, int], dict[str, int]]:
            heartbeat = heartbeats.beat(connection, at_ms, outage_after_ms)
            if not self.shared:
                return heartbeat, {}
            heartbeats.publish_presence(connection, self._node_id, at_ms, present, present != self._published)
            return heartbeat, heartbeats.presence_versions(connection, self._node_id)

        (downtime_ms, announcements), versions = await self._database.write(beat)
        self._published = present
        if versions != self._versions:
            self._elsewhere = await self._database.read(heartbeats.present_elsewhere, self._node_id)
            self._versions = versions
        return Heartbeat(downtime_ms, announcements, self._elsewhere)

    def listen(self, changed: Callable[[str | None, bool], None]) -> None:
        if self.shared:
            self._background.start(self._database.listener.run(changed))

    async def close(self) -> None:
        await self._background.stop()
        await self._database.close()
