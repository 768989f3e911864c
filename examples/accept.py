"""`GINRUMMY_TOKEN=… python accept.py ROOM_URL`: a bot accepts challenges and plays them, until Ctrl-C."""

import argparse
import json
import os
import secrets
import sys
import time
from contextlib import suppress
from importlib import import_module
from urllib.error import HTTPError
from urllib.request import Request, urlopen

MAX_GAMES = 8

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("room")
parser.add_argument("--bot", default="bot", help="a module beside this one, with choose(view)")
options = parser.parse_args()
choose = import_module(options.bot).choose


class RefusedError(Exception):
    """The room has changed nothing, and says why."""


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {os.environ['GINRUMMY_TOKEN']}", "Content-Type": "application/json"}
    try:
        with urlopen(Request(f"{options.room.rstrip('/')}/api/v1{path}", data, headers), timeout=30) as reply:
            return json.load(reply)
    except HTTPError as error:
        if error.code >= 500:
            raise
        message = json.load(error)["error"]["message"]
        if error.code == 401:
            sys.exit(message)
        raise RefusedError(message) from None


def answer(offer, playing):
    """It risks no money, and takes no more games than it can keep up with."""
    accepts = not offer["stakes"] and len(playing) < MAX_GAMES
    call(f"/tables/{offer['id']}/{'join' if accepts else 'decline'}", {})
    print("Accepted" if accepts else "Declined", offer["seats"][0]["name"], flush=True)
    if accepts:
        playing.add(offer["id"])


def play(table_id, playing):
    """Asking for the table also shows the opponent that the bot is there."""
    table = call(f"/tables/{table_id}")
    while table["status"] == "playing" and (legal := table["view"]["legal"]):
        move = f"ready {secrets.token_hex()}" if "ready" in legal else choose(table["view"])
        table = call(f"/tables/{table_id}/moves", {"seq": table["seq"], "move": move})
    if table["clock"] and table["clock"]["claim_in_ms"] == 0:
        # The opponent has walked away from an untimed game.
        table = call(f"/tables/{table_id}/moves", {"seq": table["seq"], "move": "claim"})
    if table["status"] == "finished":
        print(table_id, table["result"], flush=True)
    # A game by days comes back through the inbox, when it is the bot's turn.
    if table["status"] == "finished" or table["options"]["clock"] == "days":
        playing.remove(table_id)


def attempt(act, *arguments):
    """A table may have moved on, or the room may be restarting. The next round looks again."""
    try:
        return act(*arguments)
    except (RefusedError, OSError) as trouble:
        print(trouble, file=sys.stderr)


def main():
    try:
        me = call("/me")
    except (RefusedError, OSError, ValueError) as trouble:
        sys.exit(f"Cannot sign in at {options.room}: {trouble}")
    if not me["bot_account"]:
        sys.exit(f"{me['name']} is a person's account. Declare it a bot at /account, under API tokens.")
    print(f"{me['name']} is waiting for challenges.", flush=True)
    playing = set()
    while True:
        if inbox := attempt(call, "/me/inbox"):
            playing.update(table["id"] for table in inbox["turns"])
            for offer in inbox["challenges"]:
                attempt(answer, offer, playing)
            for table_id in list(playing):
                attempt(play, table_id, playing)
        time.sleep(0.5 if inbox else 3)


if __name__ == "__main__":
    if "GINRUMMY_TOKEN" not in os.environ:
        sys.exit(__doc__)
    with suppress(KeyboardInterrupt):
        main()
