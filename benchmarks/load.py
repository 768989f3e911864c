"""The room beside the last release and a bare relay: peak moves a second, delay, and memory a table.

Each holds 2,000 tables of two sockets. The rooms' players make legal moves in Match Play to 100, and each
move is synced to SQLite before anyone is shown it. The relay runs with its garbage collector off. The servers
take short turns under load, so that a shared machine's slow spells fall on all of them alike.
"""

import gc
from contextlib import ExitStack
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import uvloop

from benchmarks.rig import servers
from benchmarks.rig.commits import commits_to_compare
from benchmarks.rig.crowd import Crowd, Delays, RelayedCrowd
from benchmarks.verdicts import verdict

TABLES = 2000
ROUNDS = 6
PEAK_SECONDS = 5
DELAY_SECONDS = 10
# A few deals, so that deals end at a steady rate.
STAGGER_MOVES = 120

MIN_SHARE_OF_EARLIER_PEAK = 0.9
MIN_SHARE_OF_RELAYS_PEAK = 0.35
MAX_DELAY_RATIO = 10
MAX_TABLE_KB = 150


@dataclass
class Contender:
    name: str
    server: servers.Server
    crowd: Crowd
    empty_bytes: int = 0
    peaks: list[float] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)

    @property
    def table_kb(self) -> float:
        return (self.server.memory_bytes() - self.empty_bytes) / (TABLES - 10) / 1000

    async def fill(self) -> None:
        await self.crowd.grow_to(10)
        await self.crowd.stagger(STAGGER_MOVES)
        self.empty_bytes = self.server.memory_bytes()
        await self.crowd.grow_to(TABLES)
        await self.crowd.stagger(STAGGER_MOVES)


async def measure(rooms: dict[str, servers.Server], relay: servers.Server) -> None:
    contenders = [Contender(name, server, Crowd(server)) for name, server in rooms.items()]
    contenders.append(Contender("relay", relay, RelayedCrowd(relay)))
    for each in contenders:
        await each.fill()
    for _ in range(ROUNDS):
        for each in contenders:
            each.peaks.append(await each.crowd.peak(PEAK_SECONDS))
    for _ in range(ROUNDS):
        for each in contenders:
            each.delays += await each.crowd.delays_at_rate(fmean(contenders[0].peaks) / 2, DELAY_SECONDS)
    report(contenders)
    for each in contenders:
        each.crowd.close()


def report(contenders: list[Contender]) -> None:
    headings = ("Peak moves/s", "Then moves/s", "Median ms", "99th ms", "Worst ms", "KB a table")
    print(" " * 8, *(f"{heading:>13}" for heading in headings))
    for each in contenders:
        rate, *delays = Delays.of(each.delays, ROUNDS * DELAY_SECONDS)
        rates = (f"{figure:13,.0f}" for figure in (fmean(each.peaks), rate))
        print(f"{each.name:8}", *rates, *(f"{figure:13.1f}" for figure in (*delays, each.table_kb)))
    room, *earlier, relay = contenders
    share = fmean(room.peaks) / fmean(relay.peaks)
    print(f"Peak: {share:.0%} of the relay's. At least 35%: {verdict(share >= MIN_SHARE_OF_RELAYS_PEAK)}")
    for each in earlier:
        share = fmean(room.peaks) / fmean(each.peaks)
        by_round = " ".join(
            f"{ours / theirs:.0%}" for ours, theirs in zip(room.peaks, each.peaks, strict=True)
        )
        met = verdict(share >= MIN_SHARE_OF_EARLIER_PEAK)
        print(f"Peak: {share:.0%} of {each.name}'s (by round, {by_round}). At least 90%: {met}")
    ratio = float(np.percentile(room.delays, 99) / np.percentile(relay.delays, 99))
    print(f"99th percentile: {ratio:.1f} times the relay's. At most 10: {verdict(ratio <= MAX_DELAY_RATIO)}")
    print(f"An open table: at most {MAX_TABLE_KB} KB: {verdict(room.table_kb <= MAX_TABLE_KB)}")


def main() -> None:
    # The load generator's own collections would be charged to the server.
    gc.disable()
    with ExitStack() as running:
        rooms = {
            commit or "room": running.enter_context(servers.room(commit=commit))
            for commit in (None, *commits_to_compare())
        }
        for server in rooms.values():
            server.wait_until_idle()
        uvloop.run(measure(rooms, running.enter_context(servers.relay())))
