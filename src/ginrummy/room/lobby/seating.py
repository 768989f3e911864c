"""Opening a table, and sitting down at one or declining to."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from ginrummy.accounts.player import BOT_PREFIX, Player, PlayerId, bot_name, is_person_id
from ginrummy.bots.ladder import NAMES
from ginrummy.errors import (
    ConflictError,
    ForbiddenError,
    IllegalError,
    LostRaceError,
    MalformedError,
    NotFoundError,
    UnavailableError,
    quote,
)
from ginrummy.messages import Message
from ginrummy.room.runtime.closed_tables import refresh_closed
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.storage import Listing, Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.setup import ClockName, Setup
from ginrummy.room.table.state import Table
from ginrummy.rules import Terms
from ginrummy.settings import Settings

# How often a request looks again after another has got there first.
MAX_RACES = 10
# Enough for a club of 200 with two tables each.
_CLUB_TABLES = 400
_CHALLENGE_PREFIX = "player:"


def address_share(max_tables: int) -> int:
    """A tenth of the room. In a small room it is what a club needs, as long as a quarter is left."""
    return max(max_tables // 10, min(_CLUB_TABLES, max_tables - max_tables // 4))


def _address_key(address: str) -> str:
    """24 bits: enough to tell a room's visitors apart, and too few to say what the address was."""
    return sha256(address.encode()).hexdigest()[:6]


def same_offer(offers: Iterable[Listing], player_id: PlayerId, wanted: Setup) -> str | None:
    """The id of an offer of this same game between the player and whom it is meant for, made by either."""
    for offer in offers:
        same_pair = {offer.seats[0].id, offer.setup.reserved_for} == {player_id, wanted.reserved_for}
        if same_pair and (offer.setup.terms, offer.setup.options()) == (wanted.terms, wanted.options()):
            return offer.id
    return None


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

    def setup_for(self, terms: Terms, clock: ClockName = "untimed") -> Setup:
        """A public table on these terms, with the rake and the time limits now in force."""
        percent = self._settings.rake.percent_for(terms)
        return Setup(terms, percent, clock=clock, allowance=ALLOWANCES.get(clock))

    async def open_table(
        self,
        setup: Setup,
        first: Player,
        second: Player | None = None,
        admission: steps.Admission | None = None,
        day_secret: str = "",
    ) -> LiveTable:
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
        opening = steps.open_table(self._dealer.table_id(), setup, first.id, now, self._dealer, day_secret)
        made = [opening._replace(admission=admission)]
        if second:
            made.append(steps.sit(made[0].after, second.id, now, self._dealer))
        try:
            live = await self._tables.create(made)
        except LostRaceError:
            if arranged := await self._table_from(setup.origin):
                return arranged
            raise
        if second and not live.table.bot:
            await self._show_withdrawals(live.table)
        return live

    async def open_for(
        self,
        player: Player,
        setup: Setup,
        bot: Player | None = None,
        *,
        address: str | None = None,
        day_secret: str = "",
    ) -> LiveTable:
        """A table that counts against the player's share, and their address's."""
        settings = self._settings
        key = _address_key(address) if address and settings.rate_limits else None
        admission = steps.Admission(settings.max_tables_per_player, key, address_share(settings.max_tables))
        # A game by days keeps nobody from any other game.
        setup = replace(setup, exclusive=setup.exclusive and not setup.by_days)
        live = await self.open_table(setup, player, bot, admission, day_secret)
        self._presence.touch((player.id, live.table.id), self._clock.now().at_ms)
        return live

    async def open(
        self,
        player: Player,
        terms: Terms,
        opponent: str,
        *,
        clock: ClockName = "untimed",
        rated: bool = False,
        help: bool | None = None,
        exclusive: bool = False,
        address: str | None = None,
    ) -> LiveTable:
        """A table that a player asks for. `opponent` is `open`, `invite`, `bot:NAME` or `player:ID`."""
        opponents = ["open", "invite", *(BOT_PREFIX + name for name in NAMES)]
        chosen = opponent.lower().replace(" ", "")
        if chosen not in opponents and not chosen.startswith(_CHALLENGE_PREFIX):
            choices = [*opponents, _CHALLENGE_PREFIX + "ID"]
            message = Message("seating.bad-opponent", given=quote(opponent), choices=choices)
            raise MalformedError("bad-opponent", message)
        bot = Player.of_bot(chosen) if bot_name(chosen) else None
        if bot and rated:
            raise IllegalError("bad-options", Message("seating.bots-unrated"))
        help = bool(bot and not terms.stake) if help is None else help
        setup = replace(self.setup_for(terms, clock), private=chosen != "open", rated=rated, help=help)
        # A link that has been sent to a friend stays good, whatever its host plays meanwhile.
        setup = replace(setup, exclusive=exclusive and not setup.private)
        if chosen.startswith(_CHALLENGE_PREFIX):
            return await self._challenge(player, chosen.removeprefix(_CHALLENGE_PREFIX), setup, address)
        return await self.open_for(player, setup, bot, address=address)

    async def _challenge(
        self, player: Player, invited_id: str, setup: Setup, address: str | None
    ) -> LiveTable:
        """Asking again gives the same table, and two who challenge each other to the same game get one."""
        if invited_id == player.id:
            raise IllegalError("bad-opponent", Message("challenge.yourself"))
        invited = is_person_id(invited_id) and (await self._storage.players([invited_id])).get(invited_id)
        if not invited:
            raise NotFoundError("no-player", Message("challenge.no-player", id=quote(invited_id)))
        if setup.rated and invited.guest:
            raise ForbiddenError(
                "guest-opponent", Message("challenge.guest-unrated", name=quote(invited.label))
            )
        setup = replace(setup, reserved_for=invited_id)
        for _ in range(MAX_RACES):
            offer_id = same_offer(await self._storage.offers_to([player.id, invited_id]), player.id, setup)
            try:
                if offer_id:
                    return await self.join(player, offer_id)
                return await self.open_for(player, setup, address=address)
            except ConflictError as refusal:
                # The same game has just been offered, or has just been withdrawn.
                if refusal.code not in ("stale-seq", "table-closed"):
                    raise
        raise UnavailableError("try-again", Message("table.busy"))

    async def join(
        self,
        player: Player,
        table_id: str,
        *,
        leaves: str | None = None,
        contribution: str = "",
        matched: bool = False,
    ) -> LiveTable:
        """`leaves` is a waiting table of the player's, which closes if and only if they get this seat.

        A game by days is dealt at once, with `contribution` in its shuffle. `matched` is for quick match.
        """
        live = await self._tables.get(table_id)
        setup, was_waiting = live.table.setup, live.table.status == "waiting"
        admission = steps.Admission(self._settings.max_tables_per_player, leaves=leaves, matched=matched)

        def decide(table: Table) -> steps.Step | None:
            if table.seat_of(player.id) is not None:
                return None
            if table.players[1]:
                raise ConflictError("seat-taken", Message("seating.seat-taken"))
            if table.status == "finished":
                raise ConflictError("table-closed", Message("seating.table-closed"))
            if setup.reserved_for not in (None, player.id):
                raise ForbiddenError("seat-reserved", Message("seating.seat-reserved"))
            _require_eligible(setup, player)
            sitting = steps.sit(table, player.id, self._clock.now(), self._dealer, contribution)
            return sitting._replace(admission=admission)

        # Somebody who is moved here has yet to arrive.
        if not leaves:
            self._presence.touch((player.id, table_id), self._clock.now().at_ms)
        await self._tables.change(live, decide)
        if was_waiting:
            await self._show_withdrawals(live.table)
        return live

    async def decline(self, player: Player, table_id: str) -> LiveTable:
        """Refuse an offer that is kept for this player. A finished game stands for the rematch of it."""
        live = await self._tables.get(table_id)
        if live.table.status == "finished" and live.table.seat_of(player.id) is not None:
            await self._tables.refresh(live, extras=True)
            if rematch_id := live.extras.unfinished_rematch:
                live = await self._tables.get(rematch_id)
            elif live.table.players[1]:
                raise ConflictError("no-offer", Message("seating.no-offer"))
        if live.table.setup.reserved_for != player.id:
            raise ForbiddenError("not-invited", Message("seating.not-invited"))

        def decide(table: Table) -> steps.Step | None:
            if table.players[1]:
                raise ConflictError("no-offer", Message("seating.already-accepted"))
            if table.status == "finished":
                return None
            return steps.end(table, 0, "leave", self._clock.now(), {"closed": "declined"})

        await self._tables.change(live, decide)
        return live

    async def is_blocked(self, one: PlayerId, another: PlayerId) -> bool:
        return frozenset((one, another)) in await self._storage.blocks([one])

    async def _table_from(self, origin: str | None) -> LiveTable | None:
        table_id = origin and await self._storage.table_from(origin)
        return await self._tables.get(table_id) if table_id else None

    async def _show_withdrawals(self, filled: Table) -> None:
        """Seating two people may have withdrawn their other offers. If this fails, the next sweep does it."""
        theirs = [live for live in self._tables.loaded.values() if live.table.players[0] in filled.players]
        with suppress(UnavailableError):
            await refresh_closed(self._storage, self._tables, theirs)
