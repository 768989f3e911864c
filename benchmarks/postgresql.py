"""One room process on a throwaway PostgreSQL with fsync on, and what each move costs the database."""

import gc
import sys

import psycopg
import uvloop

from benchmarks.load import STAGGER_MOVES, TABLES
from benchmarks.rig import servers
from benchmarks.rig.crowd import Crowd
from tests.support.postgres import HOW_TO_GET, Postgres, find_binaries

PEAK_SECONDS = STEADY_SECONDS = 20


def database_seconds(database: str) -> dict[int, float]:
    """The processor time of each of PostgreSQL's processes so far."""
    with psycopg.connect(database) as connection:
        query = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        return {pid: servers.cpu_seconds(pid) for (pid,) in connection.execute(query)}


def database_bytes(database: str) -> int:
    with psycopg.connect(database) as connection:
        return int(connection.execute("SELECT pg_database_size(current_database())").fetchall()[0][0])


async def measure(server: servers.Server, database: str) -> None:
    crowd = Crowd(server)
    await crowd.grow_to(TABLES)
    await crowd.stagger(STAGGER_MOVES)
    peak = await crowd.peak(PEAK_SECONDS)
    print(f"Peak with {TABLES:,} tables: {peak:,.0f} moves a second")
    before, size = database_seconds(database), database_bytes(database)
    delays = await crowd.at_rate(peak / 2, STEADY_SECONDS)
    used = sum(seconds - before.get(pid, 0) for pid, seconds in database_seconds(database).items())
    moves = delays.moves_a_second * STEADY_SECONDS
    print(f"At half of that: median {delays.median:.1f} ms, 99th percentile {delays.p99:.1f} ms")
    print(f"PostgreSQL's processor time: {used / moves * 1e6:.0f} µs a move")
    print(f"Stored: {(database_bytes(database) - size) / moves:.0f} bytes a move")
    crowd.close()


def main() -> None:
    gc.disable()
    postgres = Postgres(find_binaries() or sys.exit(HOW_TO_GET), durable=True)
    postgres.start()
    try:
        database = postgres.new_database()
        with servers.room(database) as server:
            server.wait_until_idle()
            uvloop.run(measure(server, database))
    finally:
        postgres.remove()
