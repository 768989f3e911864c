"""The room frees young garbage every second, and old garbage once the heap has grown."""

import asyncio
import gc
import sys
import weakref

import pytest

from ginrummy.web.server.garbage import Collector, collecting_garbage
from tests.simulation.clock import FakeTimeLoop


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def only_our_collections():
    gc.freeze()
    gc.disable()
    yield
    gc.enable()
    gc.unfreeze()


def test_old_garbage_waits_until_the_heap_has_grown_by_half(monkeypatch):
    blocks = 1000
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    collector, freed = Collector(), []
    for blocks_now in (1400, 1600, 2300, 2500):
        old = Cycle()
        collector.collect()
        old, blocks = weakref.ref(old), blocks_now
        collector.collect()
        freed.append(old() is None)
    assert freed == [False, True, False, True]


def test_a_running_room_frees_young_garbage_and_gives_the_job_back_when_it_stops():
    async def scene():
        async with collecting_garbage(None):
            young = weakref.ref(Cycle())
            await asyncio.sleep(1.5)
            assert (young(), gc.isenabled()) == (None, False)

    with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        runner.run(scene())
    assert gc.isenabled()
