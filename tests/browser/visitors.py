"""Other people in the room, played through the API, and checks that every page should pass."""

import httpx


class Visitor:
    """A guest with no browser."""

    def __init__(self, room):
        self.url = f"{room.url}/api/v1"
        self.headers = {}
        guest = self.call("POST", "/guests")
        self.name = guest["name"]
        self.headers = {"Authorization": f"Bearer {guest['token']}"}

    def call(self, method, path, body=None):
        reply = httpx.request(
            method, self.url + path, json=body, headers=self.headers, timeout=60, trust_env=False
        )
        assert reply.is_success, reply.text
        return reply.json()

    def open_table(self, **terms):
        return self.call("POST", "/tables", {"terms": terms, "opponent": "open"})["id"]

    def join(self, table_id):
        self.call("POST", f"/tables/{table_id}/join")

    def leave(self, table_id):
        seq = self.call("GET", f"/tables/{table_id}")["seq"]
        self.call("POST", f"/tables/{table_id}/moves", {"seq": seq, "move": "resign"})


def table_reached(page):
    """Wait until the page has gone to a table, and return that table as the API shows it to the page."""
    page.wait_for_url("**/table/*")
    return page.request.get(f"/api/v1/tables/{page.url.rpartition('/')[2]}").json()


def overflow_px(page):
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
