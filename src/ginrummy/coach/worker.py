"""`python -m ginrummy.coach.worker`: reviews for a room, in a process that shares no GIL with its tables.

Each line in is `{"record", "seat"}`. The lines out are `{"percent"}` as it goes, then `{"review"}`, which
is in the form to store.
"""

import json
import os
import signal
import sys

from ginrummy.coach.reviews import stored_review
from ginrummy.records import replay


def _send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    # The room stops this process. If the room is killed instead, the next line out ends it quietly.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for line in sys.stdin:
        job = json.loads(line)
        game = replay(job["record"])
        _send(review=stored_review(game, job["seat"], lambda done: _send(percent=int(100 * done))))


if __name__ == "__main__":
    main()
