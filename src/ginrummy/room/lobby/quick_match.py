"""Quick match: pairing people who want the same game."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.errors import ConflictError, ForbiddenError, GinError, LostRaceError, UnavailableError
from ginrummy.messages import Message
from ginrummy.room.lobby.seating import MAX_RACES, Seating
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.storage import NEW_OFFER_MS, Offer, Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.table.setup import ClockName, Setup
from ginrummy.rules import Terms

# These say that one seat has gone. Any other refusal would be the same at every table.
_SEAT_GONE = ("seat-taken", "table-closed", "seat-reserved", "people-only", "stale-seq")


def _can_move(waiter: Offer, to: Offer) -> bool:
    """A program may be watching only its own table, so it is moved only to another who asked for anyone."""
    return waiter.setup.quick and (waiter.setup.exclusive or to.setup.quick) and waiter.host_id != to.host_id


class QuickMatch:
    def __init__(
        self, storage: Storage, tables: TableCache, clock: RoomClock, presence: Presence, seating: Seating
    ) -> None:
        self._storage = storage
        self._tables = tables
        self._clock = clock
        self._presence = presence
        self._seating = seating
        # The database settles every race. This only spares one process from racing itself.
        self._matching = asyncio.Lock()

    async def find(
        self,
        player: Player,
        terms: Terms,
        clock: ClockName,
        rated: bool,
        *,
        exclusive: bool = False,
        address: str | None = None,
    ) -> LiveTable:
        """Join whoever has waited longest on these terms, or open a table and wait."""
        setup = replace(self._seating.setup_for(terms, clock), rated=rated, quick=True, exclusive=exclusive)
        async with self._matching:
            for _ in range(MAX_RACES):
                with suppress(LostRaceError):
                    live = await self._find(player, setup, address)
                    self._presence.touch((player.id, live.table.id), self._clock.now().at_ms)
                    return live
        raise UnavailableError("try-again", Message("table.busy"))

    async def pair_waiters(self) -> None:
        """Pair those who did not fit when they asked: one was away, say, or had blocked the other."""
        alike: dict[object, list[Offer]] = defaultdict(list)
        for offer in await self._attended(()):
            if not offer.setup.help:
                alike[offer.setup.match_key, offer.host_is_bot].append(offer)
        for offers in alike.values():
            if any(offer.setup.quick for offer in offers) and len({offer.host_id for offer in offers}) > 1:
                await self._pair(offers)

    async def _find(self, player: Player, setup: Setup, address: str | None) -> LiveTable:
        offers = [
            offer for offer in await self._attended([player.id]) if offer.suits(setup, player.bot_account)
        ]
        own = next((offer for offer in offers if offer.host_id == player.id), None)
        if setup.exclusive and not own and (starting := await self._about_to_start(player, setup)):
            return starting
        blocks = await self._storage.blocks([player.id])
        leaves = own.id if own and own.setup.quick else None
        for offer in offers:
            if offer.host_id != player.id and frozenset((player.id, offer.host_id)) not in blocks:
                try:
                    return await self._seating.join(player, offer.id, leaves=leaves, matched=True)
                except (ConflictError, ForbiddenError) as refusal:
                    if refusal.code not in _SEAT_GONE:
                        raise
        if own is None:
            return await self._seating.open_for(player, setup, address=address)
        live = await self._tables.get(own.id)
        return await self._tables.get(live.table.moved_to) if live.table.moved_to else live

    async def _about_to_start(self, player: Player, setup: Setup) -> LiveTable | None:
        """The game that an earlier press has found, so that a second press starts no second clock."""
        for listing in await self._storage.unfinished_tables_of([player.id]):
            alike = all(each and each.bot_account == player.bot_account for each in listing.seats)
            if alike and not listing.setup.private and listing.setup.suits(setup):
                live = await self._tables.get(listing.id)
                if live.table.awaits_first_deal:
                    return live
        return None

    async def _pair(self, offers: list[Offer]) -> None:
        hosts = {offer.host_id for offer in offers}
        blocks, players = await self._storage.blocks(hosts), await self._storage.players(hosts)
        # A page follows its player to another table by itself, so pages move first; then the newest.
        waiters = [offer for offer in reversed(offers) if offer.setup.quick]
        for waiter in sorted(waiters, key=lambda offer: not offer.setup.exclusive):
            fits = (
                offer
                for offer in offers
                if _can_move(waiter, offer) and frozenset((waiter.host_id, offer.host_id)) not in blocks
            )
            if waiter in offers and (to := next(fits, None)):
                offers.remove(waiter)
                # If either has just been taken or withdrawn, the next round pairs what is left.
                with suppress(GinError):
                    await self._seating.join(players[waiter.host_id], to.id, leaves=waiter.id, matched=True)
                    offers.remove(to)

    async def _attended(self, also: Collection[PlayerId]) -> list[Offer]:
        """The oldest first."""
        since_ms = self._clock.now().at_ms - NEW_OFFER_MS
        return await self._storage.open_offers({*self._presence.online(), *also}, since_ms)
