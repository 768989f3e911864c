"""The delay at people's tables while the same room is flooded with `master` games, and then with reviews."""

import asyncio
import gc
from collections.abc import Awaitable, Callable

import uvloop

from benchmarks.rig import servers
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.tables import Json, choose_move

TABLES = 200
MOVES_A_SECOND = 200
SECONDS = 15
BURST = 30


async def play_bot(crowd: Crowd, bot: str) -> tuple[str, str]:
    """A whole game over HTTP. Returns the player's token and the table's path."""
    token = (await crowd.call("/guests"))["token"]
    table: Json = await crowd.call("/tables", token, {"opponent": f"bot:{bot}"})
    path = f"/tables/{table['id']}"
    while not table["result"]:
        if table["view"]["legal"]:
            table = await crowd.call(
                f"{path}/moves", token, {"seq": table["seq"], "move": choose_move(table)}
            )
        else:
            await asyncio.sleep(0.02 if bot != "master" else 0.2)
            table = (await crowd.http.get(path, headers={"Authorization": f"Bearer {token}"})).json()
    return token, path


async def report(crowd: Crowd, name: str, job: Callable[[int], Awaitable[object]] | None = None) -> None:
    jobs = [asyncio.ensure_future(job(number)) for number in range(BURST)] if job else []
    _, median, p99, worst = await crowd.at_rate(MOVES_A_SECOND, SECONDS)
    print(f"{name:22} {median:10.1f} {p99:8.1f} {worst:9.1f}")
    for each in jobs:
        if each.done():
            each.result()
        each.cancel()


async def measure(server: servers.Server) -> None:
    crowd = Crowd(server)
    await crowd.grow_to(TABLES)
    played = await asyncio.gather(*(play_bot(crowd, "simple") for _ in range(BURST)))
    print(f"{'':22} {'Median ms':>10} {'99th ms':>8} {'Worst ms':>9}")
    await report(crowd, "Alone")
    await report(crowd, f"{BURST} master games", lambda _: play_bot(crowd, "master"))
    await report(
        crowd, f"{BURST} reviews", lambda game: crowd.call(f"{played[game][1]}/review", played[game][0])
    )
    crowd.close()


def main() -> None:
    gc.disable()
    with servers.room() as server:
        server.wait_until_idle()
        uvloop.run(measure(server))
