"""Fills a room with a little of everything, and notes what its players are then told."""

import time
from dataclasses import replace

from ginrummy.room.table.clocks import Timings
from ginrummy.settings import load_settings
from tests.fixtures import PASSWORD
from tests.operations.playing import seat_two
from tests.operations.servers import wait_for
from tests.promises.commands import run_json
from tests.support.dealing import SeededDealer, plain_move
from tests.support.serving import QUIET_ROOM, Client, play_out, running_room

FINISHED_TERMS = (
    {"game": "first-to-knock", "variant": "straight", "stake": 100},
    {"game": "match", "target": 30, "stake": 2500},
    {"game": "classic", "variant": "oklahoma", "target": 20, "stake": 600, "house": {"spades_double": True}},
    {"game": "money", "target": 20, "stake": 7, "buy_in": 900, "house": {"next_dealer": "winner"}},
    {"game": "match", "target": 1, "house": {"gin_bonus": 20, "undercut_bonus": 10, "big_gin": True}},
)
PURSE = {"game": "purse", "stake": 3, "buy_in": 2000}
SHORT = {"target": 1, "stake": 200}


class Clock:
    """The time of day, which can be put forward or stopped."""

    def __init__(self):
        self.ahead_ms, self.stopped_at_ms = 0, None

    def __call__(self):
        return self.stopped_at_ms or time.time_ns() // 1_000_000 + self.ahead_ms


def member(url, name):
    return Client(url, Client(url).ok("POST", "/register", name=name, password=PASSWORD)["token"])


def play(table_id, *clients, until=lambda _table: False):
    """Plain moves until the game ends or `until` holds. Returns the table as last seen."""
    while True:
        for client in clients:
            table = client.table(table_id)
            while table["view"]["legal"] and not until(table):
                table = client.move(table, plain_move(table))
            if table["result"] or until(table):
                return table


def deal_is_over(table):
    return bool(table["showdown"])


def is_mid_deal(table):
    return len(table["view"]["moves"]) >= 5


def send(client, table_id, move):
    return client.move(client.table(table_id), move)


def review(client, table_id):
    path = f"/tables/{table_id}/review"
    client.ok("POST", path)
    return wait_for(lambda: (reply := client.ok("GET", path))["review"] and reply)


def finish_games(zoe, renee, guest, clock):
    """Games of every type, ended in every way."""
    for terms in FINISHED_TERMS:
        table_id = seat_two(zoe, renee, terms, rated=True)
        zoe.ok("POST", f"/tables/{table_id}/chat", text="Good luck ♠ 南")
        renee.ok("POST", f"/tables/{table_id}/chat", text='It\'s "100%" skill; \\o/')
        play(table_id, zoe, renee)
    review(zoe, table_id)
    review(renee, table_id)

    rematch = zoe.ok("POST", f"/tables/{table_id}/rematch")["id"]
    renee.ok("POST", f"/tables/{table_id}/rematch")
    play(rematch, zoe, renee)
    withdrawn = renee.ok("POST", f"/tables/{rematch}/rematch")["id"]
    send(renee, withdrawn, "resign")

    left = seat_two(zoe, guest, PURSE, opponent="invite")
    play(left, zoe, guest, until=deal_is_over)
    send(guest, left, "resign")
    review(zoe, left)

    resigned = seat_two(renee, guest, FINISHED_TERMS[3])
    play(resigned, renee, guest, until=is_mid_deal)
    send(renee, resigned, "resign")

    play_out(zoe.open("bot:simple", terms={"game": "first-to-knock"})["id"], zoe)

    timed_out = seat_two(zoe, renee, {"stake": 300}, clock="fast", rated=True)
    while not (table := zoe.table(timed_out))["result"]:
        if table["view"]["legal"]:
            zoe.move(table, plain_move(table))
        else:
            clock.ahead_ms += table["clock"]["remaining_ms"] + 1
            wait_for(lambda: (now := zoe.table(timed_out))["view"]["legal"] or now["result"])
    assert table["end"] == {"reason": "forfeit", "seat": 1}

    claimed = seat_two(renee, guest, SHORT)
    clock.ahead_ms += renee.table(claimed)["clock"]["claim_in_ms"] + 1
    send(guest if renee.table(claimed)["view"]["legal"] else renee, claimed, "claim")


def leave_games_unfinished(zoe, renee):
    """The tables by name, with Zoë in seat 0 of each."""
    tables = {
        "invitation": zoe.open("invite", terms=SHORT, clock="relaxed")["id"],
        "lobby": zoe.open(terms={"game": "first-to-knock", "stake": 50}, rated=True)["id"],
        "bot": zoe.open("bot:simple", terms={"target": 1})["id"],
        "undealt": zoe.open("invite", terms=SHORT)["id"],
    }
    renee.ok("POST", f"/tables/{tables['undealt']}/join")
    send(renee, tables["undealt"], "ready 5eed")
    play(tables["bot"], zoe, until=lambda table: is_mid_deal(table) and table["view"]["legal"])
    while "between deals" not in tables:
        table_id = seat_two(
            zoe, renee, {"game": "money", "target": 25, "stake": 2, "buy_in": 400}, clock="fast"
        )
        if not play(table_id, zoe, renee, until=deal_is_over)["result"]:
            tables["between deals"] = table_id
    for clock in ("untimed", "relaxed", "fast"):
        tables[clock] = seat_two(zoe, renee, SHORT, clock=clock, rated=clock == "relaxed")
        play(tables[clock], zoe, renee, until=is_mid_deal)
    return tables


def ban_one_and_delete_another(url, database, opponent):
    banned, deleted = member(url, "Rogue 南"), member(url, "Gone")
    for client in (banned, deleted):
        table_id = seat_two(client, opponent, SHORT, rated=True)
        client.ok("POST", f"/tables/{table_id}/chat", text="Goodbye")
        play(table_id, client, opponent)
    deleted.ok("POST", "/me/delete", password=PASSWORD)
    run_json("ban", "Rogue 南", "--database", database)
    return {"banned": banned.token, "deleted": deleted.token}


def paths_to_keep(client):
    me, games = client.ok("GET", "/me"), client.ok("GET", "/me/export")["games"]
    yield from ("/me", "/me/games", "/me/export", "/me/mistakes", "/blocks", "/leaderboard", "/lobby")
    yield from ("/wallet", "/wallet/entries?limit=500", f"/players/{me['id']}")
    yield from [] if me["guest"] else ["/me/tokens"]
    for game in games:
        path = f"/tables/{game['id']}"
        yield from (path, f"{path}/record")
        yield from [f"{path}/review"] if game["status"] == "finished" else []
    yield f"/tables/{games[0]['id']}/replay/0"


def without(keys, value):
    if isinstance(value, dict):
        return {key: without(keys, inner) for key, inner in value.items() if key not in keys}
    return [without(keys, inner) for inner in value] if isinstance(value, list) else value


def replies_to(client, undealt):
    replies = {path: without({"online"}, client.ok("GET", path)) for path in paths_to_keep(client)}
    # Before the first deal, a `ready` may lapse while its player is away.
    if (path := f"/tables/{undealt}") in replies:
        replies[path] = without({"ready", "legal", "clock", "seq"}, replies[path])
    return replies


def short_game(url):
    """A finished game's id, and its two new players."""
    pair = Client(url), Client(url)
    table_id = seat_two(*pair, {"target": 1}, opponent="invite")
    play(table_id, *pair, until=is_mid_deal)
    send(pair[0], table_id, "resign")
    return table_id, pair


def fill_room(database):
    """Returns what a later version must find in this database."""
    clock = Clock()
    # However far the clock is put forward, the room must not take it for downtime.
    timings = replace(Timings.of(load_settings(**QUIET_ROOM)), heartbeat_ms=50, outage_after_ms=10**9)
    with running_room(database, dealer=SeededDealer(), timings=timings, wall_clock=clock) as url:
        zoe, renee, guest = member(url, "Zoë"), member(url, "Renée"), Client(url)
        finish_games(zoe, renee, guest, clock)
        shut_out = ban_one_and_delete_another(url, database, renee)
        run_json("credit", "Zoë", "12.50", "--reason", "A prize", "--database", database)
        run_json("debit", "Renée", "75p", "--reason", "A fine", "--database", database)
        zoe.ok("PUT", f"/blocks/{guest.ok('GET', '/me')['id']}")
        renee.ok("PUT", "/me/currency", currency="EUR")
        api_token = zoe.ok("POST", "/me/tokens", label="A bot", password=PASSWORD)["token"]
        queued, askers = short_game(url)
        unfinished = leave_games_unfinished(zoe, renee)

        clock.stopped_at_ms = clock() + 2000
        # Long enough for a heartbeat to store the time, and for the lobby to catch up.
        time.sleep(2)
        clients = {"Zoë": zoe, "Renée": renee, "guest": guest}
        replies = {name: replies_to(client, unfinished["undealt"]) for name, client in clients.items()}
        # The room stops before it can finish both.
        statuses = [each.ok("POST", f"/tables/{queued}/review")["status"] for each in askers]
        assert statuses == ["queued", "queued"]
    return {
        "stopped_at_ms": clock(),
        "tokens": {name: client.token for name, client in clients.items()} | shut_out | {"api": api_token},
        "unfinished": unfinished,
        "queued": {"table": queued, "tokens": [each.token for each in askers]},
        "replies": replies,
        "audit": run_json("audit", "--database", database)[0],
    }
