"""The lobby: open tables, games in progress, and who is online. It is built and encoded once for all."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import Raw

from ginrummy.accounts.player import PlayerId
from ginrummy.room.lobby.rows import listing_json
from ginrummy.room.runtime.background import BackgroundTasks, CoalescedTask
from ginrummy.room.runtime.live_table import Watcher
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.storage import Listing, Offer, Storage
from ginrummy.rules.units import Json

_MAX_OPEN_SHOWN = 100
_MAX_GAMES_SHOWN = 50
_MAX_NAMES_SHOWN = 100
# More than are shown, so that a viewer's blocks do not leave their list short.
_MAX_OPEN_KEPT = 2 * _MAX_OPEN_SHOWN
_BETWEEN_PUSHES_SECONDS = 0.5
_BETWEEN_BUILDS_SECONDS = 0.25

# A list's encoded rows, in order, by id.
Rows: TypeAlias = dict[str, Raw]


class _View(NamedTuple):
    """The lobby as one person sees it. Lists that are the same for everyone are shared."""

    open: Rows
    playing: Rows
    mine: Rows
    players: Rows
    online: int

    def whole(self) -> Json:
        lists = {name: list(getattr(self, name).values()) for name in ("open", "playing", "mine")}
        return {**lists, "online": {"count": self.online, "players": list(self.players.values())}}


class _Differences:
    """Compares views. Each pair of shared lists is compared once, however many people see it."""

    def __init__(self) -> None:
        # The lists are kept, so that their ids are not used again.
        self._known: dict[tuple[int, int], tuple[Rows, Rows, Json]] = {}

    def between(self, old: _View, new: _View) -> Json:
        changes = {
            name: change
            for name in ("open", "playing", "mine")
            if any((change := self._of(getattr(old, name), getattr(new, name))).values())
        }
        players = self._of(old.players, new.players)
        if old.online != new.online or any(players.values()):
            changes["online"] = {"count": new.online, **players}
        return changes

    def _of(self, old: Rows, new: Rows) -> Json:
        key = id(old), id(new)
        if key not in self._known:
            put = [row for row_id, row in new.items() if old.get(row_id) != row]
            self._known[key] = old, new, {"put": put, "drop": [each for each in old if each not in new]}
        return self._known[key][2]


def _encode(row: Json) -> Raw:
    return Raw(msgspec.json.encode(row))


def _in_turn(offers: Iterable[Offer]) -> list[str]:
    """People's tables, then bots'. Every host's newest comes before anybody's second, so all are seen."""
    seen: Counter[PlayerId] = Counter()
    ranked = []
    for offer in sorted(offers, key=lambda offer: -offer.created_at_ms):
        seen[offer.host_id] += 1
        ranked.append(((offer.host_is_bot, seen[offer.host_id]), offer.id))
    return [table_id for _, table_id in sorted(ranked, key=lambda each: each[0])]


class Lobby:
    def __init__(self, storage: Storage, presence: Presence, background: BackgroundTasks) -> None:
        self._storage = storage
        self._presence = presence
        self._last_sent: dict[Watcher, _View | None] = {}
        self._wants_changes: set[Watcher] = set()
        self._pusher = CoalescedTask(background, self._push, _BETWEEN_PUSHES_SECONDS)
        self._changes = 0
        self._building = asyncio.Lock()
        self._built_version = -1
        self._next_build_at = 0.0
        self._public = _View({}, {}, {}, {}, 0)
        self._online: set[PlayerId] = set()
        self._waiting: list[Listing] = []
        self._encoded: dict[str, tuple[Listing, Raw]] = {}

    async def show(self, player_id: PlayerId | None) -> Json:
        return (await self._views({player_id}))[player_id].whole()

    async def online_for(self, viewer: PlayerId | None) -> set[PlayerId]:
        """Who has any page open. Where either has blocked the other, neither sees the other come and go."""
        blocks = await self._storage.blocks([viewer]) if viewer else ()
        return self._presence.on_any_page().difference(*(pair - {viewer} for pair in blocks))

    def add(self, watcher: Watcher, *, changes_only: bool = False) -> None:
        """With `changes_only`, every message after the first holds just what has changed."""
        self._last_sent[watcher] = None
        if changes_only:
            self._wants_changes.add(watcher)
        self._pusher.request()

    async def send_first(self, watcher: Watcher) -> None:
        """Send the whole lobby now, unless a push has just done so."""
        view = (await self._views({watcher.player_id}))[watcher.player_id]
        if self._last_sent[watcher] is None:
            self._last_sent[watcher] = view
            watcher.send(view.whole())

    def remove(self, watcher: Watcher) -> None:
        del self._last_sent[watcher]
        self._wants_changes.discard(watcher)

    def last_shown(self, watcher: Watcher) -> Json | None:
        view = self._last_sent[watcher]
        return view.whole() if view else None

    def changed(self) -> None:
        """Build the lobby again when it is next needed, and push it soon."""
        self._changes += 1
        if self._last_sent:
            self._pusher.request()

    async def _push(self) -> None:
        views = await self._views({watcher.player_id for watcher in self._last_sent})
        differences = _Differences()
        for watcher, last in self._last_sent.items():
            if (view := views.get(watcher.player_id)) is None:
                continue
            self._last_sent[watcher] = view
            if last is None:
                watcher.send(view.whole())
            elif changes := differences.between(last, view):
                watcher.send({"changes": changes} if watcher in self._wants_changes else view.whole())

    async def _views(self, viewers: Collection[PlayerId | None]) -> dict[PlayerId | None, _View]:
        await self._bring_up_to_date()
        known = {player_id for player_id in viewers if player_id}
        if not known:
            return {None: self._public}
        unfinished = await self._storage.unfinished_tables_of(known)
        blocked: dict[PlayerId, set[PlayerId]] = {}
        for one, another in await self._storage.blocks(known):
            blocked.setdefault(one, set()).add(another)
            blocked.setdefault(another, set()).add(one)
        views = {viewer: self._public._replace(mine={}) for viewer in viewers}
        for viewer in known & blocked.keys():
            hidden = blocked[viewer]
            views[viewer] = views[viewer]._replace(
                open=self._open_without(hidden),
                players={each: row for each, row in self._public.players.items() if each not in hidden},
                online=len(self._online) - len(hidden & self._online),
            )
        for listing in unfinished:
            row = self._row(listing)
            for player in listing.seats:
                if player and player.id in known:
                    views[player.id].mine[listing.id] = row
        return views

    async def _bring_up_to_date(self) -> None:
        """Callers who come during a build share the next one."""
        wanted = self._version()
        if self._built_version >= wanted:
            return
        async with self._building:
            if self._built_version < wanted:
                loop = asyncio.get_running_loop()
                await asyncio.sleep(max(0, self._next_build_at - loop.time()))
                version = self._version()
                await self._build()
                self._built_version, self._next_build_at = version, loop.time() + _BETWEEN_BUILDS_SECONDS

    def _version(self) -> int:
        return self._changes + self._presence.arrivals

    async def _build(self) -> None:
        online = self._presence.on_any_page()
        chosen = _in_turn(await self._storage.open_offers(self._presence.online()))[:_MAX_OPEN_KEPT]
        waiting = {each.id: each for each in await self._storage.listings(chosen) if each.status == "waiting"}
        playing = await self._storage.public_games(_MAX_GAMES_SHOWN)
        players = await self._storage.players(sorted(online)[:_MAX_NAMES_SHOWN])
        self._waiting = [waiting[table_id] for table_id in chosen if table_id in waiting]
        self._encoded = {each.id: (each, self._row(each)) for each in (*self._waiting, *playing)}
        by_name = sorted(players.values(), key=lambda each: (each.bot_account, each.guest, each.name))
        names = {player.id: _encode(player.as_json()) for player in by_name}
        self._online = online
        self._public = _View(self._open_without(()), self._rows(playing), {}, names, len(online))

    def _open_without(self, hosts: Collection[PlayerId]) -> Rows:
        shown = islice((each for each in self._waiting if each.seats[0].id not in hosts), _MAX_OPEN_SHOWN)
        return self._rows(sorted(shown, key=lambda each: -each.created_at_ms))

    def _rows(self, listings: Sequence[Listing]) -> Rows:
        return {listing.id: self._encoded[listing.id][1] for listing in listings}

    def _row(self, listing: Listing) -> Raw:
        known = self._encoded.get(listing.id)
        return known[1] if known and known[0] == listing else _encode(listing_json(listing))
