"""The room beside boardgame.io, the last release and a bare relay: peak moves a second, delay and memory.

Each holds 500 tables of two sockets. The rooms' players make legal moves in Match Play to 100, and each
move is synced to SQLite before anyone is shown it. boardgame.io keeps its games in memory. The relay runs
with its garbage collector off. The servers take short turns under load, so that a shared machine's slow
spells fall on all of them alike.
"""

import asyncio
import gc
import os
from contextlib import ExitStack
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import uvloop

from benchmarks.rig import servers
from benchmarks.rig.boardgame import BoardgameCrowd, boardgame_server
from benchmarks.rig.commits import commits_to_compare
from benchmarks.rig.crowd import Crowd, Delays, RelayedCrowd
from benchmarks.verdicts import verdict

# The load generator needs ten open files a table, and many systems allow 20,000 at most.
TABLES = int(os.environ.get("TABLES", "500"))
ROUNDS = 4
PEAK_SECONDS = 3
DELAY_SECONDS = 2
# Well within every contender's peak.
DELAY_MOVES_A_SECOND = 800
# About two deals, so that deals end at a steady rate.
STAGGER_MOVES = 60

MIN_TIMES_BOARDGAMES_PEAK = 2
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


async def measure(contenders: list[Contender]) -> None:
    await asyncio.gather(*(each.fill() for each in contenders))
    for _ in range(ROUNDS):
        for each in contenders:
            each.peaks.append(await each.crowd.peak(PEAK_SECONDS))
    for _ in range(ROUNDS):
        for each in contenders:
            each.delays += await each.crowd.delays_at_rate(DELAY_MOVES_A_SECOND, DELAY_SECONDS)
    report(contenders)
    for each in contenders:
        each.crowd.close()


def report(contenders: list[Contender]) -> None:
    headings = (
        "Peak moves/s",
        "Then moves/s",
        "Bytes a move",
        "Median ms",
        "99th ms",
        "Worst ms",
        "KB a table",
    )
    print(" " * 12, *(f"{heading:>13}" for heading in headings))
    for each in contenders:
        rate, *delays = Delays.of(each.delays, ROUNDS * DELAY_SECONDS)
        whole = (fmean(each.peaks), rate, each.crowd.bytes_heard / each.crowd.moves)
        figures = [f"{figure:13,.0f}" for figure in whole]
        print(f"{each.name:12}", *figures, *(f"{figure:13.1f}" for figure in (*delays, each.table_kb)))
    room, with_limits, *earlier, boardgame, relay = contenders
    for each in (room, with_limits):
        compare_peaks(each, boardgame, MIN_TIMES_BOARDGAMES_PEAK)
    for each in earlier:
        compare_peaks(room, each, MIN_SHARE_OF_EARLIER_PEAK)
    compare_peaks(room, relay, MIN_SHARE_OF_RELAYS_PEAK)
    ratio = float(np.percentile(room.delays, 99) / np.percentile(relay.delays, 99))
    print(f"99th percentile: {ratio:.1f} times the relay's. At most 10: {verdict(ratio <= MAX_DELAY_RATIO)}")
    print(f"An open table: at most {MAX_TABLE_KB} KB: {verdict(room.table_kb <= MAX_TABLE_KB)}")


def compare_peaks(ours: Contender, theirs: Contender, target: float) -> None:
    ratio = fmean(ours.peaks) / fmean(theirs.peaks)
    by_round = " ".join(f"{own / other:.2f}" for own, other in zip(ours.peaks, theirs.peaks, strict=True))
    found = f"Peak of {ours.name}: {ratio:.2f} times {theirs.name}'s (by round, {by_round})."
    print(f"{found} At least {target}: {verdict(ratio >= target)}")


def main() -> None:
    # The load generator's own collections would be charged to the server.
    gc.disable()
    with ExitStack() as running:
        start = running.enter_context
        room, with_limits = start(servers.room()), start(servers.room(GINRUMMY_RATE_LIMITS="on"))
        earlier = {commit: start(servers.room(commit=commit)) for commit in commits_to_compare()}
        boardgame, relay = start(boardgame_server()), start(servers.relay())
        contenders = [
            Contender("room", room, Crowd(room)),
            Contender("limits on", with_limits, Crowd(with_limits)),
            *(Contender(commit, each, Crowd(each, whole_tables=True)) for commit, each in earlier.items()),
            Contender("boardgame.io", boardgame, BoardgameCrowd(boardgame)),
            Contender("relay", relay, RelayedCrowd(relay)),
        ]
        for each in contenders:
            each.server.wait_until_idle()
        uvloop.run(measure(contenders))
