"""What can be done to a tournament, and what the room does to one when its time comes."""

from contextlib import suppress

from msgspec.structs import replace

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import UnavailableError
from ginrummy.room.room import Room
from ginrummy.room.runtime.background import CoalescedTask
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Moment
from ginrummy.tournaments import progress
from ginrummy.tournaments.origins import tournament_of
from ginrummy.tournaments.plan import Plan
from ginrummy.tournaments.runtime.cache import Decide, LiveTournament, TournamentCache
from ginrummy.tournaments.runtime.calls import Calls
from ginrummy.tournaments.runtime.storage import Act, TournamentStorage
from ginrummy.tournaments.runtime.tables import TablePass
from ginrummy.tournaments.scores import with_sighting
from ginrummy.tournaments.state import Tournament

_SEED_LENGTH = 16


class Tournaments:
    """Every process has one. It checks no permissions, and takes all its times from the room's clock."""

    def __init__(
        self, storage: TournamentStorage, room: Room, pair_swiss: progress.PairSwiss, dealer: Dealer
    ) -> None:
        self._storage = storage
        self._room = room
        self._pair_swiss = pair_swiss
        self._dealer = dealer
        self._swept: set[str] = set()
        # True at the start, since somebody may have been banned while no process ran.
        self._may_have_departed = True
        self.cache = cache = TournamentCache(storage, room)
        cache.observers.append(lambda _live: room.inboxes.changed())
        room.inboxes.sources["tournaments"] = Calls(storage, cache, room.clock).of
        room.tables.observers.append(self._table_changed)
        room.sweeper.on_announcement.append(self._note_announcement)
        room.sweeper.on_beat.append(CoalescedTask(room.background, self.sweep, 0).request)

    def draft(self, director_id: PlayerId, plan: Plan) -> Tournament:
        """A new tournament, not yet stored."""
        tournament_id, seed = self._dealer.table_id(), self._dealer.secret()[:_SEED_LENGTH]
        return progress.new_tournament(tournament_id, director_id, seed, plan, self._room.clock.now().at_ms)

    async def create(self, director_id: PlayerId, plan: Plan, origin: str) -> LiveTournament:
        """Asking again with the same origin gives the same tournament."""
        return await self.cache.get(await self._storage.create(self.draft(director_id, plan), origin))

    async def get(self, tournament_id: str) -> LiveTournament:
        """With the result of any game that this process has seen end, though its job may not have run."""
        live = await self.cache.get(tournament_id)
        if live.endings_collected < live.endings_seen:
            with suppress(UnavailableError):
                await self._advance(live)
        return live

    async def change(self, tournament_id: str, decide: Decide, act: Act | None = None) -> LiveTournament:
        """Returns once it is stored and the tables have followed. If they cannot, a sweep sees to it."""
        live = await self.get(tournament_id)
        await self.cache.change(live, decide, act)
        await self._follow_up(live)
        return live

    async def start_round(self, tournament_id: str, number: int, act: Act | None = None) -> LiveTournament:
        live = await self.cache.get(tournament_id)
        # The last game may have ended in another process a moment ago.
        with suppress(UnavailableError):
            await self._advance(live)

        async def decide(tournament: Tournament) -> Tournament:
            if number <= len(tournament.rounds):
                return tournament
            progress.require_pairable(tournament, number)
            return await self._paired(live, tournament)

        await self.cache.change_slowly(live, decide, act)
        await self._follow_up(live)
        return live

    async def advance(self, tournament_id: str) -> None:
        """Do whatever is due. Any process may, at any time."""
        await self._advance(await self.cache.get(tournament_id))

    async def sweep(self) -> None:
        """Follows each heartbeat. Each tournament that is due gets a task, so that none waits for another."""
        self.cache.forget_unused()
        for tournament_id in await self._storage.due(self._room.clock.now()):
            if tournament_id not in self._swept:
                self._swept.add(tournament_id)
                self._room.background.start(self._advance_swept(tournament_id))
        await self.cache.refresh_watched()
        if self._may_have_departed:
            await self._withdraw_departed()

    async def _advance_swept(self, tournament_id: str) -> None:
        try:
            await self.advance(tournament_id)
        finally:
            self._swept.remove(tournament_id)

    async def _withdraw_departed(self) -> None:
        self._may_have_departed = False
        try:
            for tournament_id in await self._storage.with_departed():
                await self.change(tournament_id, _as_it_is)
        except UnavailableError:
            self._may_have_departed = True

    async def _follow_up(self, live: LiveTournament) -> None:
        tournament = live.tournament
        if tournament.check_tables_ms is not None or progress.is_due(tournament, self._room.clock.now()):
            with suppress(UnavailableError):
                await self._advance(live)

    async def _advance(self, live: LiveTournament) -> None:
        async def pair_if_due(tournament: Tournament) -> Tournament:
            if not progress.is_round_due(tournament, self._room.clock.now()):
                return tournament
            if not progress.has_enough_to_pair(tournament):
                return progress.without_enough_to_pair(tournament)
            return await self._paired(live, tournament)

        async with live.advancing:
            while True:
                seq = live.tournament.seq
                await self._visit_tables(live)
                if progress.is_round_due(live.tournament, self._room.clock.now()):
                    await self.cache.change_slowly(live, pair_if_due)
                if live.tournament.seq == seq or not progress.is_due(live.tournament, self._room.clock.now()):
                    return

    async def _paired(self, live: LiveTournament, tournament: Tournament) -> Tournament:
        people = live.snapshot.people
        if tournament.plan.format == "knockout" and not tournament.order:
            # A rating may have changed since the tournament was loaded.
            people = (await self._storage.load(tournament.id, live.tournament)).people
        return await progress.with_next_round(tournament, people, self._pair_swiss, self._room.clock.now)

    async def _visit_tables(self, live: LiveTournament) -> None:
        endings_seen = live.endings_seen
        check_ms, began_ms = live.tournament.check_tables_ms, self._room.clock.clock_ms()
        visit = TablePass(self._room, live)
        await visit.run(self._storage)

        def record(tournament: Tournament, now: Moment) -> Tournament:
            opened = any(each.table_id and not each.ending for each in visit.sightings)
            for sighting in visit.sightings:
                tournament = with_sighting(tournament, sighting)
            # This pass may have acted on a state that another process had already changed.
            if visit.moved_clocks or (opened and tournament.paused):
                return progress.with_tables_to_check(tournament, now)
            if check_ms is not None and check_ms == tournament.check_tables_ms and check_ms <= began_ms:
                return replace(tournament, check_tables_ms=None)
            return tournament

        await self.cache.change(live, record)
        live.endings_collected = endings_seen
        if visit.failure:
            raise visit.failure

    def _table_changed(self, table: LiveTable, status_changed: bool) -> None:
        has_ended = status_changed and table.table.status == "finished"
        if has_ended and (live := self.cache.loaded.get(tournament_of(table.table.setup.origin) or "")):
            live.endings_seen += 1

    async def _note_announcement(self) -> None:
        self._may_have_departed = True


def _as_it_is(tournament: Tournament, _now: Moment) -> Tournament:
    return tournament
