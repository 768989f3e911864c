"""Copies SQLite's WAL into the database beside the writer. Left to SQLite, every move would wait for that."""

import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

_EVERY_SECONDS = 3
# Each passive pass copies what came in during the one before. The last shuts the writer out for the few
# pages left, so that the WAL can start again from its beginning.
_PASSES = ("PASSIVE", "PASSIVE", "PASSIVE", "FULL")


class Checkpointer:
    def __init__(self, path: Path) -> None:
        self._address = f"{path.as_uri()}?mode=rw"
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="database-checkpoints", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping.wait(_EVERY_SECONDS):
            # It never waits for a lock. A failing disk is the writer's to report.
            with suppress(sqlite3.Error), closing(sqlite3.connect(self._address, 0, uri=True)) as connection:
                connection.execute("PRAGMA synchronous=FULL")
                for mode in _PASSES:
                    connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()
