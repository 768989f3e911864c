"""What other players notice while one person abuses a room that has its default limits."""

import asyncio
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import count
from multiprocessing import get_context
from time import perf_counter
from typing import Any

import httpx
import numpy as np
from picows import WSListener, ws_connect

from benchmarks.abuse.abusers import ABUSES, Scene, run_abuse
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.servers import Server, room, scratch_folder
from benchmarks.rig.tables import choose_move
from benchmarks.verdicts import verdict
from ginrummy.room.room import Room
from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.settings import load_settings
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.db.database import Database
from ginrummy.store.db.opening import open_engine
from ginrummy.store.runtime.sql_storage import SqlStorage
from tests.support.long_games import store_long_game

TABLES, MOVES_A_SECOND, ROUNDS = 50, 150, 3
STRETCH_SECONDS = float(os.environ.get("STRETCH", "4"))
MAX_MOVE_RATIO, MAX_HINT_RATIO = 3, 2

_LONG_GAME_DEALS = 500
_HOSTS, _OFFERS_EACH = 4, 25
# A player may ask the coach twice a second.
_BETWEEN_HINTS_SECONDS = 0.55


@dataclass
class Times:
    moves: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)

    def figures_ms(self) -> tuple[float, float]:
        return 1000 * float(np.percentile(self.moves, 99)), 1000 * float(np.median(self.hints))


async def _prepare_long_game(url: str) -> tuple[str, str]:
    """Its id, and a player's token."""
    database = Database(open_engine(url))
    storage = SqlStorage(database)
    quiet_room = Room(storage, load_settings(database=url))
    await quiet_room.sweeper.start()
    (ann, token), (bob, _) = [await database.write(create_guest, 0, wall_clock_ms()) for _ in range(2)]
    table_id = await store_long_game(quiet_room, storage, (ann, bob), _LONG_GAME_DEALS)
    await quiet_room.move(table_id, ann.id, 0, "resign")
    await quiet_room.sweeper.stop()
    await storage.close()
    return table_id, token


class Bystanders:
    """Tables in play, a full lobby, and a seated player who keeps asking for a hint."""

    def __init__(self, server: Server) -> None:
        self._crowd = Crowd(server, {"target": 1000})
        self._hint_path = self._hint_token = ""
        self._hosts: list[Any] = []

    async def arrive(self) -> None:
        crowd = self._crowd
        await self._sit_down_for_hints()
        await crowd.grow_to(TABLES)
        await crowd.stagger(20)
        for _ in range(_HOSTS):
            token = (await crowd.call("/guests"))["token"]
            for _ in range(_OFFERS_EACH):
                table = await crowd.call("/tables", token)
            # An offer is listed while its host is online.
            url = f"ws{crowd.api.removeprefix('http')}/tables/{table['id']}/live"
            self._hosts.append(await ws_connect(WSListener, url, extra_headers=_as(token)))

    async def play(self, times: Times) -> None:
        asking = asyncio.create_task(self._ask_for_hints(times.hints))
        times.moves += await self._crowd.delays_at_rate(MOVES_A_SECOND, STRETCH_SECONDS)
        await asking

    def leave(self) -> None:
        self._crowd.close()

    async def _sit_down_for_hints(self) -> None:
        """Plays up to the first discard, and stays there."""
        crowd = self._crowd
        token = self._hint_token = (await crowd.call("/guests"))["token"]
        path = f"/tables/{(await crowd.call('/tables', token, {'opponent': 'bot:simple'}))['id']}"
        while len((table := await self._get(path))["view"]["hand"]) <= 10:
            if table["view"]["legal"]:
                await crowd.call(f"{path}/moves", token, {"seq": table["seq"], "move": choose_move(table)})
            await asyncio.sleep(0.05)
        self._hint_path = f"{path}/hint"
        await self._get(self._hint_path)

    async def _ask_for_hints(self, seconds: list[float]) -> None:
        until = perf_counter() + STRETCH_SECONDS - _BETWEEN_HINTS_SECONDS
        while perf_counter() < until:
            await asyncio.sleep(_BETWEEN_HINTS_SECONDS)
            began = perf_counter()
            await self._get(self._hint_path)
            seconds.append(perf_counter() - began)

    async def _get(self, path: str) -> Any:
        return (await self._crowd.http.get(path, headers=_as(self._hint_token))).raise_for_status().json()


def _as(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def _report(name: str, quiet: Times, abused: Times, statuses: Counter[int]) -> None:
    (move, hint), (abused_move, abused_hint) = quiet.figures_ms(), abused.figures_ms()
    is_met = abused_move <= MAX_MOVE_RATIO * move and abused_hint <= MAX_HINT_RATIO * hint
    replies = ", ".join(f"{status}: {times:,}" for status, times in sorted(statuses.items()))
    print(
        f"{name:10} {move:6.1f} {abused_move:7.1f} {abused_move / move:6.1f}   "
        f"{hint:6.1f} {abused_hint:7.1f} {abused_hint / hint:6.1f}   {verdict(is_met):7} {replies}",
        flush=True,
    )


async def _measure(server: Server, scene: Scene, names: list[str], abuser: ProcessPoolExecutor) -> None:
    bystanders, loop = Bystanders(server), asyncio.get_running_loop()
    # A new address for each stretch, so that the abuser always starts with all that the limits allow.
    addresses = (f"192.0.2.{number}" for number in count(1))
    await bystanders.arrive()
    await asyncio.gather(loop.run_in_executor(abuser, _start_abuser), bystanders.play(Times()))
    print(f"Milliseconds.  {'A move, 99%':24}A hint, median")
    print(f"{'':11}{' Quiet  Abused  Ratio   ' * 2}Targets The abuser's replies")
    for name in names:
        quiet, abused, statuses = Times(), Times(), Counter[int]()
        for times in [quiet] * ROUNDS + [abused] * ROUNDS if name == "review" else [quiet, abused] * ROUNDS:
            if times is quiet:
                await bystanders.play(quiet)
                continue
            abuse = loop.run_in_executor(abuser, run_abuse, name, scene, next(addresses), STRETCH_SECONDS)
            await bystanders.play(abused)
            statuses += await abuse
        _report(name, quiet, abused, statuses)
    bystanders.leave()


def _start_abuser() -> None:
    """A real abuser has a machine of their own, so this one gives way."""
    os.nice(5)


def main() -> None:
    wanted = os.environ.get("ABUSE", ",".join(ABUSES)).split(",")
    if unknown := set(wanted) - set(ABUSES):
        sys.exit(f"No abuse is called {unknown.pop()}. Choose from {', '.join(ABUSES)}.")
    with scratch_folder() as folder, ProcessPoolExecutor(1, get_context("spawn")) as abuser:
        database = f"sqlite:///{folder}/room.db"
        stored = asyncio.run(_prepare_long_game(database))
        with room(database, GINRUMMY_RATE_LIMITS="on") as server:
            server.wait_until_idle()
            scene = Scene(httpx.URL(server.url).port or 0, *stored)
            asyncio.run(_measure(server, scene, [name for name in ABUSES if name in wanted], abuser))
