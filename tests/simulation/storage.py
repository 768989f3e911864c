"""The real SQL store on SQLite in memory, with no threads, behind a connection that is slow and fails."""

import asyncio
import sqlite3
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sqlalchemy import StaticPool, create_engine

from ginrummy.errors import UnavailableError
from ginrummy.store.db.engines import writing
from ginrummy.store.db.notify import notify
from ginrummy.store.db.opening import open_engine
from ginrummy.store.runtime.sql_storage import SqlStorage
from ginrummy.store.tables.events import insert_events
from tests.simulation.clock import later


def _outage():
    return UnavailableError("try-again", "The simulated database failed.")


class Disk:
    """What outlives a process. It also carries notices between processes, as PostgreSQL does."""

    def __init__(self):
        self.blank = sqlite3.connect(":memory:")
        with TemporaryDirectory() as folder:
            path = Path(folder) / "room.db"
            open_engine(f"sqlite:///{path}").dispose()
            with closing(sqlite3.connect(path)) as migrated:
                migrated.backup(self.blank)
        self.memory = sqlite3.connect(":memory:", isolation_level=None)
        self.memory.execute("PRAGMA foreign_keys=ON")
        self.engine = create_engine("sqlite://", creator=lambda: self.memory, poolclass=StaticPool)
        self.reader = self.engine.connect()

    @contextmanager
    def emptied(self, after_commit):
        self.after_commit = after_commit
        self.blank.backup(self.memory)
        self.down, self.listeners, self.notices = False, [], []
        senders = [each for each in list(sys.modules.values()) if vars(each).get("notify") is notify]
        with ExitStack() as patches:
            for module in senders:
                patches.enter_context(patch.object(module, "notify", self._notify))
            yield

    def commit(self, query, *, fail=False, sender=None):
        self.notices = []
        with writing(self.engine) as connection:
            answer = query(connection)
            if fail:
                raise _outage()
        self.after_commit()
        for listener in self.listeners:
            for notice in self.notices if listener is not sender else ():
                listener.hear(*notice)
        return answer

    def _notify(self, _connection, table_ids, *, extras=False):
        self.notices += [(table_id, extras) for table_id in table_ids]


class FaultyDatabase:
    """Stands in for `Database`. As there, a write goes ahead even if its caller has gone."""

    def __init__(self, disk, faults, name, shared):
        self.disk, self.faults, self.shared = disk, faults, shared
        self.engine, self.node_id = disk.engine, name
        self.random = faults.random(name, "database")
        self.changed = None
        self.deaf = self.dead = False

    async def read(self, query, *args, **kwargs):
        await asyncio.sleep(self._delay())
        if self.dead or self.disk.down or self._strike("failed reads"):
            raise _outage()
        answer = query(self.disk.reader, *args, **kwargs)
        # By the time that an answer arrives it may be out of date.
        await asyncio.sleep(self._delay())
        return answer

    async def write(self, query, *args, **kwargs):
        def bound(connection):
            return query(connection, *args, **kwargs)

        if self.dead:
            raise _outage()
        if self.shared and self._strike("commits that landed after their error"):
            later(self.random.uniform(0, 2), self._commit, bound, asyncio.Queue())
            raise _outage()
        answers = asyncio.Queue()
        later(self._delay(), self._commit, bound, answers)
        answer = await answers.get()
        await asyncio.sleep(self._delay())
        if isinstance(answer, Exception):
            raise answer
        if self._strike("commits whose answer was lost"):
            raise _outage()
        return answer

    async def log(self, row):
        await self.write(insert_events, [row])

    async def close(self):
        self.dead = True
        if self in self.disk.listeners:
            self.disk.listeners.remove(self)

    def hear(self, table_id, extras):
        if not self.deaf and self._strike("lost listeners"):
            self.deaf = True
            later(self.random.uniform(0.5, 6), self._listen_again)
        if self.deaf:
            self.faults.counts["missed notices"] += 1
        else:
            later(self._delay(), self.changed, table_id, extras)

    def _listen_again(self):
        self.deaf = False
        self.changed(None, True)

    def _commit(self, query, answers):
        # A dead process's SQLite commits nothing more, while PostgreSQL finishes what it was sent.
        fail = self.disk.down or (self.dead and not self.shared) or self._strike("failed commits")
        try:
            answers.put_nowait(self.disk.commit(query, fail=fail, sender=self))
        except Exception as error:
            answers.put_nowait(error)

    def _delay(self):
        return self.random.expovariate(200 if self.random.random() < 0.97 else 5)

    def _strike(self, fault):
        return self.faults.strike(fault, self.random)


class SimulatedStorage(SqlStorage):
    def __init__(self, database):
        super().__init__(database)
        self.database, self.shared = database, database.shared

    def listen(self, changed):
        if self.shared:
            self.database.changed = changed
            self.database.disk.listeners.append(self.database)
