"""`ginrummy serve` in real processes, to be killed, stopped and starved."""

import json
import multiprocessing
import os
import re
import threading
import time
from contextlib import suppress

import httpx

from tests.operations import launcher

PATIENCE_SECONDS = 180
METRICS_TOKEN = "a-long-enough-token"

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([launcher.__name__])


def wait_for(condition):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.02)
    return value


def status_of(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False, verify=False, timeout=PATIENCE_SECONDS).status_code


def scrape(url):
    """Each series, as Prometheus writes its name, and its value."""
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    reply = httpx.get(f"{url}/metrics", headers=headers, trust_env=False, timeout=PATIENCE_SECONDS)
    samples = (line.rsplit(" ", 1) for line in reply.raise_for_status().text.splitlines() if line[0] != "#")
    return {series: float(value) for series, value in samples}


class Server:
    """Starts at once; `ready` waits until it serves. `settings` reach it through the environment.

    `turn_ms` shortens the fast clock.
    """

    def __init__(self, database, port=0, turn_ms=None, **settings):
        settings = {"bot_pause": 0, "rate_limits": "off", "rates_url": "off", "log_format": "json"} | settings
        environment = {f"GINRUMMY_{name.upper()}": str(value) for name, value in settings.items()}
        arguments = ["serve", "--database", database, "--port", str(port)]
        self.database, self.lines, self.url = database, [], None
        heard, said = _forks.Pipe(duplex=False)
        self.process = _forks.Process(target=launcher.run, args=(arguments, environment, turn_ms, said))
        with said:
            self.process.start()
        self._reader = threading.Thread(target=self._read, args=(heard,), daemon=True)
        self._reader.start()

    def _read(self, pipe):
        with pipe, os.fdopen(os.dup(pipe.fileno())) as lines:
            for line in lines:
                self.lines.append(line)
                if address := re.match(r"The room is open at (\S+)", line):
                    self.url = address[1]

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    @property
    def output(self):
        return "".join(self.lines)

    def logged(self, event=None):
        entries = [json.loads(line) for line in self.lines if line.startswith("{")]
        return [entry for entry in entries if event in (None, entry["event"])]

    def ready(self):
        def is_serving():
            assert self.process.is_alive(), self.output
            return self.url and status_of(f"{self.url}/healthz") == 200

        wait_for(is_serving)
        return self

    def ended(self):
        """The exit status, once the process and any workers have gone."""
        self._reader.join(PATIENCE_SECONDS)
        assert not self._reader.is_alive(), self.output
        self.process.join()
        return self.process.exitcode

    def kill(self):
        self.process.kill()
        self.ended()
