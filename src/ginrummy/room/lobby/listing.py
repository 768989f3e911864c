"""The lobby: open tables, games in progress, and who is online."""

import asyncio
from collections.abc import Collection
from itertools import islice

from ginrummy.accounts.player import PlayerId
from ginrummy.room.lobby.seating import MAX_WAITING_TABLES
from ginrummy.room.runtime.background import BackgroundTasks
from ginrummy.room.runtime.live_table import Watcher
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.storage import Listing, Storage
from ginrummy.rules.units import Json

_MAX_OPEN_SHOWN = 100
_MAX_GAMES_SHOWN = 50
_MAX_NAMES_SHOWN = 100
_BETWEEN_PUSHES_SECONDS = 0.5


def show_listing(listing: Listing) -> Json:
    return {
        "id": listing.id,
        "status": listing.status,
        "terms": listing.setup.terms.as_json(),
        "options": listing.setup.options(),
        "stakes": listing.setup.stakes(),
        "seats": [player and player.as_json() for player in listing.seats],
        "created_at": listing.created_at_ms,
    }


class Lobby:
    def __init__(self, storage: Storage, presence: Presence, background: BackgroundTasks) -> None:
        self._storage = storage
        self._presence = presence
        self._last_sent: dict[Watcher, Json | None] = {}
        self._changed = False
        self._pushing = False
        self._background = background

    async def show(self, player_id: PlayerId | None) -> Json:
        return (await self._show_each({player_id}))[player_id]

    def add(self, watcher: Watcher) -> None:
        self._last_sent[watcher] = None
        self.changed()

    def remove(self, watcher: Watcher) -> None:
        del self._last_sent[watcher]

    def last_shown(self, watcher: Watcher) -> Json | None:
        return self._last_sent[watcher]

    def changed(self) -> None:
        """Push the lobby soon. A burst of changes costs one set of queries."""
        self._changed = True
        if self._last_sent and not self._pushing:
            self._pushing = True
            self._background.start(self._push())

    async def _push(self) -> None:
        try:
            while self._changed and self._last_sent:
                self._changed = False
                lobbies = await self._show_each({watcher.player_id for watcher in self._last_sent})
                for watcher, last in self._last_sent.items():
                    if (lobby := lobbies.get(watcher.player_id)) and lobby != last:
                        self._last_sent[watcher] = lobby
                        watcher.send(lobby)
                await asyncio.sleep(_BETWEEN_PUSHES_SECONDS)
        finally:
            self._pushing = False

    async def _show_each(self, viewers: Collection[PlayerId | None]) -> dict[PlayerId | None, Json]:
        known = [player_id for player_id in viewers if player_id]
        online = self._presence.online()
        waiting, playing, unfinished, blocks, players = await asyncio.gather(
            self._storage.public_tables("waiting", MAX_WAITING_TABLES),
            self._storage.public_tables("playing", _MAX_GAMES_SHOWN),
            self._storage.unfinished_tables_of(known),
            self._storage.blocks(known),
            self._storage.players(sorted(online)[:_MAX_NAMES_SHOWN]),
        )
        attended = [(each.seats[0].id, show_listing(each)) for each in waiting if each.seats[0].id in online]
        games = [show_listing(each) for each in playing]
        names = [
            player.as_json() for player in sorted(players.values(), key=lambda each: (each.guest, each.name))
        ]
        mine: dict[PlayerId | None, list[Json]] = {viewer: [] for viewer in viewers}
        for listing in unfinished:
            for player in listing.seats:
                if player and player.id in mine:
                    mine[player.id].append(show_listing(listing))

        def open_to(viewer: PlayerId | None) -> list[Json]:
            allowed = (shown for opener, shown in attended if frozenset((opener, viewer)) not in blocks)
            return list(islice(allowed, _MAX_OPEN_SHOWN))

        shared = {"playing": games, "online": {"count": len(online), "players": names}}
        return {viewer: {"open": open_to(viewer), "mine": mine[viewer], **shared} for viewer in viewers}
