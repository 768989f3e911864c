"""Catching up with tables that the store ended by itself, as `store/tables/closing.py` does."""

from collections.abc import Iterable

from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.runtime.table_cache import TableCache


async def refresh_closed(storage: Storage, tables: TableCache, loaded: Iterable[LiveTable]) -> None:
    """Refresh those that have ended in the database only, or whose rematch has."""
    unfinished: dict[str, list[LiveTable]] = {}
    for live in loaded:
        if live.table.status != "finished":
            unfinished.setdefault(live.table.id, []).append(live)
        elif rematch_id := live.extras.unfinished_rematch:
            unfinished.setdefault(rematch_id, []).append(live)
    for table_id in await storage.finished_among(unfinished) if unfinished else ():
        for live in unfinished[table_id]:
            await tables.refresh(live, extras=True)
