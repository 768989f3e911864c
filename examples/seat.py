"""`GINRUMMY_TOKEN=… python seat.py ROOM_URL [TABLE_ID]`: seat bot.py at a table, or open one in the lobby."""

import json
import os
import secrets
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from bot import choose


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {os.environ['GINRUMMY_TOKEN']}", "Content-Type": "application/json"}
    try:
        return json.load(urlopen(Request(f"{sys.argv[1].rstrip('/')}/api/v1{path}", data, headers)))
    except HTTPError as error:
        if error.code == 409 and path.endswith("/moves"):
            return call(path.removesuffix("/moves"))  # The table had moved on.
        sys.exit(json.load(error)["error"]["message"])


table = call(f"/tables/{sys.argv[2]}/join", {}) if sys.argv[2:] else call("/tables", {"opponent": "open"})
path = f"/tables/{table['id']}"
while table["status"] != "finished":
    if legal := table["view"]["legal"]:
        move = f"ready {secrets.token_hex()}" if "ready" in legal else choose(table["view"])
        table = call(f"{path}/moves", {"seq": table["seq"], "move": move})
    else:
        time.sleep(0.3)
        table = call(path)
print(table["result"])
