"""The runtime's `TournamentStorage` on a SQL database, and the call that starts the runtime."""

from collections.abc import Collection

from ginrummy.accounts.player import PlayerId
from ginrummy.room.room import Room
from ginrummy.room.runtime.background import CoalescedTask
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Moment
from ginrummy.store.db.database import Database
from ginrummy.store.runtime.job_runner import JobRunner
from ginrummy.store.runtime.jobs import Lease, Outcome
from ginrummy.store.tournaments import finding
from ginrummy.store.tournaments.loading import load_snapshot
from ginrummy.store.tournaments.saving import create_tournament, difference, save_difference
from ginrummy.store.tournaments.weekly import open_due_nights
from ginrummy.tournaments.pairing.process import pair_swiss_aside
from ginrummy.tournaments.progress import PairSwiss
from ginrummy.tournaments.runtime.storage import TABLE_ENDED, Act, FoundTable, Snapshot, Version
from ginrummy.tournaments.runtime.tournaments import Tournaments
from ginrummy.tournaments.state import Tournament

_JOBS_AT_ONCE = 4


def run_tournaments(
    database: Database, room: Room, pair_swiss: PairSwiss = pair_swiss_aside, dealer: Dealer | None = None
) -> Tournaments:
    """They run on the room's heartbeat, and stop when it does. The dealer gives them ids and seeds."""
    tournaments = Tournaments(SqlTournamentStorage(database), room, pair_swiss, dealer or Dealer())

    async def collect_result(lease: Lease) -> Outcome:
        await tournaments.advance(lease.job.data["tournament"])
        # The result is stored already. If the job is run again, it finds nothing new.
        return lambda _connection: None

    async def repeat_weekly() -> None:
        await open_due_nights(database, tournaments, room.clock.now().at_ms)

    room.sweeper.on_beat.append(CoalescedTask(room.background, repeat_weekly, 0).request)
    room.background.start(JobRunner(database, room, TABLE_ENDED, collect_result, at_once=_JOBS_AT_ONCE).run())
    return tournaments


class SqlTournamentStorage:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, tournament: Tournament, origin: str) -> str:
        return await self._database.write(create_tournament, tournament, origin)

    async def save(self, before: Tournament, after: Tournament, at_ms: int, act: Act | None) -> bool:
        return await self._database.write(save_difference, difference(before, after), at_ms, act)

    async def load(self, tournament_id: str, known: Tournament | None) -> Snapshot:
        return await self._database.read(load_snapshot, tournament_id, known)

    async def versions(self, tournament_ids: Collection[str]) -> dict[str, Version]:
        return await self._database.read(finding.versions_of, tournament_ids)

    async def playing(self, player_ids: Collection[PlayerId]) -> dict[str, Version]:
        return await self._database.read(finding.playing_with, player_ids)

    async def due(self, now: Moment) -> list[str]:
        return await self._database.read(finding.due_tournaments, now)

    async def with_departed(self) -> list[str]:
        return await self._database.read(finding.with_departed)

    async def tables_from(self, origins: Collection[str]) -> dict[str, FoundTable]:
        return await self._database.read(finding.tables_from, origins)
