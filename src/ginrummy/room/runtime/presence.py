"""Who is here, and at which table, in this process and in others."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ginrummy.accounts.player import PlayerId
from ginrummy.room.runtime.storage import Place

# A program that polls has no socket, so each request keeps it present for a while.
_REQUEST_LASTS_MS = 30_000
# Going from one page to the next should not take a player's table out of the lobby.
_BETWEEN_PAGES_MS = 5_000
# Stands for a table's id in the place of somebody who has any page open. No table's id is like it.
ANY_PAGE = "*"


def _is_in_sight(place: Place) -> bool:
    """A page that somebody is looking at has its path in place of a table's id."""
    return (place[1] or "").startswith("/")


class Presence:
    def __init__(self, lately_ms: int) -> None:
        self._lately_ms = lately_ms
        self._last_seen_ms: dict[Place, int] = {}
        self._sockets: Counter[Place] = Counter()
        self._present_until_ms: dict[Place, int] = {}
        self._elsewhere: frozenset[Place] = frozenset()
        # By socket.
        self._in_sight: dict[object, Place] = {}
        self._in_sight_elsewhere: frozenset[Place] = frozenset()
        # Grows whenever somebody comes to a place. Departures are seen only in `update`.
        self.arrivals = 0

    def connect(self, place: Place) -> None:
        self.arrivals += not self.is_at(place)
        self._sockets[place] += 1

    def disconnect(self, place: Place, now_ms: int) -> None:
        self._sockets[place] -= 1
        self._last_seen_ms[place] = now_ms
        if not self._sockets[place]:
            del self._sockets[place]
            self._present_until_ms.pop(place, None)
            player_id, where = place
            self._present_until_ms[place if where == ANY_PAGE else (player_id, None)] = (
                now_ms + _BETWEEN_PAGES_MS
            )

    @contextmanager
    def browsing(self, player_id: PlayerId, now_ms: Callable[[], int]) -> Iterator[None]:
        """The player has some page open until the block ends."""
        self.connect((player_id, ANY_PAGE))
        try:
            yield
        finally:
            self.disconnect((player_id, ANY_PAGE), now_ms())

    def set_in_sight(self, socket: object, player_id: PlayerId, page: str | None) -> None:
        """The path of the page that this socket's player is looking at, if they are."""
        if page:
            self._in_sight[socket] = (player_id, page)
        else:
            self._in_sight.pop(socket, None)

    def pages_in_sight(self, player_id: PlayerId) -> set[str | None]:
        places = (*self._in_sight.values(), *self._in_sight_elsewhere)
        return {page for looker, page in places if looker == player_id}

    def touch(self, place: Place, now_ms: int) -> None:
        self.arrivals += not self.is_at(place)
        self._present_until_ms[place] = now_ms + _REQUEST_LASTS_MS
        self._last_seen_ms[place] = now_ms

    def is_at(self, place: Place) -> bool:
        return place in self._sockets or place in self._present_until_ms or place in self._elsewhere

    def was_lately_at(self, place: Place, now_ms: int) -> bool:
        is_connected = place in self._sockets or place in self._elsewhere
        return is_connected or now_ms - self._last_seen_ms.get(place, 0) < self._lately_ms

    def here(self) -> frozenset[Place]:
        return frozenset((*self._sockets, *self._present_until_ms, *self._in_sight.values()))

    def online(self) -> set[PlayerId]:
        """Those in the lobby or at a table, who can be expected to take up a game at once."""
        return {player_id for player_id, where in self._places() if where != ANY_PAGE}

    def on_any_page(self) -> set[PlayerId]:
        return {player_id for player_id, _ in self._places()}

    def _places(self) -> tuple[Place, ...]:
        return (*self._sockets, *self._present_until_ms, *self._elsewhere)

    def update(self, elsewhere: frozenset[Place], now_ms: int) -> set[str]:
        """Store who is on other processes, and expire old requests. Returns the tables where that shows."""
        self._in_sight_elsewhere = frozenset(filter(_is_in_sight, elsewhere))
        elsewhere -= self._in_sight_elsewhere
        lapsed = [place for place, until_ms in self._present_until_ms.items() if until_ms <= now_ms]
        for place in lapsed:
            del self._present_until_ms[place]
        recent = {place: ms for place, ms in self._last_seen_ms.items() if now_ms - ms < self._lately_ms}
        self._last_seen_ms = recent | dict.fromkeys(self._elsewhere - elsewhere, now_ms)
        changed, self._elsewhere = (*lapsed, *(elsewhere ^ self._elsewhere)), elsewhere
        noticeable = (place for place in changed if place not in self._sockets)
        return {table_id for _, table_id in noticeable if table_id and table_id != ANY_PAGE}
