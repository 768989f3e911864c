"""Many tables, played flat out or at a set rate. A finished game gives way to a new one."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from itertools import count
from random import Random
from time import perf_counter
from typing import Any, NamedTuple, Self

import httpx
import numpy as np

from benchmarks.rig.servers import Server
from benchmarks.rig.tables import Json, Pair, RelayedPair, new_address

_OPENING_AT_ONCE = 8


class Delays(NamedTuple):
    """Milliseconds from a move to the opponent's socket, and the rate that was really kept."""

    moves_a_second: float
    median: float
    p99: float
    worst: float

    @classmethod
    def of(cls, delays_seconds: Sequence[float], over_seconds: float) -> Self:
        median, p99, worst = np.percentile(delays_seconds, (50, 99, 100)) * 1000
        return cls(len(delays_seconds) / over_seconds, median, p99, worst)


class Crowd:
    def __init__(self, server: Server, terms: Json | None = None, *, whole_tables: bool = False) -> None:
        self.api = f"{server.url}/api/v1"
        # Well inside the five seconds after which a server closes an idle connection.
        limits = httpx.Limits(keepalive_expiry=2)
        self.http = httpx.AsyncClient(base_url=self.api, timeout=120, limits=limits, trust_env=False)
        self.tables = self.games_finished = 0
        self.moves = self.bytes_heard = 0
        self.on_shown: Callable[[Pair], None] = lambda _: None
        self._terms = terms or {}
        self._route = "live" if whole_tables else "changes"
        self._idle: deque[Pair] = deque()
        self._delays: list[float] = []
        self._plays_on: Callable[[Pair], bool] = lambda _: False
        self._opening = asyncio.Semaphore(_OPENING_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()
        self._random = Random(1)

    async def call(self, path: str, token: str | None = None, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= new_address()
        self.http.cookies.clear()
        reply = await self.http.post(path, json=body or {}, headers=headers)
        if reply.is_error:
            sys.exit(f"{path} was refused: {reply.text}")
        answer: Json = reply.json()
        return answer

    async def grow_to(self, tables: int) -> None:
        added, self.tables = tables - self.tables, tables
        await asyncio.gather(*(self._open(()) for _ in range(added)))

    async def stagger(self, max_moves: int) -> None:
        """Play each table on by a different number of moves, so that they are not all at one point."""
        goals = {pair: pair.moves + self._random.randrange(max_moves) for pair in self._idle}
        await self.play_while(lambda pair: pair.moves < goals.get(pair, 0))

    async def play_while(self, plays_on: Callable[[Pair], bool]) -> None:
        self._start_playing(plays_on)
        await self._until_idle()

    async def peak(self, seconds: float) -> float:
        """Moves a second, with every table moving again as soon as its last move has been shown."""
        self._start_playing(lambda _: True)
        await asyncio.sleep(1)
        self._delays, started = [], perf_counter()
        await asyncio.sleep(seconds)
        rate = len(self._delays) / (perf_counter() - started)
        await self._until_idle(stopping=True)
        return rate

    async def at_rate(self, moves_a_second: float, seconds: float) -> Delays:
        return Delays.of(await self.delays_at_rate(moves_a_second, seconds), seconds)

    async def delays_at_rate(self, moves_a_second: float, seconds: float) -> list[float]:
        """Moves arrive at random, and do not wait for the server, so a pause delays every move sent in it."""
        self._delays, started = [], perf_counter()
        due = started
        while (now := perf_counter()) < started + seconds:
            while due <= now and self._idle:
                self._idle.popleft().move()
                due += self._random.expovariate(moves_a_second)
            await asyncio.sleep(0.001)
        await self._until_idle()
        return self._delays

    def close(self) -> None:
        for pair in self._idle:
            pair.close()

    def _start_playing(self, plays_on: Callable[[Pair], bool]) -> None:
        self._plays_on = plays_on
        for _ in range(len(self._idle)):
            self._next(self._idle.popleft())

    async def _until_idle(self, stopping: bool = False) -> None:
        if stopping:
            self._plays_on = lambda _: False
        while len(self._idle) < self.tables:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        self._plays_on = lambda _: False

    def _next(self, pair: Pair) -> None:
        # The room closes a table that is not dealt soon.
        if self._plays_on(pair) or pair.undealt:
            pair.move()
        else:
            self._idle.append(pair)

    def _done(self, pair: Pair) -> None:
        self._delays.append(pair.seconds_to_opponent)
        self.moves += 1
        self.bytes_heard += pair.bytes_heard
        self.on_shown(pair)
        if pair.finished:
            self.games_finished += 1
            pair.close()
            self._start(self._open(pair.tokens))
        else:
            self._next(pair)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _open(self, tokens: Sequence[str]) -> None:
        async with self._opening:
            self._next(await self._seat(tokens))

    async def _seat(self, tokens: Sequence[str]) -> Pair:
        tokens = tokens or [(await self.call("/guests"))["token"] for _ in range(2)]
        table = await self.call("/tables", tokens[0], {"terms": self._terms, "opponent": "open"})
        await self.call(f"/tables/{table['id']}/join", tokens[1])
        return await self._connected(Pair(self._done, sys.exit), table["id"], tokens)

    async def _connected(self, pair: Pair, table_id: str, tokens: Sequence[str]) -> Pair:
        await pair.connect(f"ws{self.api.removeprefix('http')}/tables/{table_id}/{self._route}", tokens)
        return pair


class RelayedCrowd(Crowd):
    _ids = count()

    async def _seat(self, tokens: Sequence[str]) -> Pair:
        return await self._connected(RelayedPair(self._done, sys.exit), str(next(self._ids)), ("a", "b"))
