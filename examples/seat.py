"""`GINRUMMY_TOKEN=… python seat.py ROOM_URL [TABLE_ID]`: seat a bot at a table, or open one in the lobby."""

import argparse
import json
import os
import secrets
import sys
import time
from importlib import import_module
from urllib.error import HTTPError
from urllib.request import Request, urlopen

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("room")
parser.add_argument("table", nargs="?")
parser.add_argument("--bot", default="bot", help="a module beside this one, with choose(view)")
options = parser.parse_args()
choose = import_module(options.bot).choose


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {os.environ['GINRUMMY_TOKEN']}", "Content-Type": "application/json"}
    try:
        return json.load(urlopen(Request(f"{options.room.rstrip('/')}/api/v1{path}", data, headers)))
    except HTTPError as error:
        if error.code == 409 and path.endswith("/moves"):
            return call(path.removesuffix("/moves"))  # The table had moved on.
        sys.exit(json.load(error)["error"]["message"])


table = call(f"/tables/{options.table}/join", {}) if options.table else call("/tables", {"opponent": "open"})
path = f"/tables/{table['id']}"
while table["status"] != "finished":
    if legal := table["view"]["legal"]:
        move = f"ready {secrets.token_hex()}" if "ready" in legal else choose(table["view"])
        table = call(f"{path}/moves", {"seq": table["seq"], "move": move})
    else:
        time.sleep(0.3)
        table = call(path)
print(table["result"])
