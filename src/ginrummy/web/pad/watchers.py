"""The sockets that watch score sheets. Each is told only the newest `seq`, and fetches the sheet itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ginrummy.room.runtime.background import BackgroundTasks, CoalescedTask
from ginrummy.store.db.database import Database
from ginrummy.store.pad.sheets import pad_not_found, seqs_of
from ginrummy.web.sockets.outbox import Outbox


@dataclass
class _Watched:
    seq: int
    outboxes: set[Outbox] = field(default_factory=set)


class PadWatchers:
    def __init__(self, database: Database, background: BackgroundTasks) -> None:
        self._database = database
        self._watched: dict[str, _Watched] = {}
        # Requested at each heartbeat, to notice other processes' changes and deleted accounts.
        self.catch_up = CoalescedTask(background, self._catch_up, pause_seconds=0)

    @contextmanager
    def watching(self, pad_id: str, seq: int, outbox: Outbox) -> Iterator[None]:
        self.changed(pad_id, seq)
        watched = self._watched.setdefault(pad_id, _Watched(seq))
        watched.outboxes.add(outbox)
        outbox.send({"seq": watched.seq})
        try:
            yield
        finally:
            watched.outboxes.remove(outbox)
            if not watched.outboxes:
                del self._watched[pad_id]

    def seq_of(self, pad_id: str) -> int:
        return self._watched[pad_id].seq

    def changed(self, pad_id: str, seq: int) -> None:
        if (watched := self._watched.get(pad_id)) and seq > watched.seq:
            watched.seq = seq
            for outbox in watched.outboxes:
                outbox.send({"seq": seq})

    def deleted(self, pad_id: str) -> None:
        if watched := self._watched.get(pad_id):
            for outbox in watched.outboxes:
                outbox.refuse(pad_not_found())

    async def _catch_up(self) -> None:
        pad_ids = list(self._watched)
        seqs = await self._database.read(seqs_of, pad_ids) if pad_ids else {}
        for pad_id in pad_ids:
            if pad_id in seqs:
                self.changed(pad_id, seqs[pad_id])
            else:
                self.deleted(pad_id)
