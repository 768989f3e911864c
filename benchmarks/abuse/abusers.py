"""What one person can do to a room. Each abuse is run in another process than the players who are timed."""

import asyncio
import json
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import NamedTuple

from benchmarks.rig.tables import Json

_SLOW_HAND = "7S 7H 7D 8C 9C TC AD 2D 3D 4D QS"


class Scene(NamedTuple):
    """The benchmark's own room, and a finished game of 500 deals there with a player's token."""

    port: int
    long_game: str
    token: str


class Abuser:
    def __init__(self, scene: Scene, address: str, seconds: float) -> None:
        self.scene = scene
        self.statuses: Counter[int] = Counter()
        self._address = address
        self._until = perf_counter() + seconds

    async def call(self, method: str, path: str, token: str = "", **body: object) -> Json:
        """By hand, since an HTTP library would take more of the machine than the room does."""
        content = json.dumps(body) if body else ""
        lines = [f"{method} {path} HTTP/1.1", "Host: localhost", "Connection: close"]
        lines += [f"X-Forwarded-For: {self._address}", f"Content-Length: {len(content)}"]
        lines += [f"Authorization: Bearer {token}"] if token else []
        reader, writer = await asyncio.open_connection("127.0.0.1", self.scene.port)
        writer.write("\r\n".join([*lines, "", content]).encode())
        head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        self.statuses[status := int(head.split()[1])] += 1
        return dict(json.loads(reply)) if method == "POST" and status == 200 else {}

    async def post(self, path: str, token: str = "", **body: object) -> Json:
        return await self.call("POST", f"/api/v1{path}", token, **body)

    async def guest(self) -> str:
        return str((await self.post("/guests")).get("token", ""))

    async def again_and_again(self, at_once: int, act: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while perf_counter() < self._until:
                await act()

        await asyncio.gather(*(repeat() for _ in range(at_once)))

    async def get_at_rate(self, a_second: int, path: Callable[[], str]) -> None:
        """Does not wait for the replies."""
        due = perf_counter()
        async with asyncio.TaskGroup() as requests:
            while (due := due + 1 / a_second) < self._until:
                requests.create_task(self.call("GET", path()))
                await asyncio.sleep(due - perf_counter())


async def _tables(abuser: Abuser) -> None:
    async def fill(token: str) -> None:
        await abuser.again_and_again(1, lambda: abuser.post("/tables", token, opponent="bot:simple"))

    await asyncio.gather(*[fill(await abuser.guest()) for _ in range(3)])


async def _lobby(abuser: Abuser) -> None:
    await abuser.get_at_rate(150, lambda: "/api/v1/lobby")


async def _qr(abuser: Abuser) -> None:
    await abuser.get_at_rate(150, lambda: f"/invite/{secrets.token_hex(12)}/qr.svg")


async def _analyses(abuser: Abuser) -> None:
    await abuser.again_and_again(12, lambda: abuser.post("/analysis", hand=_SLOW_HAND))


async def _long_game(abuser: Abuser) -> None:
    table = f"/api/v1/tables/{abuser.scene.long_game}"
    await asyncio.gather(
        abuser.again_and_again(5, lambda: abuser.call("GET", f"{table}/record")),
        abuser.again_and_again(5, lambda: abuser.call("GET", f"{table}/replay/499")),
    )


async def _old_seq(abuser: Abuser) -> None:
    _, table_id, token = abuser.scene
    await abuser.again_and_again(
        40, lambda: abuser.post(f"/tables/{table_id}/moves", token, seq=0, move="draw")
    )


async def _resigning(abuser: Abuser) -> None:
    winner = await abuser.guest()

    async def resign() -> None:
        loser = await abuser.guest()
        if table := await abuser.post("/tables", loser, opponent="invite", terms={"stake": 1000}):
            path = f"/tables/{table['id']}"
            table = await abuser.post(f"{path}/join", winner) or table
            for token, move in ((winner, "ready"), (loser, "ready"), (loser, "resign")):
                table = await abuser.post(f"{path}/moves", token, seq=table["seq"], move=move) or table

    await abuser.again_and_again(4, resign)


async def _deleting(abuser: Abuser) -> None:
    async def delete() -> None:
        token = await abuser.guest()
        await asyncio.gather(*(abuser.post(path, token) for path in ("/tables", "/me/delete", "/tables")))

    await abuser.again_and_again(4, delete)


async def _guests(abuser: Abuser) -> None:
    await abuser.again_and_again(8, abuser.guest)


async def _review(abuser: Abuser) -> None:
    _, table_id, token = abuser.scene
    await abuser.again_and_again(1, lambda: abuser.post(f"/tables/{table_id}/review", token))


# A review cannot be stopped, so it comes last.
ABUSES = {
    "tables": _tables,
    "lobby": _lobby,
    "qr": _qr,
    "analyses": _analyses,
    "long-game": _long_game,
    "old-seq": _old_seq,
    "resigning": _resigning,
    "deleting": _deleting,
    "guests": _guests,
    "review": _review,
}


def run_abuse(name: str, scene: Scene, address: str, seconds: float) -> Counter[int]:
    """Returns once all that was sent has been answered, with a count of the replies by status."""
    abuser = Abuser(scene, address, seconds)
    asyncio.run(ABUSES[name](abuser))
    return abuser.statuses
