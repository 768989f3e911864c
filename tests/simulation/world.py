"""One run: a room of one or two processes, a crowd, a spell of faults, and then the reckoning."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from itertools import count
from typing import NamedTuple
from unittest.mock import patch

from sqlalchemy import func, insert, select

from ginrummy.accounts.player import Player
from ginrummy.errors import UnavailableError
from ginrummy.money.ledger import HOUSE, Transfer, player_account
from ginrummy.room.table.clocks import ALLOWANCES, PAUSE_TERMS
from ginrummy.store import schema
from ginrummy.store.money.ledger import post
from ginrummy.store.runtime.jobs import count_pending
from ginrummy.store.tables.listings import count_unfinished
from ginrummy.tournaments.runtime.storage import TABLE_ENDED
from tests.simulation.clock import FakeTimeLoop, later
from tests.simulation.faults import Faults
from tests.simulation.invariants import History, Witness, violations
from tests.simulation.nights import ENTRANTS, Night
from tests.simulation.offer_invariants import doubled_challenges, outlived_offers
from tests.simulation.players import meet
from tests.simulation.process import FOLLOW_UP, SHORT_DAYS, SHORT_PAUSES, Process
from tests.simulation.seekers import CAST, seek

OPENING_PENCE = 60_000

_FAULTY_SECONDS = 150
_LONGEST_MISHAP_SECONDS = 45
_FINISH_WITHIN_SECONDS = 1800


class Outcome(NamedTuple):
    violations: list[tuple[str, str]]
    counts: Counter
    fingerprint: str


def simulate(disk, seed, meetings, scenes=0, nights=0):
    """An odd seed runs two processes on the one database.

    A meeting is a game played through, a scene is a few people looking for one, and a night is a tournament.
    """
    world = World(disk, seed, meetings, scenes, nights)
    logger = logging.getLogger("ginrummy")
    logger.addHandler(world.witness)
    try:
        with (
            patch.dict(ALLOWANCES, SHORT_DAYS),
            patch.dict(PAUSE_TERMS, SHORT_PAUSES),
            disk.emptied(world.check_offers),
            asyncio.Runner(loop_factory=FakeTimeLoop) as runner,
        ):
            runner.run(world.run())
    finally:
        logger.removeHandler(world.witness)
    history = History(disk.reader, {person.id: OPENING_PENCE for person in world.everyone})
    counts = history.counts() + world.faults.counts
    counts["acknowledged moves"] = len(world.witness.acknowledged)
    return Outcome(list(violations(history, world.witness)), counts, history.fingerprint())


class World:
    def __init__(self, disk, seed, meetings, scenes, nights):
        self.disk, self.meetings, self.shared = disk, meetings, bool(seed % 2)
        self.faults, self.witness = Faults(seed), Witness()
        # Each sits at several tables at once, so wallets are raced for and sometimes run dry.
        self.people = [Player(f"person{n}", f"Person {n}") for n in range(3 + meetings // 2)]
        self.scenes = scenes
        self.seekers = [Player(f"{n:016x}", f"Seeker {n}") for n in range(CAST * self.scenes)]
        self.nights = nights
        self.entrants = [Player(f"entrant{n}", f"Entrant {n}") for n in range(ENTRANTS * nights)]
        self.everyone = (*self.people, *self.seekers, *self.entrants)
        # Each process's, by its room.
        self.tournaments = {}
        self.calm = asyncio.Event()
        self.names = count()
        self.processes = []

    async def run(self):
        self.disk.commit(self._register)
        self.processes = [await self._start() for _ in range(1 + self.shared)]
        mishaps = [self._restart_at_random(place) for place in range(len(self.processes))]
        meetings = [meet(self, number) for number in range(self.meetings)]
        meetings += [seek(self, number) for number in range(self.scenes)]
        meetings += [Night(self, number).run() for number in range(self.nights)]
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_WITHIN_SECONDS):
                await asyncio.gather(self._end_faults(), self._fail_database_at_random(), *mishaps, *meetings)
                while self._has_work_left():  # noqa: ASYNC110
                    await asyncio.sleep(5)
                await self._see_last_states()
        for process in self.processes:
            await process.stop(orderly=False)

    async def insist(self, random, call):
        """A request to any process, repeated for as long as the answer is to try again."""
        while True:
            with suppress(UnavailableError):
                return await random.choice(self.processes).request(call)
            await asyncio.sleep(1)

    def check_offers(self):
        self.witness.outlived.update(outlived_offers(self.disk.memory))
        self.witness.doubled.update(doubled_challenges(self.disk.memory))

    def _has_work_left(self):
        reader = self.disk.reader
        is_due = reader.scalar(select(func.count(schema.tournaments.c.due)))
        return (
            is_due
            or count_unfinished(reader)
            or any(count_pending(reader, k) for k in (FOLLOW_UP, TABLE_ENDED))
        )

    def _register(self, connection):
        for person in self.everyone:
            row = {"id": person.id, "name": person.name, "created_at": 0, "registered_at": 1}
            connection.execute(insert(schema.players), row)
            post(connection, [Transfer(HOUSE, player_account(person.id), OPENING_PENCE, "opening")], 0)

    async def _start(self):
        while True:
            process = Process(self, f"process {next(self.names)}")
            try:
                await process.start()
            except UnavailableError:
                await process.stop(orderly=False)
                await asyncio.sleep(1)
            else:
                return process

    async def _end_faults(self):
        await asyncio.sleep(_FAULTY_SECONDS)
        self.faults.end()
        later(_LONGEST_MISHAP_SECONDS, self.calm.set)

    async def _restart_at_random(self, place):
        random = self.faults.random("restarts", place)
        while self.faults.severity:
            await asyncio.sleep(random.expovariate(1))
            killed = self.faults.strike("kills", random)
            if killed or self.faults.strike("orderly restarts", random):
                await self.processes[place].stop(orderly=not killed)
                await asyncio.sleep(random.choice([0.1, 1, 3, 40]) * random.random())
                self.processes[place] = await self._start()

    async def _fail_database_at_random(self):
        random = self.faults.random("outages")
        while self.faults.severity:
            await asyncio.sleep(random.expovariate(1))
            if self.faults.strike("database outages", random):
                self.disk.down = True
                await asyncio.sleep(random.choice([2, 8, 40]) * random.random())
                self.disk.down = False

    async def _see_last_states(self):
        for process in self.processes:
            for table_id in list(process.room.tables.loaded):
                self.witness.at_the_end.append((await process.room.tables.get(table_id)).table)
