"""Whatever happens at a table, a socket's changes add up to the whole of it, in Python and in the browser."""

import json
import shutil
import subprocess
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
import pytest

from ginrummy.errors import GinError
from ginrummy.room.table.changes import TableChanges
from tests.support.changes import updated
from tests.support.dealing import SeededDealer, plain_move
from tests.support.long_games import store_long_game
from tests.support.missing import skip_or_fail
from tests.support.rooms import Club, as_sent

pytestmark = pytest.mark.anyio

TABLES = [
    ({"game": "hollywood", "target": 150, "stake": 1, "buy_in": 900}, "relaxed"),
    ({"game": "purse", "stake": 5, "buy_in": 500}, "days"),
    ({"game": "classic", "variant": "oklahoma", "target": 60, "stake": 100}, "fast"),
    ({"game": "money", "target": 50, "house": {"opening": "eleven", "last_take": True}}, "untimed"),
]
STEPS = 250
IN_THE_BROWSER = """
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { applyChanges } from "#js/table/live/changes.js";
let applied = 0;
for (const [[table], ...later] of JSON.parse(readFileSync(0, "utf8"))) {
  for (const [changes, whole] of later) {
    applyChanges(table, changes);
    assert.deepEqual(table, whole);
    applied++;
  }
}
console.log(applied);
"""


class Socket:
    """As in an outbox, a message may wait, and its changes are found only as it leaves."""

    def __init__(self, player):
        self.player_id = player and player.id
        self.changes, self.unsent, self.table = TableChanges(), [], {}
        # Each message as it was sent, with the whole table that it stood for.
        self.heard = []

    def send(self, message):
        self.unsent.append((message, as_sent(message)))

    def refuse(self, error):
        raise error

    def flush(self):
        while self.unsent:
            message, whole = self.unsent.pop(0)
            sent = self.changes.message_for(message)
            self.heard.append((as_sent(sent), whole))
            self.table = updated(self.table, as_sent(sent))
            assert self.table == whole


async def something_happens(club, table_id, players, random):
    player = random.choice(players)
    match random.choices(["move", "say", "wait", "pause", "resume", "leave"], [80, 6, 3, 3, 8, 0.2])[0]:
        case "move":
            for each in players:
                if (table := await club.see(table_id, each))["view"]["legal"]:
                    is_careless = random.random() < 0.2
                    move = random.choice(table["view"]["legal"]) if is_careless else plain_move(table)
                    await club.move(table_id, each, move)
                    break
        case "say":
            await club.room.say(table_id, player.id, random.choice(["Hello", "Well played"]))
        case "wait":
            await club.wait(random.choice([1, 31, 95]))
        case verb:
            await club.move(table_id, player, verb)


async def sockets_at_a_game(url, seed):
    """Both seats and a spectator watch a game from its offer to a rematch, and now and then reconnect."""
    random, (terms, clock) = Random(seed), TABLES[seed % len(TABLES)]
    async with Club(url, dealer=SeededDealer(seed=seed)) as club:
        players = [await club.guest(), await club.guest()]
        table_id = await club.open(players[0], "open", terms, clock=clock)
        viewers = {viewer: ExitStack() for viewer in (*players, None)}
        sockets, current = [], {}

        async def connect(viewer):
            viewers[viewer].close()
            sockets.append(Socket(viewer))
            current[viewer] = sockets[-1]
            live = await club.room.table(table_id, None)
            viewers[viewer].enter_context(club.room.watching_table(live, sockets[-1]))

        async def check(viewer):
            """A ping's answer must also be what a table with no earlier message would send."""
            live, socket = await club.room.table(table_id, None), current[viewer]
            socket.send(club.room.tables.snapshot_for(live, socket.player_id))
            socket.flush()
            assert socket.table == as_sent(
                club.room.tables.message_for(replace(live, earlier={}), socket.player_id)
            )

        for viewer in viewers:
            await connect(viewer)
        await club.room.seating.join(players[1], table_id)
        for _ in range(STEPS):
            with suppress(GinError):
                await something_happens(club, table_id, players, random)
            await (connect if random.random() < 0.05 else check)(random.choice([*viewers]))
        with suppress(GinError):
            await club.move(table_id, players[1], "resign")
        await club.room.rematches.ask(players[0], table_id)
        await club.room.background.settled()
        for viewer, watching in viewers.items():
            await check(viewer)
            watching.close()
    return [socket.heard for socket in sockets if socket.heard]


async def test_the_changes_always_add_up_to_the_whole_table(sqlite_url):
    connections = [each for seed in range(len(TABLES)) for each in await sockets_at_a_game(sqlite_url, seed)]
    changes = [sent for heard in connections for sent, _ in heard[1:]]
    used = {
        (kind, path) for sent in changes for kind in ("set", "add", "drop") for path in sent.get(kind, ())
    }
    assert len(connections) > 30
    assert used > {
        *(("add", path) for path in ("view.moves", "sheet", "view.pile", "chat")),
        *(
            ("set", path)
            for path in ("seats.1", "seats.0.timeouts", "showdown", "result", "rematch", "columns.0.score")
        ),
        ("drop", "pause"),
    }

    if not shutil.which("node"):
        skip_or_fail("The browser's half of this test needs Node.js 20 or newer, from https://nodejs.org.")
    node, root = ["node", "--input-type=module", "--eval", IN_THE_BROWSER], Path(__file__).parents[2]
    ran = subprocess.run(node, input=json.dumps(connections), cwd=root, capture_output=True, text=True)  # noqa: ASYNC221
    assert (ran.stderr, ran.stdout) == ("", f"{len(changes)}\n")


async def test_a_move_costs_under_a_kilobyte_however_long_the_game(sqlite_url):
    async with Club(sqlite_url, dealer=SeededDealer()) as club:
        players = [await club.guest(), await club.guest()]
        table_id = await store_long_game(club.room, club.storage, players, deals=30)
        live, sockets = await club.room.table(table_id, None), [Socket(player) for player in players]
        with club.room.watching_table(live, sockets[0]), club.room.watching_table(live, sockets[1]):
            began = live.table.seq
            await club.play(table_id, players, until=lambda table: table["deal"]["index"] == 32)
    for socket in sockets:
        socket.flush()
    changes = [sent for socket in sockets for sent, _ in socket.heard[1:]]
    assert not any("sheet" in sent["set"] for sent in changes)
    assert sum(len(msgspec.json.encode(sent)) for sent in changes) / (live.table.seq - began) < 1000
