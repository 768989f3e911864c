"""What waits for a player: offers to answer, and their turns. One set of queries serves every open page."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.room.lobby.rows import listing_json
from ginrummy.room.runtime.background import BackgroundTasks, CoalescedTask
from ginrummy.room.runtime.live_table import Watcher
from ginrummy.room.runtime.storage import Listing, Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.rules.units import Json

_LISTS = ("challenges", "sent", "turns", "starting")
# A player answers offers one at a time, and any number of people can make them.
_MAX_CHALLENGES_SHOWN = 50
_BETWEEN_PUSHES_SECONDS = 0.5

# Whatever else waits for these players. It is asked at every heartbeat, about everybody with a page open.
Source: TypeAlias = Callable[[Collection[PlayerId]], Awaitable[Mapping[PlayerId, list[Json]]]]


class _Inbox(NamedTuple):
    tables: dict[str, list[Listing]]
    others: dict[str, list[Json]]


def _as_json(inbox: _Inbox) -> Json:
    return {name: list(map(listing_json, listings)) for name, listings in inbox.tables.items()} | inbox.others


class Inboxes:
    def __init__(self, storage: Storage, tables: TableCache, background: BackgroundTasks) -> None:
        self._storage = storage
        self._tables = tables
        # Each adds a list to the inbox, under its name here.
        self.sources: dict[str, Source] = {}
        self._last_sent: dict[Watcher, _Inbox | None] = {}
        self._pusher = CoalescedTask(background, self._push, _BETWEEN_PUSHES_SECONDS)

    async def show(self, player_id: PlayerId) -> Json:
        return _as_json((await self._read({player_id}))[player_id])

    def last_shown(self, watcher: Watcher) -> Json | None:
        inbox = self._last_sent[watcher]
        return inbox and _as_json(inbox)

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        """Sends the inbox soon, and after every change."""
        self._last_sent[watcher] = None
        self.changed()
        try:
            yield
        finally:
            del self._last_sent[watcher]

    def changed(self) -> None:
        if self._last_sent:
            self._pusher.request()

    async def _push(self) -> None:
        inboxes = await self._read({watcher.player_id for watcher in self._last_sent if watcher.player_id})
        for watcher, last in self._last_sent.items():
            if (inbox := inboxes.get(watcher.player_id or "")) and inbox != last:
                self._last_sent[watcher] = inbox
                watcher.send(_as_json(inbox))

    async def _read(self, player_ids: Collection[PlayerId]) -> dict[PlayerId, _Inbox]:
        tables = await self._read_tables(player_ids)
        others = {name: await source(player_ids) for name, source in self.sources.items()}
        return {
            each: _Inbox(tables[each], {name: found.get(each, []) for name, found in others.items()})
            for each in player_ids
        }

    async def _read_tables(
        self, player_ids: Collection[PlayerId]
    ) -> dict[PlayerId, dict[str, list[Listing]]]:
        inboxes: dict[PlayerId, dict[str, list[Listing]]] = {
            each: {name: [] for name in _LISTS} for each in player_ids
        }
        for offer in await self._storage.offers_to(player_ids):
            challenges = inboxes[offer.setup.reserved_for or ""]["challenges"]
            if len(challenges) < _MAX_CHALLENGES_SHOWN:
                challenges.append(offer)
        for listing, awaited, has_moves in await self._storage.progress_of(player_ids):
            host, opponent = listing.seats
            if opponent is None:
                if listing.invited:
                    inboxes[host.id]["sent"].append(listing)
                continue
            if awaited is None:
                awaited = (await self._tables.get(listing.id)).table.awaited()
            for seat in awaited:
                if inbox := inboxes.get((host, opponent)[seat].id):
                    inbox["turns"].append(listing)
                    if not (has_moves or bot_name(opponent.id) or listing.setup.by_days):
                        inbox["starting"].append(listing)
        return inboxes
