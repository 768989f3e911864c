"""A room's memory over ten minutes in which staked games end and new ones begin, on new sockets."""

import gc

import uvloop

from benchmarks.rig import servers
from benchmarks.rig.crowd import Crowd
from benchmarks.verdicts import verdict

TABLES = 200
MOVES_A_SECOND = 800
MINUTES = 10
SAMPLES_A_MINUTE = 6
TERMS = {"game": "money", "target": 50, "stake": 1, "buy_in": 100}
# From the highest of minutes 3 and 4, by when the room has filled, to the highest of the last two.
MAX_GROWTH = 0.02


async def soak(server: servers.Server) -> list[int]:
    crowd = Crowd(server, TERMS)
    await crowd.grow_to(TABLES)
    highest = []
    print(f"{'Minute':>6} {'Games ended':>12} {'Highest MB':>11}")
    for minute in range(1, MINUTES + 1):
        samples = []
        for _ in range(SAMPLES_A_MINUTE):
            await crowd.at_rate(MOVES_A_SECOND, 60 / SAMPLES_A_MINUTE)
            samples.append(server.memory_bytes())
        highest.append(max(samples))
        print(f"{minute:6} {crowd.games_finished:12,} {highest[-1] / 1e6:11.1f}", flush=True)
        gc.collect()
    crowd.close()
    return highest


def main() -> None:
    with servers.room() as server:
        server.wait_until_idle()
        highest = uvloop.run(soak(server))
    growth = max(highest[-2:]) / max(highest[2:4]) - 1
    print(f"Growth after minute 4: {growth:.1%}. At most {MAX_GROWTH:.0%}: {verdict(growth <= MAX_GROWTH)}")
