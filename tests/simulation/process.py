"""One process of the room, which can be stopped or killed, and the unreliable sockets that reach it."""

import asyncio
from functools import cache

import msgspec
from sqlalchemy import insert

from ginrummy import parse_cards
from ginrummy.bots import make_bot
from ginrummy.errors import GinError, UnavailableError
from ginrummy.room.room import Room
from ginrummy.room.runtime.background import BackgroundTasks
from ginrummy.room.table.clocks import PAUSE_TERMS, PauseTerms, Timings
from ginrummy.room.table.setup import Allowance
from ginrummy.settings import Settings
from ginrummy.store.runtime.job_runner import JobRunner
from ginrummy.store.schema import chat
from ginrummy.store.tournaments.sql_storage import run_tournaments
from tests.simulation.clock import later, wall_clock_ms
from tests.simulation.storage import FaultyDatabase, SimulatedStorage
from tests.support.dealing import SeededDealer
from tests.support.rooms import as_sent

# The clocks and the heartbeat are the real ones. Waits of hours or days are cut to a minute or so.
TIMINGS = Timings(
    bot_pause_ms=300,
    claim_after_ms=30_000,
    abandon_staked_after_ms=60_000,
    abandon_after_ms=90_000,
    open_table_lasts_ms=45_000,
    invitation_lasts_ms=60_000,
    offer_by_days_lasts_ms=60_000,
    max_hold_ms=60_000,
    ready_lapses_after_ms=15_000,
)
SHORT_DAYS = {"days": Allowance(36_000, 0, 1)}
SHORT_PAUSES = dict.fromkeys(PAUSE_TERMS, PauseTerms(35_000, 5_000))

FOLLOW_UP = "follow-up"

_FAIR_SHUFFLES = 0.2
_RUNS = [(ranks, suit) for ranks in ("A23", "456", "789", "TJQ") for suit in "CDHS"]

_settings = cache(Settings)
_bot = cache(lambda name: make_bot(name, seed=0))


class _Dealer(SeededDealer):
    def table_id(self):
        return self.random.randbytes(12).hex()

    def deck(self, proof):
        """Most hands start close to a knock, since settling is where the money moves."""
        if self.random.random() < _FAIR_SHUFFLES:
            return proof.deck()
        runs = [f"{rank}{suit}" for ranks, suit in self.random.sample(_RUNS, 6) for rank in ranks]
        melded = parse_cards(" ".join(runs))
        rest = [card for card in proof.deck() if card not in melded]
        return (*melded[:9], rest[0], *melded[9:], *rest[1:])


class Process:
    def __init__(self, world, name):
        self.world = world
        self.random = world.faults.random(name)
        self.storage = SimulatedStorage(FaultyDatabase(world.disk, world.faults, name, world.shared))
        self.room = Room(
            self.storage,
            _settings(),
            timings=TIMINGS,
            wall_clock=wall_clock_ms,
            dealer=_Dealer(seed=self.random.random()),
            think=self._think,
        )
        self.room.tables.observers.append(lambda live, _listed: world.witness.held(live.table))
        self.requests = BackgroundTasks()
        self.sockets = []
        self.serving = False

    async def start(self):
        self.room.background.start(self.room.sweeper.run(TIMINGS.heartbeat_ms))
        await self.room.sweeper.start()
        self.room.background.start(
            JobRunner(self.storage.database, self.room, FOLLOW_UP, self._follow_up).run()
        )
        if self.world.nights:
            dealer = _Dealer(seed=self.random.random())
            self.world.tournaments[self.room] = run_tournaments(
                self.storage.database, self.room, dealer=dealer
            )
        self.serving = True

    async def stop(self, orderly):
        self.serving = False
        for socket in list(self.sockets):
            socket.close()
        if orderly:
            await self.requests.settled()
        await self.storage.close()
        await self.requests.stop()
        await self.room.sweeper.stop()

    async def request(self, call):
        """As over HTTP: the answer of `call(room)`, or `UnavailableError` if the process dies first."""
        answers = asyncio.Queue()

        async def answer():
            try:
                answers.put_nowait(await call(self.room))
            except GinError as refusal:
                answers.put_nowait(refusal)

        if self.serving:
            self.requests.start(answer())
        try:
            reply = await asyncio.wait_for(answers.get(), 5)
        except TimeoutError:
            raise UnavailableError("try-again", "No answer came.") from None
        if isinstance(reply, GinError):
            raise reply
        return reply

    async def _follow_up(self, lease):
        """Slow enough to be killed half-way, or to lose its lease. It writes a row that can be counted."""
        self.world.faults.counts["jobs taken up again"] += lease.attempt > 1
        await asyncio.sleep(self.random.expovariate(0.2))
        table = (await self.room.tables.get(await self.storage.table_from(lease.job.key))).table
        line = {"table_id": table.id, "seat": 0, "text": f"{FOLLOW_UP}: {table.status}", "at": 0}
        return lambda connection: connection.execute(insert(chat), line)

    async def _think(self, name, view):
        await asyncio.sleep(self.random.expovariate(20))
        return _bot(name).choose(view)


class Socket:
    """Worse than a real one: messages are dropped, repeated and reordered, and answered concurrently."""

    def __init__(self, process, table_id, player_id, random, inbox):
        self.process, self.room, self.world = process, process.room, process.world
        self.table_id, self.player_id, self.random, self.inbox = table_id, player_id, random, inbox
        self.closed = asyncio.Event()
        if process.serving:
            process.sockets.append(self)
            process.requests.start(self._watch())
        else:
            self.close()

    def send(self, message):
        self._carry(self.inbox.put_nowait, as_sent(message))

    def refuse(self, _error):
        self.close()

    def ask(self, message):
        self._carry(lambda each: self.process.requests.start(self._answer(each)), message)

    def close(self):
        self.closed.set()
        if self in self.process.sockets:
            self.process.sockets.remove(self)

    async def _watch(self):
        try:
            with self.room.watching_table(await self.room.table(self.table_id, self.player_id), self):
                await self.closed.wait()
        except GinError as error:
            self.refuse(error)

    async def _answer(self, message):
        try:
            if "ping" in message:
                live = await self.room.table(self.table_id, self.player_id)
                self.send(self.room.tables.message_for(live, self.player_id))
                return
            live = await self.room.move(self.table_id, self.player_id, message["seq"], message["move"], self)
            self.world.witness.acknowledged.add(
                (self.table_id, self.player_id, message["seq"], message["move"])
            )
            self.send(
                msgspec.structs.replace(
                    self.room.tables.message_for(live, self.player_id), ack=message["seq"]
                )
            )
        except GinError as error:
            self._carry(self.inbox.put_nowait, {"error": error, "asked": message})

    def _carry(self, deliver, message):
        def strike(fault):
            return self.world.faults.strike(fault, self.random)

        if self.closed.is_set() or strike("dropped messages"):
            return
        if strike("broken sockets"):
            self.close()
            return
        for copy in range(1 + strike("repeated messages")):
            slow = copy or strike("reordered messages")
            later(self.random.expovariate(0.5 if slow else 50), deliver, message)
