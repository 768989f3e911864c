"""boardgame.io as a peer: its server, and its lobby's and Socket.IO's words for the same load generator."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import orjson
from picows import WSMsgType

from benchmarks.rig import servers
from benchmarks.rig.commits import ROOT
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.tables import Json, Pair, Seat

_FOLDER = Path(__file__).parent
# Socket.IO's packets: the server's hello, joining the game's namespace, an event in it, and a ping's answer.
_HELLO, _JOIN, _EVENT, _PING, _PONG = b"0", b"40/draw,", b"42/draw,", b"2", b"3"


@contextmanager
def boardgame_server() -> Iterator[servers.Server]:
    """Installs under runs/, from the lock file beside this one."""
    if not shutil.which("npm"):
        sys.exit("This benchmark needs Node.js 20 or newer, from https://nodejs.org")
    folder = ROOT / "runs/boardgame"
    shutil.copytree(_FOLDER, folder, dirs_exist_ok=True)
    install = ["npm", "ci", "--silent", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=folder, check=True)
    with servers.running(["node", str(folder / "server.js")], {"NODE_ENV": "production"}) as server:
        yield server


class _Seat(Seat):
    match_id = player_id = credentials = ""

    def read(self, message: memoryview) -> None:
        packet = bytes(message)
        if packet.startswith(_EVENT):
            name, _, shown, *_ = orjson.loads(packet[len(_EVENT) :])
            if name in ("sync", "update"):
                state = shown["state"] if name == "sync" else shown
                self.show({"seq": state["_stateID"], **state})
        elif packet == _PING:
            self.transport.send(WSMsgType.TEXT, _PONG)
        elif packet.startswith(_HELLO):
            self.transport.send(WSMsgType.TEXT, _JOIN)
        elif packet.startswith(_JOIN):
            self._emit("sync", self.match_id, self.player_id, self.credentials)

    def send(self, message: Json) -> None:
        move = message | {"playerID": self.player_id, "credentials": self.credentials}
        action = {"type": "MAKE_MOVE", "payload": move}
        self._emit("update", action, self.table["seq"], self.match_id, self.player_id)

    def _emit(self, *event: object) -> None:
        self.transport.send(WSMsgType.TEXT, _EVENT + orjson.dumps(event))


class _Pair(Pair):
    seat_class = _Seat

    def _next_message(self) -> tuple[Seat, Json]:
        seat = self.seats[int(self.seats[0].table["ctx"]["currentPlayer"])]
        hand = seat.table["G"]["hand"]
        return seat, {"type": "discard", "args": hand[:1]} if len(hand) > 10 else {"type": "draw", "args": []}


class BoardgameCrowd(Crowd):
    def __init__(self, server: servers.Server) -> None:
        super().__init__(server)
        self.http.base_url = f"{server.url}/games/draw"
        self._socket_url = f"ws{server.url.removeprefix('http')}/socket.io/?EIO=4&transport=websocket"

    async def _seat(self, tokens: Sequence[str]) -> Pair:
        match_id = (await self.call("/create", body={"numPlayers": 2}))["matchID"]
        pair = _Pair(self._done, sys.exit)
        for seat, player_id in zip(pair.seats, "01", strict=True):
            joined = await self.call(f"/{match_id}/join", body={"playerID": player_id, "playerName": "Guest"})
            assert isinstance(seat, _Seat)
            seat.match_id, seat.player_id, seat.credentials = match_id, player_id, joined["playerCredentials"]
        await pair.connect(self._socket_url, ("a", "b"))
        return pair
