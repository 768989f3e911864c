"""Every open socket of this process: their limit, and closing those whose token is revoked."""

from collections.abc import Iterator
from contextlib import contextmanager

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import UnavailableError
from ginrummy.messages import Message
from ginrummy.store.accounts.players import good_digests, signed_out
from ginrummy.store.db.database import Database
from ginrummy.web.sockets.outbox import Outbox


class Sockets:
    def __init__(self, database: Database, limit: int) -> None:
        self._database = database
        self._limit = limit
        self.open: set[Outbox] = set()

    @contextmanager
    def admitting(self, outbox: Outbox) -> Iterator[None]:
        if len(self.open) >= self._limit:
            raise UnavailableError("room-full", Message("socket.room-full"))
        self.open.add(outbox)
        try:
            yield
        finally:
            self.open.remove(outbox)

    async def close_revoked(self, player_id: PlayerId | None = None) -> None:
        """Close one player's sockets, or anybody's, whose token is no longer good."""
        signed_in = {
            outbox: outbox.token_digest
            for outbox in self.open
            if outbox.token_digest and player_id in (None, outbox.player_id)
        }
        good = await self._database.read(good_digests, set(signed_in.values()))
        for outbox, digest in signed_in.items():
            if digest not in good:
                outbox.refuse(signed_out())
