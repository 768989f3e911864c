"""How long a move takes in a room with no reviews to do, and with a queue of them."""

import sys
import time
from statistics import quantiles

import httpx

from benchmarks.rig.servers import room
from benchmarks.rig.tables import Json, choose_move

MOVES = 1500
PAUSE_SECONDS = 0.005
REVIEWS = 3


class Player:
    def __init__(self, url: str) -> None:
        self._client = httpx.Client(base_url=f"{url}/api/v1", trust_env=False, timeout=120)
        self._client.headers["Authorization"] = f"Bearer {self.call('POST', '/guests')['token']}"

    def call(self, method: str, path: str, **body: object) -> Json:
        return dict(self._client.request(method, path, json=body or None).raise_for_status().json())

    def open(self, target: int) -> str:
        return "/tables/" + str(
            self.call("POST", "/tables", opponent="bot:simple", terms={"target": target})["id"]
        )

    def play(self, path: str, pause_seconds: float = 0) -> list[float]:
        """Plays the game out, and returns how long each move took to be answered."""
        seconds = []
        while not (table := self.call("GET", path))["result"]:
            if table["view"]["legal"]:
                began = time.perf_counter()
                self.call("POST", f"{path}/moves", seq=table["seq"], move=choose_move(table))
                seconds.append(time.perf_counter() - began)
            time.sleep(pause_seconds)
        return seconds


def _time_moves(player: Player, label: str) -> None:
    seconds: list[float] = []
    while len(seconds) < MOVES:
        seconds += player.play(player.open(100), PAUSE_SECONDS)
    cuts = quantiles(seconds, n=100)
    print(f"{label:18} {1000 * cuts[49]:6.1f} {1000 * cuts[98]:6.1f}")


def main() -> None:
    with room() as server:
        server.wait_until_idle()
        player = Player(server.url)
        long_games = [player.open(1000) for _ in range(REVIEWS)]
        for path in long_games:
            player.play(path)
        print(f"Milliseconds to answer a move, over {MOVES:,} moves.\n{'':18} Median    99%")
        _time_moves(player, "No reviews")
        for path in long_games:
            player.call("POST", f"{path}/review")
        _time_moves(player, "A queue of reviews")
        states = [player.call("GET", f"{path}/review") for path in long_games]
        if states[-1]["status"] == "done" or not states[0]["percent"]:
            sys.exit("The reviewer was not at work throughout, so that measured nothing.")
