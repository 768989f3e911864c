"""Opening a table and sitting down at one."""

import asyncio
import contextlib
from dataclasses import replace

from ginrummy.accounts.player import BOT_PREFIX, Player, PlayerId, bot_name
from ginrummy.bots import LADDER
from ginrummy.errors import (
    ConflictError,
    ForbiddenError,
    IllegalError,
    LostRaceError,
    MalformedError,
    UnavailableError,
    quote,
)
from ginrummy.messages import Message
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.setup import ClockName, Setup
from ginrummy.room.table.state import Table
from ginrummy.rules import Terms
from ginrummy.rules.units import other
from ginrummy.settings import Settings

MAX_WAITING_TABLES = 500


def _require_eligible(setup: Setup, player: Player) -> None:
    if setup.rated and player.guest:
        raise ForbiddenError("guests-unrated", Message("seating.guests-unrated"))


class Seating:
    def __init__(
        self,
        storage: Storage,
        tables: TableCache,
        clock: RoomClock,
        presence: Presence,
        settings: Settings,
        dealer: Dealer,
    ) -> None:
        self._storage = storage
        self._tables = tables
        self._clock = clock
        self._presence = presence
        self._settings = settings
        self._dealer = dealer
        self._matching = asyncio.Lock()

    def setup_for(self, terms: Terms, clock: ClockName = "untimed") -> Setup:
        """A public table on these terms, with the rake and the time limits now in force."""
        percent = self._settings.rake.percent_for(terms)
        return Setup(terms, percent, clock=clock, allowance=ALLOWANCES.get(clock))

    async def open_table(self, setup: Setup, first: Player, second: Player | None = None) -> LiveTable:
        """The one way that a table opens. Both seats and stakes are taken, or neither. A bot sits second.

        If a table has the setup's `origin` already, that table is returned, so this is safe to repeat.
        """
        if arranged := await self._table_from(setup.origin):
            return arranged
        if bot_name(first.id) or (second and second.id == first.id):
            raise IllegalError("bad-opponent", Message("seating.bad-pair"))
        for player in filter(None, (first, second)):
            _require_eligible(setup, player)
        if await self._storage.count_unfinished() >= self._settings.max_tables:
            raise UnavailableError("room-full", Message("seating.room-full"))
        now = self._clock.now()
        made = [steps.open_table(self._dealer.table_id(), setup, first.id, now)]
        if second:
            made.append(steps.sit(made[0].after, second.id, now, self._dealer))
        try:
            return await self._tables.create(made)
        except LostRaceError:
            if arranged := await self._table_from(setup.origin):
                return arranged
            raise

    async def open(
        self,
        player: Player,
        terms: Terms,
        opponent: str,
        *,
        clock: ClockName = "untimed",
        rated: bool = False,
        help: bool | None = None,
    ) -> LiveTable:
        """A table that a player asks for. `opponent` is `open`, `invite` or `bot:NAME`."""
        opponents = ["open", "invite", *(BOT_PREFIX + bot.name for bot in LADDER)]
        chosen = opponent.lower().replace(" ", "")
        if chosen not in opponents:
            message = Message("seating.bad-opponent", given=quote(opponent), choices=opponents)
            raise MalformedError("bad-opponent", message)
        bot = Player.of_bot(chosen) if bot_name(chosen) else None
        if bot and rated:
            raise IllegalError("bad-options", Message("seating.bots-unrated"))
        help = bool(bot and not terms.stake) if help is None else help
        setup = replace(self.setup_for(terms, clock), private=chosen != "open", rated=rated, help=help)
        live = await self.open_table(setup, player, bot)
        self._presence.touch((player.id, live.table.id), self._clock.now().at_ms)
        return live

    async def join(self, player: Player, table_id: str) -> LiveTable:
        live = await self._tables.get(table_id)
        setup, opener = live.table.setup, live.table.players[0]
        blocked = await self.is_blocked(player.id, opener)

        def decide(table: Table) -> steps.Step | None:
            if table.seat_of(player.id) is not None:
                return None
            if table.players[1]:
                raise ConflictError("seat-taken", Message("seating.seat-taken"))
            if table.status == "finished":
                raise ConflictError("table-closed", Message("seating.table-closed"))
            if blocked or setup.reserved_for not in (None, player.id):
                raise ForbiddenError("seat-reserved", Message("seating.seat-reserved"))
            _require_eligible(setup, player)
            return steps.sit(table, player.id, self._clock.now(), self._dealer)

        self._presence.touch((player.id, table_id), self._clock.now().at_ms)
        await self._tables.change(live, decide)
        return live

    async def quick_match(self, player: Player, terms: Terms, clock: ClockName, rated: bool) -> LiveTable:
        """Join whoever has waited longest on these terms, or open a table and wait."""
        wanted = (terms, clock, rated)
        async with self._matching:
            waiting = await self._storage.public_tables("waiting", MAX_WAITING_TABLES)
            online = self._presence.online() | {player.id}
            for listing in reversed(waiting):
                setup = listing.setup
                # Help needs both players' agreement, and a quick match shows no terms first.
                suits = (setup.terms, setup.clock, setup.rated) == wanted and not setup.help
                if suits and listing.seats[0].id in online:
                    try:
                        return await self.join(player, listing.id)
                    except (ConflictError, ForbiddenError):
                        continue
            return await self.open(player, terms, "open", clock=clock, rated=rated)

    async def rematch(self, player: Player, table_id: str) -> LiveTable:
        """The first to ask opens the new table, and the second joins it. The database allows only one."""
        old = await self._tables.get(table_id)
        opponent = old.table.players[other(old.table.require_seat(player.id))]
        if old.table.status != "finished" or opponent is None:
            raise IllegalError("no-rematch", Message("rematch.not-finished"))
        if await self.is_blocked(player.id, opponent):
            raise ForbiddenError("seat-reserved", Message("rematch.blocked"))
        await self._tables.refresh(old, extras=True)
        if old.extras.rematch is None:
            was = old.table.setup
            setup = replace(
                self.setup_for(was.terms, was.clock),
                **was.options(),
                rematch_of=table_id,
                reserved_for=opponent,
            )
            with contextlib.suppress(LostRaceError):
                await self.open_table(setup, player, Player.of_bot(opponent) if bot_name(opponent) else None)
            await self._tables.refresh(old, extras=True)
        if old.extras.rematch is None:
            raise ConflictError("table-closed", Message("rematch.withdrawn"))
        return await self.join(player, old.extras.rematch.id)

    async def is_blocked(self, one: PlayerId, another: PlayerId) -> bool:
        return frozenset((one, another)) in await self._storage.blocks([one])

    async def _table_from(self, origin: str | None) -> LiveTable | None:
        table_id = origin and await self._storage.table_from(origin)
        return await self._tables.get(table_id) if table_id else None
