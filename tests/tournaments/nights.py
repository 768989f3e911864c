"""Tournaments on the real room and database, with no HTTP, and a clock that the test turns."""

import secrets

from ginrummy.store.audit import audit
from ginrummy.store.tournaments.finding import due_tournaments
from ginrummy.store.tournaments.sql_storage import run_tournaments
from ginrummy.tournaments import entries, scores
from ginrummy.tournaments.plan import Plan
from tests.support.rooms import Club


class Night(Club):
    """One process. `plan` makes the tournament that the other methods are about."""

    async def __aenter__(self):
        await super().__aenter__()
        self.tournaments = run_tournaments(self.database, self.room)
        return self

    async def plan(self, size, kind="swiss", terms=None, **options):
        self.director = await self.guest()
        plan = Plan("Club night", kind, terms or {}, **{"rounds": 3, **options})
        self.id = (await self.tournaments.create(self.director.id, plan, secrets.token_hex(4))).tournament.id
        self.people = {}
        for _ in range(size):
            await self.enter(await self.guest())

    def join(self, other):
        """Be a second process at the same tournament."""
        self.id, self.people, self.director = other.id, other.people, other.director

    async def enter(self, player):
        tournament = await self.change(lambda it, _: entries.enter(it, player))
        self.people[tournament.entrant_of(player.id).id] = player

    async def change(self, decide):
        return (await self.tournaments.change(self.id, decide)).tournament

    async def state(self):
        return (await self.tournaments.get(self.id)).tournament

    async def pair(self, number=1):
        return (await self.tournaments.start_round(self.id, number)).tournament.rounds[number - 1].games

    async def again(self, game):
        return (await self.state()).game(game.round, game.index)

    async def score(self, game, points=(100, 60)):
        def decide(it, now):
            return scores.enter_score(
                it, game.round, game.index, scores.played(it.plan, points), self.director.id, 0
            )

        return await self.change(decide)

    def seated(self, game):
        return [self.people[each] for each in game.entrants]

    async def deal(self, game):
        for player in self.seated(game):
            await self.move(game.table, player, "ready")

    async def wait(self, seconds=0):
        """The heartbeat starts this work too, but gives a test nothing to wait on."""
        await super().wait(seconds)
        await self.state()
        for tournament_id in await self.database.read(due_tournaments, self.room.clock.now()):
            await self.tournaments.advance(tournament_id)

    async def calls(self, player):
        return (await self.room.inboxes.show(player.id))["tournaments"]

    async def audit(self):
        return (await self.database.read(audit)).differences
