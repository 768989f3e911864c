"""A room or a peer in its own process, on loopback. Its memory and time are read from Linux's /proc."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from benchmarks.rig.commits import python_at
from tests.support.postgres import free_port

_SETTINGS = {
    "GINRUMMY_RATE_LIMITS": "off",
    "GINRUMMY_BOT_PAUSE": "0",
    "GINRUMMY_RATES_URL": "off",
    "GINRUMMY_LOG_LEVEL": "warning",
}


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Server:
    pid: int
    url: str
    seconds_to_start: float

    def memory_bytes(self) -> int:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * resource.getpagesize()

    def wait_until_idle(self) -> None:
        """A room goes on loading its bots after it opens."""
        used = -1.0
        while (now := cpu_seconds(self.pid)) - used > 0.02:
            used = now
            time.sleep(1)


@contextmanager
def running(program: Sequence[str], settings: dict[str, str]) -> Iterator[Server]:
    """The program is given a free port as its last argument."""
    _, max_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max_files, max_files))
    port, started = free_port(), time.perf_counter()
    url, command = f"http://127.0.0.1:{port}", [*program, str(port)]
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.DEVNULL) as process:
        try:
            _wait_for(process, url)
            yield Server(process.pid, url, time.perf_counter() - started)
        finally:
            process.kill()


def _wait_for(process: "subprocess.Popen[bytes]", url: str) -> None:
    with httpx.Client(timeout=120, trust_env=False) as client:
        while process.poll() is None:
            try:
                client.get(f"{url}/healthz").raise_for_status()
            except httpx.HTTPError:
                time.sleep(0.02)
            else:
                return
    sys.exit("The server did not start.")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Beside the checkout, since the system's temporary folder may be in memory, where a sync is free."""
    runs = Path(__file__).parents[2] / "runs"
    runs.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=runs) as folder:
        yield Path(folder)


@contextmanager
def room(database: str | None = None, commit: str | None = None, **environment: str) -> Iterator[Server]:
    """`ginrummy serve`, on a new SQLite file unless a database is named. It runs `commit` if given."""
    # -E keeps PYTHONPATH from giving an earlier commit the working tree's code.
    python = [str(python_at(commit)), "-E"] if commit else [sys.executable]
    with scratch_folder() as folder:
        arguments = ["ginrummy", "serve", "--database", database or f"sqlite:///{folder}/room.db", "--port"]
        with running([*python, "-m", *arguments], _SETTINGS | environment) as server:
            yield server


@contextmanager
def relay() -> Iterator[Server]:
    with running([sys.executable, "-m", "benchmarks.rig.relay"], {}) as server:
        yield server
