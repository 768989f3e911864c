"""The real application on a real port, in a thread, so that a test can stack its decks."""

import socket
import threading
import time
from contextlib import contextmanager

import httpx
import uvicorn
from websockets.sync.client import connect

from ginrummy.settings import load_settings
from ginrummy.web.app import create_app
from ginrummy.web.limits import MAX_FRAME_BYTES
from tests.support.dealing import plain_move

QUIET_ROOM = {"bot_pause": 0, "rate_limits": False}


@contextmanager
def running_room(database, settings=None, port=0, **room_parts):
    """Yields the room's address. `room_parts` are `Room`'s: dealer, timings, wall_clock, think."""
    app = create_app(load_settings(database=database, **QUIET_ROOM | (settings or {})), **room_parts)
    config = uvicorn.Config(app, ws="websockets-sansio", ws_max_size=MAX_FRAME_BYTES, log_level="warning")
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", port)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            while not server.started:
                assert thread.is_alive(), "The room did not start"
                time.sleep(0.01)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Client(httpx.Client):
    """A program with a new guest's token. Paths are under /api/v1."""

    def __init__(self, url, token=None):
        super().__init__(base_url=f"{url}/api/v1", trust_env=False, timeout=120, verify=False)
        self.url = url
        self.token = token or self.post("/guests").json()["token"]
        self.cookies.clear()
        self.headers["Authorization"] = f"Bearer {self.token}"

    def ok(self, method, path, **body):
        reply = self.request(method, path, json=body or None)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def open(self, opponent="open", **body):
        return self.ok("POST", "/tables", opponent=opponent, **body)

    def table(self, table_id):
        return self.ok("GET", f"/tables/{table_id}")

    def move(self, table, move):
        return self.ok("POST", f"/tables/{table['id']}/moves", seq=table["seq"], move=move)

    def socket(self, path):
        address = f"{self.url.replace('http', 'ws')}/api/v1{path}"
        return connect(address, additional_headers={"Authorization": f"Bearer {self.token}"}, proxy=None)


def play_out(table_id, *clients):
    """Plain moves for these clients until the game is over. Returns the first one's table."""
    while not (first := clients[0].table(table_id))["result"]:
        for client in clients:
            if (table := client.table(table_id))["view"]["legal"]:
                client.move(table, plain_move(table))
    return first
