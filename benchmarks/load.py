"""One room on SQLite beside a bare relay: peak moves a second, delay at half that peak, and memory a table.

Both hold 2,000 tables of two sockets. The room's players make legal moves in Match Play to 100, and each
move is synced to disk before anyone is shown it. The relay runs with its garbage collector off.
"""

import gc

import uvloop

from benchmarks.rig import servers
from benchmarks.rig.crowd import Crowd, Delays, RelayedCrowd
from benchmarks.verdicts import verdict

TABLES = 2000
PEAK_SECONDS = 20
DELAY_SECONDS = 60
# A few deals, so that deals end at a steady rate.
STAGGER_MOVES = 120

LEAST_SHARE_OF_PEAK = 0.35
MOST_DELAY_RATIO = 10
MOST_TABLE_KB = 150


async def measure_room(server: servers.Server) -> tuple[float, Delays, float]:
    crowd = Crowd(server)
    await crowd.grow_to(10)
    await crowd.stagger(STAGGER_MOVES)
    empty_bytes = server.memory_bytes()
    await crowd.grow_to(TABLES)
    await crowd.stagger(STAGGER_MOVES)
    peak = await crowd.peak(PEAK_SECONDS)
    delays = await crowd.at_rate(peak / 2, DELAY_SECONDS)
    table_kb = (server.memory_bytes() - empty_bytes) / (TABLES - 10) / 1000
    crowd.close()
    return peak, delays, table_kb


async def measure_relay(server: servers.Server, moves_a_second: float) -> tuple[float, Delays]:
    crowd = RelayedCrowd(server)
    await crowd.grow_to(TABLES)
    peak = await crowd.peak(PEAK_SECONDS)
    delays = await crowd.at_rate(moves_a_second, DELAY_SECONDS)
    crowd.close()
    return peak, delays


def main() -> None:
    # The load generator's own collections would be charged to the server.
    gc.disable()
    with servers.room() as server:
        server.wait_until_idle()
        peak, delays, table_kb = uvloop.run(measure_room(server))
    gc.collect()
    with servers.relay() as server:
        relay_peak, relay_delays = uvloop.run(measure_relay(server, peak / 2))
    print(
        f"{'':6} {'Peak moves/s':>12} {'Then moves/s':>13} {'Median ms':>10} {'99th ms':>8} {'Worst ms':>9}"
    )
    for name, most, (rate, median, p99, worst) in (
        ("room", peak, delays),
        ("relay", relay_peak, relay_delays),
    ):
        print(f"{name:6} {most:12,.0f} {rate:13,.0f} {median:10.2f} {p99:8.2f} {worst:9.1f}")
    share, ratio = peak / relay_peak, delays.p99 / relay_delays.p99
    print(f"Peak: {share:.0%} of the relay's. At least 35%: {verdict(share >= LEAST_SHARE_OF_PEAK)}")
    print(f"99th percentile: {ratio:.1f} times the relay's. At most 10: {verdict(ratio <= MOST_DELAY_RATIO)}")
    print(f"An open table: {table_kb:.0f} KB. At most {MOST_TABLE_KB}: {verdict(table_kb <= MOST_TABLE_KB)}")
