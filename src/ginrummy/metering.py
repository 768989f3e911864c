"""Measures the processor time that a piece of work uses, on the event loop and on threads, as it goes.

The web layer says who pays. Lower layers only mark what they send to a thread, and where long work may pause.
"""

import asyncio
from collections.abc import Awaitable, Callable, Generator, Iterable
from contextvars import ContextVar
from time import thread_time
from typing import Any, ParamSpec, Protocol, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

# How long `in_slices` may keep the event loop from others.
_SLICE_SECONDS = 0.001


class Payer(Protocol):
    def charge(self, seconds: float) -> None:
        """May be called from any thread."""

    async def wait_for_turn(self) -> None: ...

    def pause(self) -> None: ...


_payer: ContextVar[Payer | None] = ContextVar("payer", default=None)


class _Timed:
    """Runs a coroutine just as `await` would, and charges for each stretch between its waits."""

    def __init__(self, work: Awaitable[Any], payer: Payer) -> None:
        self._work, self._payer = work.__await__(), payer

    def __await__(self) -> Generator[Any, Any, Any]:
        thrown: BaseException | None = None
        while True:
            began = thread_time()
            try:
                awaited = self._work.send(None) if thrown is None else self._work.throw(thrown)
            except StopIteration as finished:
                return finished.value
            finally:
                thrown = None
                self._payer.charge(thread_time() - began)
            try:
                yield awaited
            except BaseException as error:
                thrown = error


async def charged_to(payer: Payer | None, work: Awaitable[Answer]) -> Answer:
    """Run the work, and charge for it and for whatever it sends to a thread as `metered`."""
    if payer is None:
        return await work
    earlier = _payer.get()
    _payer.set(payer)
    try:
        answer: Answer = await _Timed(work, payer)
        return answer
    finally:
        _payer.set(earlier)


def metered(work: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """The same function, to run on another thread at the cost of whoever pays for the caller."""
    payer = _payer.get()
    if payer is None:
        return work

    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        began = thread_time()
        try:
            return work(*args, **kwargs)
        finally:
            payer.charge(thread_time() - began)

    return run


async def give_way() -> None:
    """Let others run, for as long as the payer is over their share. Hold no lock that others need."""
    await asyncio.sleep(0)
    if payer := _payer.get():
        await payer.wait_for_turn()


def stand_aside() -> None:
    """Let the payer's next request start, since this one is about to wait in another queue."""
    if payer := _payer.get():
        payer.pause()


async def in_slices(items: Iterable[Answer]) -> list[Answer]:
    """`list(items)` for a slow generator. A thread would not do, as every move would queue for the GIL."""
    made, began = [], thread_time()
    for item in items:
        made.append(item)
        if thread_time() - began > _SLICE_SECONDS:
            await give_way()
            began = thread_time()
    return made
