"""What a move costs early and late in a game of 500 deals: bytes to both seats, and processor time.

Purse Play for nothing has no end, so four tables play it side by side. The last release sends whole tables.
"""

from statistics import fmean
from typing import NamedTuple

import uvloop

from benchmarks.rig import servers
from benchmarks.rig.commits import commits_to_compare
from benchmarks.rig.crowd import Crowd
from benchmarks.verdicts import verdict

TABLES = 4
DEALS = 500
DEALS_MEASURED = 25
MAX_BYTES = 1000


class Stretch(NamedTuple):
    sizes: list[int]
    processor_seconds: float


async def play(crowd: Crowd, server: servers.Server, until_deal: int) -> Stretch:
    sizes, began = [], servers.cpu_seconds(server.pid)
    crowd.on_shown = lambda pair: sizes.append(pair.bytes_heard)
    await crowd.play_while(lambda pair: len(pair.seats[0].table["sheet"]) < until_deal)
    return Stretch(sizes, servers.cpu_seconds(server.pid) - began)


async def measure(name: str, server: servers.Server, *, whole_tables: bool) -> float:
    """The larger of the two means."""
    crowd = Crowd(server, {"game": "purse"}, whole_tables=whole_tables)
    await crowd.grow_to(TABLES)
    first = await play(crowd, server, DEALS_MEASURED)
    await play(crowd, server, DEALS - DEALS_MEASURED)
    last = await play(crowd, server, DEALS)
    crowd.close()
    for label, (sizes, seconds) in {"first": first, "last": last}.items():
        over = sum(size >= MAX_BYTES for size in sizes) / len(sizes)
        print(
            f"{name}, the {label} {DEALS_MEASURED} deals: {fmean(sizes):,.0f} bytes a move, and at most"
            f" {max(sizes):,}; {over:.0%} of moves reach 1 KB. {seconds / len(sizes) * 1e6:.0f} µs a move."
        )
    return max(fmean(first.sizes), fmean(last.sizes))


def mean_bytes(commit: str | None) -> float:
    with servers.room(commit=commit) as server:
        server.wait_until_idle()
        return uvloop.run(measure(commit or "room", server, whole_tables=bool(commit)))


def main() -> None:
    ours = mean_bytes(None)
    for commit in commits_to_compare():
        mean_bytes(commit)
    print(f"A move's mean, early and late: under {MAX_BYTES:,} bytes: {verdict(ours < MAX_BYTES)}")
