"""The sockets that watch tournaments. A change is encoded once, and the same bytes go to every page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import msgspec

from ginrummy.accounts.player import Player
from ginrummy.room.room import Room
from ginrummy.room.runtime.background import CoalescedTask
from ginrummy.rules.units import Json
from ginrummy.tournaments.runtime.cache import LiveTournament
from ginrummy.web.sockets.outbox import Outbox
from ginrummy.web.tournaments.message import TournamentJson
from ginrummy.web.tournaments.serialize import shown_time
from ginrummy.web.tournaments.showing import Shown, shown

_BETWEEN_PUSHES_SECONDS = 0.25
# A large field with a large crowd is pushed less often, so that it takes no more than this.
_BYTES_A_SECOND = 5_000_000


@dataclass
class _Watcher:
    reader: Player | None
    has: Shown


def _changes(old: TournamentJson, new: TournamentJson, now_ms: int) -> Json:
    keys = (key for key in new.__struct_fields__ if key != "rounds")
    changed = {key: getattr(new, key) for key in keys if getattr(old, key) != getattr(new, key)}
    had = dict(enumerate(old.rounds, 1))
    rounds = {number: each for number, each in enumerate(new.rounds, 1) if had.get(number) != each}
    return {"changed": changed | {"now": now_ms}, "rounds": rounds}


class _Audience:
    def __init__(self, room: Room, live: LiveTournament) -> None:
        self._clock, self._live = room.clock, live
        self.watchers: dict[Outbox, _Watcher] = {}
        self.push = CoalescedTask(room.background, self._push, _BETWEEN_PUSHES_SECONDS)

    async def _push(self) -> None:
        latest = await shown(self._live, self._clock.now())
        now_ms = shown_time(latest.snapshot.tournament, self._clock.now())
        # By the copy that a page has, which for nearly all is the same. A page with a new `you` gets its own.
        encoded: dict[tuple[int, Outbox | None], msgspec.Raw] = {}
        behind = [
            (outbox, each, each.has) for outbox, each in self.watchers.items() if each.has is not latest
        ]
        sent_bytes = 0
        for outbox, watcher, had in behind:
            you = latest.you(watcher.reader)
            is_new = you != had.you(watcher.reader)
            key = (id(had), outbox if is_new else None)
            if key not in encoded:
                changes = _changes(had.message, latest.message, now_ms)
                changes["changed"] |= {"you": you} if is_new else {}
                encoded[key] = msgspec.Raw(msgspec.json.encode(changes))
            outbox.send(encoded[key])
            watcher.has, sent_bytes = latest, sent_bytes + len(encoded[key])
        await asyncio.sleep(sent_bytes / _BYTES_A_SECOND)


class TournamentWatchers:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._audiences: dict[LiveTournament, _Audience] = {}

    @asynccontextmanager
    async def watching(
        self, live: LiveTournament, outbox: Outbox, reader: Player | None
    ) -> AsyncIterator[None]:
        """Sends the tournament now, and what changes in it until the block ends."""
        clock = self._room.clock
        first = await shown(live, clock.now())
        outbox.send({"tournament": first.to(reader, clock.now())})
        audience = self._audiences.setdefault(live, _Audience(self._room, live))
        audience.watchers[outbox] = _Watcher(reader, first)
        live.watchers += 1
        try:
            if first.snapshot is not live.snapshot:
                audience.push.request()
            yield
        finally:
            live.watchers -= 1
            del audience.watchers[outbox]
            if not audience.watchers:
                del self._audiences[live]

    def changed(self, live: LiveTournament) -> None:
        if audience := self._audiences.get(live):
            audience.push.request()
