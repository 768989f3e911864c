"""A real room for a browser to visit, whose decks can be stacked and which can be stopped and started."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.support.dealing import SeededDealer, stacked
from tests.support.serving import running_room

# The room under a name, as on a home network: browsers withhold crypto.subtle and the clipboard there.
LAN_HOST = "club.test"


class LiveRoom:
    """Use it with `with`. The database is in `folder`."""

    def __init__(self, folder, *, push_transport=None, **settings):
        self.database = f"sqlite:///{folder / 'room.db'}"
        self.url = "http://127.0.0.1:0"
        self._settings = settings
        self._dealer = SeededDealer()
        self._push_transport = push_transport
        self._running = ExitStack()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        parts = {"dealer": self._dealer, "push_transport": self._push_transport}
        room = running_room(self.database, self._settings, urlsplit(self.url).port, **parts)
        self.url = self._running.enter_context(room)

    def stop(self):
        self._running.close()

    def stack(self, *decks):
        """The next decks start with these: the non-dealer's ten, the dealer's, the upcard, the stock.

        Seat 1 then deals, so seat 0 plays first. With no decks, the room is honest again.
        """
        self._dealer.decks = [stacked(deck, "", "") for deck in decks]
        self._dealer.first_dealer = 1 if decks else None
