"""Slow work on threads, at which addresses take turns, and so do the people at each address."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ginrummy.errors import GinError
from ginrummy.metering import stand_aside

Answer = TypeVar("Answer")


class Asker(NamedTuple):
    """Strangers at one address count as one person."""

    address: str
    person: str | None = None


class MaxWaiting(NamedTuple):
    for_a_person: int
    for_an_address: int
    in_all: int


class _Job(NamedTuple):
    work: Callable[[], Any]
    answer: "asyncio.Future[Any]"


class Turns:
    """Addresses, and the people at each, wait in line, and go to the back of it whenever they are served."""

    def __init__(
        self, pool: ThreadPoolExecutor, at_once: int, limits: MaxWaiting, busy: Callable[[], GinError]
    ) -> None:
        self._pool = pool
        self._free = at_once
        self._limits = limits
        self._busy = busy
        self._queues: dict[str, dict[str | None, deque[_Job]]] = {}
        self._waiting = 0

    def waiting_for(self, asker: Asker) -> int:
        return len(self._queues.get(asker.address, {}).get(asker.person, ()))

    async def run(self, asker: Asker, work: Callable[[], Answer]) -> Answer:
        stand_aside()
        at_address = sum(map(len, self._queues.get(asker.address, {}).values()))
        waiting = (self.waiting_for(asker), at_address, self._waiting)
        if any(count >= limit for count, limit in zip(waiting, self._limits, strict=True)):
            raise self._busy()
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._queues.setdefault(asker.address, {}).setdefault(asker.person, deque()).append(
            _Job(work, answer)
        )
        self._waiting += 1
        self._start_next()
        return await answer

    def close(self) -> None:
        self._queues.clear()
        self._waiting = 0
        self._pool.shutdown(wait=False)

    def _start_next(self) -> None:
        if not self._free or not self._waiting:
            return
        address, people = next(iter(self._queues.items()))
        person, jobs = next(iter(people.items()))
        asker, job = Asker(address, person), jobs.popleft()
        self._waiting -= 1
        self._free -= 1
        self._send_to_the_back(asker)
        running = asyncio.get_running_loop().run_in_executor(self._pool, job.work)
        running.add_done_callback(lambda _: self._finished(asker, job, running))

    def _finished(self, asker: Asker, job: _Job, running: "asyncio.Future[Any]") -> None:
        # Whoever asked may have stopped waiting.
        with suppress(asyncio.InvalidStateError):
            if error := running.exception():
                job.answer.set_exception(error)
            else:
                job.answer.set_result(running.result())
        self._free += 1
        # Again, so as to be behind those who came while this ran.
        self._send_to_the_back(asker)
        self._start_next()

    def _send_to_the_back(self, asker: Asker) -> None:
        people = self._queues.pop(asker.address, {})
        if jobs := people.pop(asker.person, None):
            people[asker.person] = jobs
        if people:
            self._queues[asker.address] = people
