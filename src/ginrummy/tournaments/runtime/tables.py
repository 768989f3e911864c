"""Bringing a tournament's tables into line with it, and seeing how they have ended.

Each pass starts from what is stored, and all that it does is safe to repeat. So it may be killed at any
point, or run in two processes at once.
"""

from dataclasses import dataclass, field, replace

from ginrummy.errors import ForbiddenError, UnavailableError, UnknownCallerError
from ginrummy.room.room import Room
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.table.ending import ending_of
from ginrummy.room.table.setup import Job, Setup
from ginrummy.rules import Terms
from ginrummy.rules.scoring.first_to_knock import FirstToKnock
from ginrummy.tournaments.origins import origin_of
from ginrummy.tournaments.runtime.cache import LiveTournament
from ginrummy.tournaments.runtime.storage import TABLE_ENDED, FoundTable, Snapshot, TournamentStorage
from ginrummy.tournaments.scores import Sighting
from ginrummy.tournaments.state import LADDER_ROUND, Game

# Even a table that opens after its round's time is up plays one deal.
_MIN_TIME_LIMIT_MS = 1000


@dataclass
class TablePass:
    room: Room
    live: LiveTournament
    sightings: list[Sighting] = field(default_factory=list)
    # Whether any table had to be paused or resumed.
    moved_clocks: bool = False
    # Why some tables are still to be opened, such as a full room.
    failure: UnavailableError | None = None

    async def run(self, storage: TournamentStorage) -> None:
        snapshot = self.live.snapshot
        tournament = snapshot.tournament
        games = {origin_of(tournament.id, game): game for game in tournament.games() if game.at_table}
        found = await storage.tables_from(games) if games else {}
        for origin, game in games.items():
            if origin in found:
                await self._tend(game, found[origin])
            elif not tournament.is_open(game):
                self.sightings.append(Sighting(game))
            elif not (self.live.tournament.paused or self.failure):
                await self._open(snapshot, game)

    async def _open(self, snapshot: Snapshot, game: Game) -> None:
        tournament, people = snapshot.tournament, snapshot.people
        first, second = (people[tournament.entrants[each].player_id or ""] for each in game.entrants)
        try:
            table = await self.room.seating.open_table(self._setup(game), first, second)
        except UnavailableError as failure:
            self.failure = failure
        except (ForbiddenError, UnknownCallerError):
            # One has just been banned or deleted. The next change withdraws them.
            pass
        else:
            await self._tend(game, FoundTable(table.table.id, table.table.status == "finished"))

    def _setup(self, game: Game) -> Setup:
        tournament = self.live.tournament
        plan, origin = tournament.plan, origin_of(tournament.id, game)
        terms = Terms.from_json(plan.terms)
        return replace(
            self.room.seating.setup_for(_decider(terms) if game.tied else terms, plan.clock),
            rated=plan.rated and not game.tied,
            origin=origin,
            page=f"/tournaments/{tournament.id}",
            on_finish=(Job(TABLE_ENDED, origin, {"tournament": tournament.id}),),
            bots_welcome=plan.bots,
            grace_ms=plan.grace_ms,
            time_limit_ms=None if game.tied else self._time_left_ms(game),
        )

    def _time_left_ms(self, game: Game) -> int | None:
        tournament = self.live.tournament
        if game.round == LADDER_ROUND:
            return tournament.plan.round_ms
        ends_ms = tournament.rounds[game.round - 1].ends_ms
        now_ms = tournament.time(self.room.clock.now())
        return None if ends_ms is None else max(_MIN_TIME_LIMIT_MS, ends_ms - now_ms)

    async def _tend(self, game: Game, found: FoundTable) -> None:
        table = await (self._finished(found.id) if found.finished else self._steer(game, found.id))
        if table and table.table.status == "finished":
            self.sightings.append(Sighting(game, found.id, ending_of(table.table)))
        elif game.table is None:
            self.sightings.append(Sighting(game, found.id))

    async def _finished(self, table_id: str) -> LiveTable:
        table = await self.room.tables.get(table_id)
        if table.table.status != "finished":
            # A ban or a deletion ends a table in the database alone.
            await self.room.tables.refresh(table, extras=True)
        return table

    async def _steer(self, game: Game, table_id: str) -> LiveTable | None:
        """Close it, resign it, pause it or resume it. None if there was no call to."""
        tournament, control = self.live.tournament, self.room.control
        if not tournament.is_open(game):
            return await control.close(table_id)
        for entrant in filter(None, map(tournament.entrants.get, game.entrants)):
            if entrant.status == "withdrawn" and entrant.player_id:
                return await control.withdraw(table_id, entrant.player_id)
        if not tournament.paused and tournament.check_tables_ms is None:
            return None
        table = await self.room.tables.get(table_id)
        if table.table.pauses.held == tournament.paused:
            return table
        self.moved_clocks = True
        return await (control.pause if tournament.paused else control.resume)(table_id)


def _decider(terms: Terms) -> Terms:
    """A First to Knock, with the house rules that it can use."""
    return Terms(terms.variant, FirstToKnock.name, house=terms.house)
