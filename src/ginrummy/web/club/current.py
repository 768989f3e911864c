"""The club's settings, kept in each process so that no page has to ask the database for them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from ginrummy.club.settings import Club
from ginrummy.room.room import Room
from ginrummy.room.runtime.background import CoalescedTask
from ginrummy.store.club.bans import lift_ended_bans, next_ban_end
from ginrummy.store.club.settings import load_club
from ginrummy.store.db.database import Database
from ginrummy.web.club.access import is_for_members, is_member, members_only
from ginrummy.web.sockets.outbox import Outbox


class CurrentClub:
    """Another process's change arrives with the next heartbeat, which also lifts bans that have ended."""

    current: Club

    def __init__(self, database: Database, room: Room) -> None:
        self._database = database
        self._clock = room.clock
        self._reading = asyncio.Lock()
        self._next_ban_end_ms: int | None = None
        self._lifting = CoalescedTask(room.background, self._lift_ended_bans, pause_seconds=0)
        # The sockets that must close if the room becomes members-only.
        self._outsiders: set[Outbox] = set()
        room.sweeper.on_announcement.append(self.refresh)
        room.sweeper.on_beat.append(self._check_bans)

    async def refresh(self) -> None:
        # One at a time, or an earlier answer could overwrite a later one.
        async with self._reading:
            self.current = await self._database.read(load_club)
            self._next_ban_end_ms = await self._database.read(next_ban_end)
        if self.current.members_only:
            for outbox in self._outsiders:
                outbox.refuse(members_only())

    @contextmanager
    def admitting(self, socket: HTTPConnection, outbox: Outbox) -> Iterator[None]:
        """For a socket whose caller has been identified."""
        if is_for_members(socket) and not is_member(socket):
            if self.current.members_only:
                raise members_only()
            self._outsiders.add(outbox)
        try:
            yield
        finally:
            self._outsiders.discard(outbox)

    def _check_bans(self) -> None:
        if self._next_ban_end_ms and self._next_ban_end_ms <= self._clock.now().at_ms:
            self._lifting.request()

    async def _lift_ended_bans(self) -> None:
        await self._database.write(lift_ended_bans, self._clock.now().at_ms)
        await self.refresh()
