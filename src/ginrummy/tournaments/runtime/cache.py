"""The tournaments that this process has in memory. The stored `seq` settles every race to change one."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias
from weakref import WeakValueDictionary

from msgspec.structs import replace

from ginrummy.errors import UnavailableError
from ginrummy.ids import is_id
from ginrummy.messages import Message
from ginrummy.room.room import Room
from ginrummy.room.table.events import Moment
from ginrummy.tournaments.progress import settled, without_departed
from ginrummy.tournaments.runtime.storage import Act, Snapshot, TournamentStorage, Version
from ginrummy.tournaments.state import Tournament, tournament_not_found

Decide: TypeAlias = Callable[[Tournament, Moment], Tournament]

_UNUSED_FOR_MS = 60_000
_MAX_RACES = 20


@dataclass(eq=False)
class LiveTournament:
    snapshot: Snapshot
    used_at_ms: int = 0
    watchers: int = 0
    # How many of its tables this process has seen end, and how many of those it has the results of.
    endings_seen: int = 0
    endings_collected: int = 0
    changing: asyncio.Lock = field(default_factory=asyncio.Lock)
    advancing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def tournament(self) -> Tournament:
        return self.snapshot.tournament


class TournamentCache:
    def __init__(self, storage: TournamentStorage, room: Room) -> None:
        self._storage = storage
        self._room = room
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.loaded: dict[str, LiveTournament] = {}
        self.observers: list[Callable[[LiveTournament], None]] = []

    async def get(self, tournament_id: str) -> LiveTournament:
        """As it is stored now, whichever process changed it last."""
        versions = await self._storage.versions([tournament_id]) if is_id(tournament_id) else {}
        if not versions:
            raise tournament_not_found()
        return await self._at_least(tournament_id, versions[tournament_id])

    async def get_each(self, versions: Mapping[str, Version]) -> list[LiveTournament]:
        return [await self._at_least(tournament_id, version) for tournament_id, version in versions.items()]

    async def change(self, live: LiveTournament, decide: Decide, act: Act | None = None) -> None:
        async def at_once(tournament: Tournament) -> Tournament:
            return decide(tournament, self._room.clock.now())

        await self.change_slowly(live, at_once, act)

    async def change_slowly(
        self,
        live: LiveTournament,
        decide: Callable[[Tournament], Awaitable[Tournament]],
        act: Act | None = None,
    ) -> None:
        """Store what `decide` makes of the newest state. Only this tournament's other changes wait for it."""
        await self._room.sweeper.require_heartbeat()
        clock = self._room.clock
        async with live.changing:
            for _ in range(_MAX_RACES):
                snapshot = (await self.get(live.tournament.id)).snapshot
                before, now = snapshot.tournament, clock.now()
                # What is overdue comes first, so that no answer depends on when the sweep last ran.
                current = settled(without_departed(before, snapshot.departed, now), now)
                decided = await decide(current)
                after = settled(decided, clock.now())
                if after == before:
                    return
                after = replace(after, seq=before.seq + 1)
                if await self._storage.save(before, after, now.at_ms, None if decided == current else act):
                    await self._adopt_own(snapshot._replace(tournament=after))
                    return
        raise UnavailableError("try-again", Message("tournament.busy"))

    async def refresh_watched(self) -> None:
        if watched := [key for key, live in self.loaded.items() if live.watchers]:
            await self.get_each(await self._storage.versions(watched))

    def forget_unused(self) -> None:
        cutoff_ms = self._room.clock.now().at_ms - _UNUSED_FOR_MS
        for key, live in list(self.loaded.items()):
            busy = live.watchers or live.changing.locked() or live.advancing.locked()
            if live.used_at_ms < cutoff_ms and not busy:
                del self.loaded[key]

    async def _at_least(self, tournament_id: str, version: Version) -> LiveTournament:
        # A crowd that asks at once shares one load.
        async with self._loading.setdefault(tournament_id, asyncio.Lock()):
            live = self.loaded.get(tournament_id)
            if (
                live is None
                or live.snapshot.version < version
                or live.snapshot.announcements < version.announcements
            ):
                live = self._adopt(await self._storage.load(tournament_id, live.tournament if live else None))
        live.used_at_ms = self._room.clock.now().at_ms
        return live

    async def _adopt_own(self, snapshot: Snapshot) -> None:
        if snapshot.tournament.player_ids() <= snapshot.people.keys():
            self._adopt(snapshot)
        else:
            await self._at_least(snapshot.tournament.id, snapshot.version)

    def _adopt(self, snapshot: Snapshot) -> LiveTournament:
        tournament = snapshot.tournament
        live = self.loaded.get(tournament.id)
        if live is None:
            # Any of its tables may have ended while it was not in memory.
            in_doubt = sum(game.at_table for game in tournament.games())
            live = self.loaded[tournament.id] = LiveTournament(snapshot, endings_seen=in_doubt)
        elif snapshot.version > live.snapshot.version:
            live.snapshot = snapshot
            for observer in self.observers:
                observer(live)
        return live
