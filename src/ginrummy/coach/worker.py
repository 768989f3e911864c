"""`python -m ginrummy.coach.worker`: reviews for a room, in a process that shares no GIL with its tables.

A line in is `{"id", "record", "seat"}` to start a review, or `{"id"}` to drop it. The lines out are
`{"id", "percent"}` as it goes, then `{"id", "review"}` in the form to store, or `{"id", "failed"}`.
"""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from queue import SimpleQueue

from ginrummy.coach.reviews import review_steps
from ginrummy.records import replay
from ginrummy.rules.units import Json

Steps = Generator[float, None, Json]


@dataclass
class _Review:
    steps: Steps
    moves: int
    done: float = 0

    @property
    def moves_left(self) -> float:
        return self.moves * (1 - self.done)


class Rota:
    """Reviews take turns, a decision at a time.

    Every other turn goes to the one that is nearest its end, so that they do not all finish late together.
    """

    def __init__(self, send: Callable[[Json], object]) -> None:
        self._send = send
        self._line: dict[int, _Review] = {}
        self._is_shortests_turn = False

    def __bool__(self) -> bool:
        return bool(self._line)

    def add(self, number: int, steps: Steps, moves: int) -> None:
        self._line[number] = _Review(steps, moves)

    def drop(self, number: int) -> None:
        self._line.pop(number, None)

    def take_turn(self) -> None:
        self._is_shortests_turn = not self._is_shortests_turn
        if self._is_shortests_turn:
            number = min(self._line, key=lambda each: self._line[each].moves_left)
        else:
            number = next(iter(self._line))
            self._line[number] = self._line.pop(number)
        review = self._line[number]
        try:
            before, review.done = review.done, next(review.steps)
        except StopIteration as finished:
            self.drop(number)
            self._send({"id": number, "review": finished.value})
        except Exception as error:
            self.drop(number)
            self._send({"id": number, "failed": repr(error)})
        else:
            if int(100 * review.done) > int(100 * before):
                self._send({"id": number, "percent": int(100 * review.done)})


def _steps(request: Json) -> Steps:
    return (yield from review_steps(replay(request["record"]), request["seat"]))


def _read_requests(requests: "SimpleQueue[str]") -> None:
    for line in sys.stdin:
        requests.put(line)
    requests.put("")


def main() -> None:
    # The room stops this process. If the room is killed instead, the end of the input does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    requests: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(requests,), daemon=True).start()
    rota = Rota(lambda message: print(json.dumps(message), flush=True))
    while True:
        if rota and requests.empty():
            rota.take_turn()
        elif not (line := requests.get()).endswith("\n"):
            return
        elif "record" in (request := json.loads(line)):
            rota.add(request["id"], _steps(request), sum(len(d["moves"]) for d in request["record"]["deals"]))
        else:
            rota.drop(request["id"])


if __name__ == "__main__":
    main()
