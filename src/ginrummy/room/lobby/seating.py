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
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.table import steps
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.setup import ClockName, Setup
from ginrummy.room.table.state import Table
from ginrummy.rules import Terms
from ginrummy.rules.units import Seat, other
from ginrummy.settings import Settings

MOST_WAITING_TABLES = 500


def require_seat(table: Table, player_id: PlayerId) -> Seat:
    seat = table.seat_of(player_id)
    if seat is None:
        raise ForbiddenError("not-seated", "You have no seat at this table.")
    return seat


def _require_eligible(setup: Setup, player: Player) -> None:
    if setup.rated and player.guest:
        raise ForbiddenError(
            "guests-unrated", "Rated games are for registered players. Register to play one."
        )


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

    def setup_for(self, terms: Terms) -> Setup:
        """A public, untimed table on these terms, at the rake now in force."""
        return Setup(terms, self._settings.rake.percent_for(terms))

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
        """`opponent` is `open`, `invite` or `bot:NAME`."""
        opponents = ["open", "invite", *(BOT_PREFIX + bot.name for bot in LADDER)]
        chosen = opponent.lower().replace(" ", "")
        if chosen not in opponents:
            raise MalformedError(
                "bad-opponent", f"{quote(opponent)} is no opponent. Use {', '.join(opponents)}."
            )
        bot = chosen if bot_name(chosen) else None
        if bot and rated:
            raise IllegalError("bad-options", "Games against bots are not rated.")
        help = bool(bot and not terms.stake) if help is None else help
        setup = replace(self.setup_for(terms), private=chosen != "open", clock=clock, rated=rated, help=help)
        return await self._create(player, setup, bot)

    async def join(self, player: Player, table_id: str) -> LiveTable:
        live = await self._tables.get(table_id)
        setup, opener = live.table.setup, live.table.players[0]
        blocked = await self.is_blocked(player.id, opener)

        def decide(table: Table) -> steps.Step | None:
            if table.seat_of(player.id) is not None:
                return None
            if table.players[1]:
                raise ConflictError(
                    "seat-taken", "Someone else has already taken the last seat at this table."
                )
            if table.status == "finished":
                raise ConflictError(
                    "table-closed", "This table has closed: the player who opened it has left."
                )
            if blocked or setup.reserved_for not in (None, player.id):
                raise ForbiddenError("seat-reserved", "This seat is not open to you.")
            _require_eligible(setup, player)
            return steps.sit(table, player.id, self._clock.now(), self._dealer)

        self._presence.touch((player.id, table_id), self._clock.now().at_ms)
        await self._tables.change(live, decide)
        return live

    async def quick_match(self, player: Player, terms: Terms, clock: ClockName, rated: bool) -> LiveTable:
        """Join whoever has waited longest on these terms, or open a table and wait."""
        wanted = (terms, clock, rated)
        async with self._matching:
            waiting = await self._storage.public_tables("waiting", MOST_WAITING_TABLES)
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
        opponent = old.table.players[other(require_seat(old.table, player.id))]
        if old.table.status != "finished" or opponent is None:
            raise IllegalError("no-rematch", "A rematch follows a finished game.")
        if await self.is_blocked(player.id, opponent):
            raise ForbiddenError("seat-reserved", "A rematch with this player is not open to you.")
        await self._tables.refresh(old, extras=True)
        if old.extras.rematch is None:
            percent = self.setup_for(old.table.setup.terms).rake_percent
            setup = replace(old.table.setup, rake_percent=percent, rematch_of=table_id, reserved_for=opponent)
            with contextlib.suppress(LostRaceError):
                await self._create(player, setup, opponent if bot_name(opponent) else None)
            await self._tables.refresh(old, extras=True)
        if old.extras.rematch is None:
            raise ConflictError("table-closed", "The rematch was withdrawn. Ask again.")
        return await self.join(player, old.extras.rematch["id"])

    async def is_blocked(self, one: PlayerId, another: PlayerId) -> bool:
        return frozenset((one, another)) in await self._storage.blocks([one])

    async def _create(self, player: Player, setup: Setup, bot: PlayerId | None) -> LiveTable:
        _require_eligible(setup, player)
        if await self._storage.count_unfinished() >= self._settings.max_tables:
            raise UnavailableError(
                "room-full", "The room is full: every table is in use. Try again in a while."
            )
        now = self._clock.now()
        made = [steps.open_table(self._dealer.table_id(), setup, player.id, now)]
        if bot:
            made.append(steps.sit(made[0].after, bot, now, self._dealer))
        self._presence.touch((player.id, made[0].after.id), now.at_ms)
        return await self._tables.create(made)
