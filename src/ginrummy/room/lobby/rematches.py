"""Playing the same opponent again."""

from dataclasses import replace

from ginrummy.accounts.player import Player, bot_name
from ginrummy.errors import ConflictError, IllegalError, UnavailableError
from ginrummy.messages import Message
from ginrummy.room.lobby.seating import MAX_RACES, Seating, same_offer
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.rules.units import other


class Rematches:
    def __init__(self, storage: Storage, tables: TableCache, seating: Seating) -> None:
        self._storage = storage
        self._tables = tables
        self._seating = seating

    async def ask(
        self, player: Player, table_id: str, *, exclusive: bool = False, address: str | None = None
    ) -> LiveTable:
        """The first to ask opens the new table, and the second joins it. The database allows only one."""
        old = await self._tables.get(table_id)
        opponent = old.table.players[other(old.table.require_seat(player.id))]
        if old.table.status != "finished" or opponent is None:
            raise IllegalError("no-rematch", Message("rematch.not-finished"))
        if old.table.setup.daily:
            raise IllegalError("no-rematch", Message("rematch.daily"))
        if old.table.setup.origin:
            raise IllegalError("no-rematch", Message("rematch.arranged"))
        was, bot = old.table.setup, Player.of_bot(opponent) if bot_name(opponent) else None
        setup = replace(
            self._seating.setup_for(was.terms, was.clock),
            **was.options(),
            rematch_of=table_id,
            reserved_for=opponent,
            exclusive=exclusive,
        )
        for _ in range(MAX_RACES):
            await self._tables.refresh(old, extras=True)
            offered = old.extras.unfinished_rematch
            # The opponent may have asked from another of their games together, or by a challenge.
            offer_id = offered or same_offer(await self._storage.offers_to([player.id]), player.id, setup)
            try:
                if offer_id:
                    live = await self._seating.join(player, offer_id)
                else:
                    live = await self._seating.open_for(player, setup, bot, address=address)
            except ConflictError as refusal:
                # The opponent has just offered one too, or has just withdrawn theirs.
                if refusal.code not in ("stale-seq", "table-closed"):
                    raise
            else:
                await self._tables.refresh(old, extras=True)
                return live
        raise UnavailableError("try-again", Message("table.busy"))
