"""A whole tournament on screen: a director, and entrants who play, come late, stay away or withdraw."""

import asyncio
from contextlib import suppress

from ginrummy.errors import ConflictError
from ginrummy.tournaments import entries, fees, progress
from ginrummy.tournaments.plan import Plan
from tests.simulation.players import Visit

ENTRANTS = 6
FEE = 101

_FORMATS = ("swiss", "round-robin", "knockout")
_CHANCES = {"stay away": 0.1, "withdraw": 0.15, "come back": 0.3, "pause": 0.06, "cancel": 0.002}


class Night:
    def __init__(self, world, number):
        self.world, self.number = world, number
        self.random = world.faults.random("night", number)
        self.people = world.entrants[number * ENTRANTS : (number + 1) * ENTRANTS]
        self.id = None

    async def run(self):
        random = self.random
        plan = Plan(
            "Club night",
            _FORMATS[self.number % len(_FORMATS)],
            {"target": random.choice([1, 10])},
            clock="fast",
            rated=random.random() < 0.5,
            rounds=3,
            break_ms=random.choice([None, 3000]),
            round_ms=random.choice([None, 20_000]),
            grace_ms=25_000,
            fee=FEE,
            shares=(60, 40),
        )
        origin, director = f"night {self.number}", self.people[0]
        made = await self._ask(random, lambda tournaments: tournaments.create(director.id, plan, origin))
        self.id = made.tournament.id
        *punctual, late = self.people[: random.choice([ENTRANTS - 1, ENTRANTS])]
        await asyncio.gather(*(self._enter(person, 0) for person in punctual))
        attending = (self._attend(person) for person in self.people)
        await asyncio.gather(self._enter(late, random.uniform(0, 15)), self._direct(), *attending)

    async def _ask(self, random, call):
        return await self.world.insist(random, lambda room: call(self.world.tournaments[room]))

    async def _see(self, random):
        return (await self._ask(random, lambda tournaments: tournaments.get(self.id))).tournament

    async def _change(self, random, decide):
        """It may have become too late for any of these."""
        with suppress(ConflictError):
            await self._ask(random, lambda tournaments: tournaments.change(self.id, decide))

    async def _enter(self, person, after_seconds):
        await asyncio.sleep(after_seconds)
        random = self.world.faults.random("entry", person.id)
        await self._change(random, lambda tournament, _: entries.enter(tournament, person))

    async def _start_round(self, number):
        with suppress(ConflictError):
            await self._ask(self.random, lambda tournaments: tournaments.start_round(self.id, number))

    async def _direct(self):
        random = self.random
        while (tournament := await self._see(random)).status != "finished":
            if random.random() < _CHANCES["cancel"]:
                await self._change(random, lambda it, _: progress.cancel(it))
            elif random.random() < _CHANCES["pause"]:
                await self._change(random, progress.pause)
                await asyncio.sleep(random.uniform(0, 20))
                await self._change(random, progress.resume)
            elif not tournament.open_games():
                # Pressed twice, and perhaps on two workers.
                await asyncio.gather(*(self._start_round(len(tournament.rounds) + 1) for _ in range(2)))
            await asyncio.sleep(random.uniform(1, 10))
        await asyncio.gather(*(self._change(random, lambda it, _: fees.confirm(it)) for _ in range(2)))

    async def _attend(self, person):
        random, called_to = self.world.faults.random("entrant", person.id), set()
        while (tournament := await self._see(random)).status != "finished":
            entrant = tournament.entrant_of(person.id)
            game = entrant and tournament.open_game_of(entrant.id)
            if entrant and entrant.status != "in" and random.random() < _CHANCES["come back"]:
                await self._change(random, lambda it, _, own=entrant.id: entries.come_back(it, own))
            elif game and game.table and game.table not in called_to:
                called_to.add(game.table)
                await asyncio.gather(
                    self._play(person, game.table, random), self._think_again(entrant, random)
                )
            await asyncio.sleep(random.uniform(1, 8))

    async def _play(self, person, table_id, random):
        if random.random() >= _CHANCES["stay away"]:
            await Visit(self.world, person, table_id, random).play()

    async def _think_again(self, entrant, random):
        if random.random() < _CHANCES["withdraw"]:
            await asyncio.sleep(random.uniform(0, 25))
            await self._change(random, lambda it, _: entries.withdraw(it, entrant.id))
