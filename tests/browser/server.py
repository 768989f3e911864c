"""A real room, in a process of its own, for a browser to visit."""

import os
import socket
import subprocess
import sys
import time

import httpx

START_TIMEOUT_SECONDS = 180
SERVE = ("-c", "from ginrummy.cli.app import main; main()", "serve")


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
        self.environment = {
            **{key: value for key, value in os.environ.items() if not key.startswith("GINRUMMY_")},
            "GINRUMMY_BOT_PAUSE": "0",
            "GINRUMMY_RATE_LIMITS": "off",
            "GINRUMMY_RATES_URL": "off",
            **environment,
        }

    def start(self):
        command = [sys.executable, *SERVE, "--port", str(self.port), "--database", self.database]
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
