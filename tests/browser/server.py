"""A real room, in a process of its own, for a browser to visit."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

from ginrummy.cards import PACK

START_TIMEOUT_SECONDS = 180
LAUNCHER = Path(__file__).with_name("stacked.py")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class LiveRoom:
    """`ginrummy serve` on a free port, with its database and log in `folder`."""

    def __init__(self, folder, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = f"sqlite:///{folder / 'room.db'}"
        self.log = folder / "room.log"
        self._decks = folder / "decks.txt"
        self.stack()
        self.environment = {
            **{key: value for key, value in os.environ.items() if not key.startswith("GINRUMMY_")},
            "GINRUMMY_BOT_PAUSE": "0",
            "GINRUMMY_RATE_LIMITS": "off",
            "GINRUMMY_RATES_URL": "off",
            **environment,
        }

    def stack(self, *decks):
        """The next decks start with these: the non-dealer's ten, the dealer's, the upcard, the stock."""
        tops = [deck.split() for deck in decks]
        packs = [top + [str(card) for card in PACK if str(card) not in top] for top in tops]
        self._decks.write_text("\n".join(map(" ".join, packs)))

    def start(self):
        serve = ["serve", "--port", str(self.port), "--database", self.database]
        # -P keeps this folder off the path, where its modules could hide others.
        command = [sys.executable, "-P", LAUNCHER, self._decks, *serve]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        deadline = time.monotonic() + START_TIMEOUT_SECONDS
        while not self._healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The room did not start:\n{self.log.read_text()}")
            time.sleep(0.1)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _healthy(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200
        except httpx.TransportError:
            return False
