"""Seconds from `ginrummy serve` to a hand dealt against `club`: with nothing compiled yet, and later."""

import sys
from statistics import median
from time import perf_counter

import httpx

from benchmarks.rig import servers

LATER_STARTS = 5


def seconds_to_a_hand(cache: str) -> float:
    started = perf_counter()
    with (
        servers.room(NUMBA_CACHE_DIR=cache) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", timeout=120, trust_env=False) as client,
    ):
        client.headers["Authorization"] = f"Bearer {client.post('/guests').json()['token']}"
        table = client.post("/tables", json={"opponent": "bot:club"}).json()
        table = client.post(
            f"/tables/{table['id']}/moves", json={"seq": table["seq"], "move": "ready"}
        ).json()
        seconds = perf_counter() - started
        if not table["view"]["hand"]:
            sys.exit("No hand was dealt.")
        # Let it finish compiling, as a real first run would.
        server.wait_until_idle()
    return seconds


def main() -> None:
    with servers.scratch_folder() as cache:
        print(f"First start:  {seconds_to_a_hand(str(cache)):.1f} s")
        later = median(seconds_to_a_hand(str(cache)) for _ in range(LATER_STARTS))
        print(f"Later starts: {later:.1f} s, the median of {LATER_STARTS}")
