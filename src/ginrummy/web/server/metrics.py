"""Prometheus metrics. Nothing is measured, and there is no /metrics, until a `metrics_token` is set."""

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
    multiprocess,
)

from ginrummy.web.services import Services

# The library reads this as it is imported, and then keeps each process's figures in files there.
_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_SAMPLE_EVERY_SECONDS = 1


@contextmanager
def shared_between_workers() -> Iterator[None]:
    """Any worker that is started inside this block answers a scrape for all of them."""
    with TemporaryDirectory(prefix="ginrummy-metrics-") as folder:
        os.environ[_FOLDER_VARIABLE] = folder
        try:
            yield
        finally:
            del os.environ[_FOLDER_VARIABLE]


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, "ginrummy", registry=registry)

        def histogram(name: str, meaning: str) -> Histogram:
            return Histogram(name, meaning, (), "ginrummy", registry=registry, buckets=_SECONDS)

        def total(name: str, meaning: str) -> Gauge:
            return Gauge(name, meaning, (), "ginrummy", registry=registry, multiprocess_mode="livesum")

        self.commits = histogram("commit_seconds", "Time to store a move or other event of a table.")
        self.failed_commits = counter("failed_commits", "Events that the database could not store.")
        self.games = counter("games_finished", "Games finished, by game type.", "game")
        self.requests = counter("requests", "HTTP requests answered.", "method", "route", "status")
        self.request_seconds = histogram("request_seconds", "Time to answer an HTTP request.")
        self._lag = histogram("loop_lag_seconds", "How late a timer fires, sampled each second.")
        self._processes = total("processes", "Processes serving.")
        self._cut_off = total("processes_without_database", "Processes whose heartbeat is failing.")
        self._deaf = total("processes_without_listener", "Processes that cannot hear the others' moves.")
        self._sockets = total("sockets", "Open sockets.")
        self._tables = total("tables_in_memory", "Tables held in memory, counted in each process.")
        self._memory = total("resident_memory_bytes", "Memory in use, on Linux.")
        self._process = ProcessCollector(registry=None)

    def sample(self, services: Services) -> None:
        room = services.room
        self._processes.set(1)
        self._cut_off.set(not room.clock.is_known(room.clock.wall_clock()))
        self._deaf.set(services.database.listener.is_down)
        self._sockets.set(len(services.sockets.open))
        self._tables.set(len(room.tables.loaded))
        for family in self._process.collect():
            if family.name == "process_resident_memory_bytes":
                self._memory.set(family.samples[0].value)

    async def keep_sampling(self, services: Services) -> None:
        while True:
            self.sample(services)
            due = time.monotonic() + _SAMPLE_EVERY_SECONDS
            await asyncio.sleep(_SAMPLE_EVERY_SECONDS)
            self._lag.observe(max(0, time.monotonic() - due))

    def exposition(self) -> bytes:
        folder = os.environ.get(_FOLDER_VARIABLE)
        if not folder:
            return generate_latest(self._registry)
        for file in Path(folder).glob("gauge_live*.db"):
            if _has_ended(int(file.stem.rpartition("_")[2])):
                file.unlink(missing_ok=True)
        everyone = CollectorRegistry()
        multiprocess.MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        return generate_latest(everyone)


def _has_ended(pid: int) -> bool:
    # Only POSIX has a signal that asks without doing anything.
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except OSError:
            return True
    return False
