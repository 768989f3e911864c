"""The longest that a room of 2,000 tables stops in ten minutes, beside the last release.

A pause is a stretch in which no table is shown a move, though moves keep arriving. It is measured by the
clock, and in the room's own processor time, which other programs on the machine do not add to. Games end all
the while, and new ones begin on new sockets.
"""

import gc
from time import perf_counter

import uvloop

from benchmarks.rig import servers
from benchmarks.rig.commits import commits_to_compare
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.tables import Pair
from benchmarks.verdicts import verdict

TABLES = 2000
MINUTES = 10
# A move every four seconds at each table.
MOVES_A_SECOND = 500
# Games short enough that most tables end in the time, at a steady rate.
TERMS = {"target": 50}
STAGGER_MOVES = 60
NOTICEABLE_SECONDS = 0.1
MAX_SHARE = 0.25


class Pauses:
    def __init__(self, server: servers.Server) -> None:
        self._pid = server.pid
        self._last = self._now()
        self.by_clock: list[float] = []
        self.by_processor: list[float] = []

    def note_move(self, _pair: Pair) -> None:
        last, self._last = self._last, self._now()
        self.by_clock.append(self._last[0] - last[0])
        self.by_processor.append(self._last[1] - last[1])

    def _now(self) -> tuple[float, float]:
        return perf_counter(), servers.cpu_seconds(self._pid)


async def measure(name: str, server: servers.Server, *, whole_tables: bool) -> Pauses:
    crowd = Crowd(server, TERMS, whole_tables=whole_tables)
    await crowd.grow_to(TABLES)
    await crowd.stagger(STAGGER_MOVES)
    pauses, ended_before, bytes_before = Pauses(server), crowd.games_finished, server.memory_bytes()
    crowd.on_shown = pauses.note_move
    rate = (await crowd.at_rate(MOVES_A_SECOND, MINUTES * 60)).moves_a_second
    noticeable = sum(seconds > NOTICEABLE_SECONDS for seconds in pauses.by_processor)
    print(
        f"{name}: the longest pause is {max(pauses.by_clock) * 1000:.0f} ms by the clock, and"
        f" {max(pauses.by_processor) * 1000:.0f} ms of processor time; {noticeable} took over 100 ms of it."
        f" {rate:.0f} moves a second, {crowd.games_finished - ended_before:,} games ended,"
        f" and memory went from {bytes_before / 1e6:.0f} to {server.memory_bytes() / 1e6:.0f} MB.",
        flush=True,
    )
    crowd.close()
    return pauses


def pauses_of(commit: str | None) -> Pauses:
    with servers.room(commit=commit) as server:
        server.wait_until_idle()
        return uvloop.run(measure(commit or "room", server, whole_tables=bool(commit)))


def main() -> None:
    # The load generator's own collections would look like the room's.
    gc.disable()
    ours = pauses_of(None)
    for commit in commits_to_compare():
        theirs = pauses_of(commit)
        for label, share in (
            ("By the clock", max(ours.by_clock) / max(theirs.by_clock)),
            ("In processor time", max(ours.by_processor) / max(theirs.by_processor)),
        ):
            print(f"{label}: {share:.0%} of {commit}'s. At most 25%: {verdict(share <= MAX_SHARE)}")
