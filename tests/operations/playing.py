"""Players for tests in which the room comes and goes."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx

from ginrummy.store.db.opening import open_engine
from ginrummy.store.tables.events import events_after
from tests.operations.servers import PATIENCE_SECONDS, wait_for
from tests.support.dealing import plain_move
from tests.support.serving import Client

STAKED = (
    {"game": "match", "target": 1, "stake": 333},
    {"game": "money", "target": 1, "stake": 7, "buy_in": 900},
    {"game": "purse", "stake": 30, "buy_in": 300},
)


def seat_two(one, another, terms=STAKED[0], **options):
    """The id of a table at which both sit, and the first deal is made."""
    table_id = one.open(terms=terms, **options)["id"]
    another.ok("POST", f"/tables/{table_id}/join")
    for client in (one, another):
        client.move(client.table(table_id), "ready")
    return table_id


def next_move(table_id, *clients):
    """Whoever may move, and the message that they would send."""
    for client in clients:
        if (table := client.table(table_id))["view"]["legal"]:
            return client, {"seq": table["seq"], "move": plain_move(table)}
    raise AssertionError("Nobody may move")


def hear(socket, wanted=lambda _message: True):
    while not wanted(message := json.loads(socket.recv(PATIENCE_SECONDS))):
        pass
    return message


def log_of(database, table_id):
    engine = open_engine(database)
    with engine.connect() as connection:
        log = events_after(connection, table_id)
    engine.dispose()
    return log


def stored_moves(database, table_id):
    log = log_of(database, table_id)
    return [(event.seat, event.data["basis"], event.data["sent"]) for event in log if "sent" in event.data]


class Crowd:
    """Pairs who play staked games without a pause, and send each request until it is answered."""

    def __init__(self, url):
        self.url = url
        self.acknowledged, self.finished = [], []
        self._last_games = threading.Event()

    @contextmanager
    def playing(self):
        """On leaving the block, each pair finishes its game."""
        with ThreadPoolExecutor(len(STAKED)) as threads:
            self._pairs = [threads.submit(self._play, Client(self.url), Client(self.url), t) for t in STAKED]
            try:
                yield self
            finally:
                self._last_games.set()
        for pair in self._pairs:
            pair.result()

    def let_play(self, moves):
        goal = len(self.acknowledged) + moves
        wait_for(lambda: len(self.acknowledged) >= goal or any(p.done() and p.result() for p in self._pairs))

    def _play(self, one, another, terms):
        while not self._last_games.is_set():
            table = _insist(one, "POST", "/tables", terms=terms)
            path = f"/tables/{table['id']}"
            _insist(another, "POST", f"{path}/join")
            while not table["result"]:
                for client in (one, another):
                    table = _insist(client, "GET", path)
                    while table["view"]["legal"]:
                        table = self._move(client, table)
            self.finished.append(table)

    def _move(self, client, table):
        # Purse Play ends only when somebody leaves.
        is_enough = table["view"]["terms"]["game"] == "purse" and table["sheet"]
        move = "resign" if is_enough else plain_move(table)
        after = _insist(client, "POST", f"/tables/{table['id']}/moves", seq=table["seq"], move=move)
        self.acknowledged.append((table["id"], (table["view"]["seat"], table["seq"], move)))
        return after


def _insist(client, method, path, **body):
    def attempt():
        with suppress(httpx.TransportError):
            reply = client.request(method, path, json=body or None)
            assert reply.status_code in (200, 503), reply.text
            return reply.status_code == 200 and reply.json()

    return wait_for(attempt)
