"""The room's surface, found by a tour of every route: most have no schema for their replies."""

import json
import re
from collections import defaultdict
from contextlib import ExitStack

from tests.fixtures import PASSWORD
from tests.operations.playing import hear
from tests.operations.servers import METRICS_TOKEN, wait_for
from tests.promises.comparing import shape_of
from tests.support.dealing import SeededDealer, stacked
from tests.support.serving import Client, running_room

# Every deal is this one. Seat 0 can knock at once, and seat 1 can then lay off.
DECK = stacked("AC AD AH AS 3C 4C 5C 6C 2H 4S", "7C 8C 9H TH JH KC KD KS 5D 6S", "QD", "JD 2S 9S")
# Each move with its seat. Some are mistakes, so that the coach has something to say.
SCRIPT = (
    *((0, "pass"), (1, "take"), (1, "discard 5D"), (0, "draw"), (0, "discard 2H")),
    *((1, "draw"), (1, "discard 2S"), (0, "take"), (0, "knock JD")),
)
HOUSE = {
    "gin_bonus": 20,
    "undercut_bonus": 20,
    "big_gin": True,
    "must_gin": True,
    "next_dealer": "loser",
    "spades_double": True,
}
STAKED = {"variant": "gin", "game": "money", "target": 20, "stake": 5, "buy_in": 900, "house": HOUSE}
PAGES = (
    *(
        "/",
        "/lobby",
        "/account",
        "/analysis",
        "/api",
        "/fair",
        "/history",
        "/leaderboard",
        "/rake",
        "/wallet",
    ),
    *("/learn", "/learn/play", "/learn/melds", "/learn/card-values", "/learn/knocking", "/learn/scoring"),
    *("/learn/game-types", "/learn/oklahoma", "/learn/glossary"),
    *("/lessons", "/lessons/first-game", "/lessons/claims"),
    *(f"/lessons/{number}{part}" for number in range(1, 9) for part in ("", "/practice")),
    *("/visitor", "/healthz", "/api/v1/openapi.json"),
)


class Tour:
    """Notes each reply under its route. In a route, `{}` stands for each part of the path that varies."""

    def __init__(self, url):
        self.url = url
        self.samples, self.facts = defaultdict(list), defaultdict(set)

    def surface(self):
        return {name: sorted(facts) + shape_of(self.samples[name]) for name, facts in self.facts.items()}

    def send(self, client, route, *parts, case="", **request):
        method, path = route.split()
        reply = client.request(method, self.url + path.format(*parts), **request)
        subject, kind = f"{route} {case}".strip(), reply.headers.get("Content-Type", "").partition(";")[0]
        facts = self.facts[subject]
        facts |= {f"answers {reply.status_code} {kind}".strip()}
        facts |= {f"sends {name}" for name in ("Retry-After", "WWW-Authenticate") if name in reply.headers}
        facts |= {f"sets the cookie {name}" for name in reply.cookies}
        facts |= {f"leads to {reply.headers['Location']}"} if reply.is_redirect else set()
        if kind == "text/csv":
            columns = reply.content.decode("utf-8-sig").splitlines()[0].split(",")
            facts |= {f"has {name} as column {place}" for place, name in enumerate(columns)}
        client.cookies.clear()
        if kind == "application/json" and "openapi" not in path:
            self.note(subject, reply.json())
        return reply

    def note(self, subject, message):
        self.samples[subject].append(message)
        # A verdict has an `error` too, which is a number.
        error = message.get("error")
        self.facts[subject] |= {f"has the code {error['code']}"} if isinstance(error, dict) else set()
        return message

    def api(self, client, route, *parts, query=None, **body):
        reply = self.send(client, route.replace(" ", " /api/v1"), *parts, json=body or None, params=query)
        assert reply.status_code == 200, f"{route}: {reply.status_code} {reply.text}"
        return reply.json()

    def refused(self, case, client, route, *parts, **request):
        self.send(client, route.replace(" ", " /api/v1"), *parts, case=f"({case})", **request)

    def move(self, client, table_id, move):
        return self.api(
            client, "POST /tables/{}/moves", table_id, seq=client.table(table_id)["seq"], move=move
        )

    def member(self, name):
        guest = Client(self.url)
        guest = Client(self.url, self.api(guest, "POST /guests")["token"])
        return Client(self.url, self.api(guest, "POST /register", name=name, password=PASSWORD)["token"])


def play_a_deal(tour, table_id, pair, after_each=lambda _mover: None):
    for client, move in [(each, "ready 5eed") for each in pair] + [
        (pair[seat], move) for seat, move in SCRIPT
    ]:
        table = tour.move(client, table_id, move)
        after_each(client)
    return table


def tour_a_staked_game(tour, north, south):
    """Watched all the way through sockets. Returns its id."""
    tour.api(north, "POST /quotes", terms=STAKED)
    options = {"terms": STAKED, "clock": "relaxed", "rated": True}
    table_id = tour.api(north, "POST /tables", opponent="open", help=False, **options)["id"]
    live, lobby_live = "WebSocket /api/v1/tables/{}/live", "WebSocket /api/v1/lobby/live"
    with ExitStack() as stack:
        socket, lobby = (
            stack.enter_context(north.socket(p)) for p in (f"/tables/{table_id}/live", "/lobby/live")
        )

        def look(_mover=None):
            table = tour.api(north, "GET /tables/{}", table_id)
            socket.send(json.dumps({"ping": True}))
            hear(socket, lambda message: tour.note(live, message)["seq"] == table["seq"])

        def look_at_lobby(wanted):
            def shows(message):
                return message[wanted] and message["mine"] and message["online"]["players"]

            hear(lobby, lambda message: shows(tour.note(lobby_live, message)))
            wait_for(lambda: shows(tour.api(north, "GET /lobby")))

        look_at_lobby("open")
        tour.api(south, "POST /tables/{}/join", table_id)
        look_at_lobby("playing")
        tour.api(north, "POST /tables/{}/chat", table_id, text="Good luck")
        while not play_a_deal(tour, table_id, (north, south), look)["result"]:
            tour.api(south, "POST /tables/{}/join", table_id)
            tour.api(south, "POST /tables/{}/chat", table_id, text="Well played")
            # Seat 1 deals every time, as the script needs.
            assert north.table(table_id)["showdown"]["winner"] == 0
        again = tour.api(south, "POST /tables/{}/rematch", table_id)["id"]
        hear(socket, lambda message: tour.note(live, message)["rematch"])
        look()
        lobby.send("{}")
        tour.note(f"{lobby_live} (not a ping)", hear(lobby, lambda message: "error" in message))

    tour.api(north, "POST /tables/{}/rematch", table_id)
    with north.socket(f"/tables/{again}/live") as socket:
        seq = hear(socket)["seq"]
        socket.send(json.dumps({"seq": seq, "move": "draw"}))
        tour.note(f"{live} (an illegal move)", hear(socket, lambda message: "error" in message))
        socket.send(json.dumps({"seq": seq, "move": "ready"}))
        tour.note(live, hear(socket, lambda message: message["seq"] > seq))
        tour.move(south, again, "ready")
        socket.send(json.dumps({"seq": north.table(again)["seq"], "move": "resign"}))
        tour.note(live, hear(socket, lambda message: message["result"]))
    with north.socket("/tables/nowhere/live") as socket:
        tour.note(f"{live} (no such table)", hear(socket))
    for each in (table_id, again):
        for route in ("GET /tables/{}", "GET /tables/{}/record", "GET /tables/{}/replay/{}"):
            tour.api(north, route, each, 0)
    return table_id


def tour_the_coach(tour, north, south):
    terms = {"game": "first-to-knock"}
    table_id = tour.api(north, "POST /tables", terms=terms, opponent="invite", help=True)["id"]
    tour.api(south, "POST /tables/{}/join", table_id)

    def ask(_mover):
        for client in (north, south):
            legal = tour.api(client, "GET /tables/{}", table_id)["view"]["legal"]
            if legal and "ready" not in legal:
                tour.api(client, "GET /tables/{}/hint", table_id)
                tour.api(client, "GET /tables/{}/memory", table_id)
            if "knock JD" in legal:
                tour.api(client, "GET /tables/{}/knock", table_id, query={"card": "JD"})

    play_a_deal(tour, table_id, (north, south), ask)
    for client in (north, south):
        tour.api(client, "POST /tables/{}/review", table_id)
        wait_for(lambda client=client: tour.api(client, "GET /tables/{}/review", table_id)["review"])
        tour.api(client, "POST /tables/{}/review", table_id)
        tour.api(client, "GET /me/mistakes")
    for place, (seat, move) in enumerate(SCRIPT):
        tour.api(
            (north, south)[seat], "POST /tables/{}/review/retries", table_id, deal=0, move=place, played=move
        )
    for hand in ("7S 7H 7D 8C 9C AD 2D 3D 4S KH", "7S 7H 7D 8C 9C TC AD 2D 3D 4S KH"):
        tour.api(north, "POST /analysis", hand=hand, pile="2C 5H", taken="JS", knock_limit=10)


def tour_other_tables(tour, north, south):
    tour.api(north, "GET /bots")
    for client in (north, south):
        table_id = tour.api(client, "POST /quick-match", terms={"stake": 100}, clock="fast", rated=True)["id"]
    tour.move(south, table_id, "resign")
    table_id = tour.api(north, "POST /tables", opponent="bot:simple", clock="untimed")["id"]
    tour.move(north, table_id, "ready")
    tour.refused(
        "an illegal move", north, "POST /tables/{}/moves", table_id, json=move_at(north, table_id, "draw")
    )
    tour.refused(
        "a malformed move", north, "POST /tables/{}/moves", table_id, json=move_at(north, table_id, "?")
    )
    tour.refused("a stale seq", north, "POST /tables/{}/moves", table_id, json={"seq": 0, "move": "pass"})
    tour.refused("a private table", south, "GET /tables/{}", table_id)
    tour.refused("no such table", south, "GET /tables/{}", "nowhere")
    tour.refused("too little money", south, "POST /tables", json={"terms": {"stake": 10**7}})
    tour.refused("an unknown key", south, "POST /tables", json={"colour": "green"})
    tour.refused("too large", south, "POST /tables", json={"opponent": "x" * 2**17})
    tour.refused("a bad token", Client(tour.url, "nonsense"), "GET /me")
    tour.move(north, table_id, "resign")


def move_at(client, table_id, move):
    return {"seq": client.table(table_id)["seq"], "move": move}


def tour_money(tour, north):
    tour.api(north, "GET /wallet")
    tour.api(north, "POST /wallet/top-up")
    older = tour.api(north, "GET /wallet/entries", query={"limit": 1})["next"]
    tour.api(north, "GET /wallet/entries", query={"before": older})
    tour.send(north, "GET /api/v1/wallet/entries.csv")
    tour.api(north, "PUT /me/currency", currency="EUR")
    tour.api(north, "GET /currencies")
    for text in ("12.50", "1.250", "$5", "nonsense"):
        tour.api(north, "POST /amounts", text=text)


def tour_pages(tour, north, table_id):
    for page in PAGES:
        tour.send(north, f"GET {page}")
    for page in ("/table/{}", "/replay/{}", "/invite/{}/address", "/invite/{}/qr.svg"):
        tour.send(north, f"GET {page}", table_id)
    tour.send(north, "GET /players/{}", north.ok("GET", "/me")["id"])
    for page in ("/register", "/sign-in"):
        tour.send(Client(tour.url), f"GET {page}")
        tour.send(north, f"GET {page}", case="(signed in)", params={"next": "/wallet"})
    # A page that refuses a bad value is still reading that parameter.
    for page, name in (("/leaderboard", "after"), ("/history", "before")):
        tour.send(north, f"GET {page}", case=f"(a bad {name})", params={name: "nonsense"})
    tour.send(Client(tour.url, METRICS_TOKEN), "GET /metrics")


def tour_accounts(tour, north, south):
    other = tour.api(south, "GET /me")["id"]
    tour.api(north, "PUT /blocks/{}", other)
    tour.api(north, "PUT /blocks/{}", third := Client(tour.url).ok("GET", "/me")["id"])
    tour.api(north, "DELETE /blocks/{}", third)
    tour.api(north, "GET /players/{}", other)
    tokens = [tour.api(north, "POST /me/tokens", label=label, password=PASSWORD) for label in ("One", "Two")]
    tour.api(north, "DELETE /me/tokens/{}", tokens[0]["id"])
    for path in ("/me", "/blocks", "/me/tokens", "/me/games", "/leaderboard", "/me/export"):
        tour.api(north, f"GET {path}")
    tour.api(north, "POST /me/password", password=PASSWORD, new_password=PASSWORD[::-1])
    tour.refused("a wrong password", south, "POST /sign-in", json={"name": "North", "password": PASSWORD})
    for route in ("POST /sign-out", "POST /sign-out-everywhere"):
        token = tour.api(south, "POST /sign-in", name="North", password=PASSWORD[::-1])["token"]
        tour.api(Client(tour.url, token), route)
    tour.api(south, "POST /me/delete", password=PASSWORD)


def request_facts(operation, schemas):
    for each in operation.get("parameters", ()):
        if each["in"] != "path":
            yield from key_facts(f"{each['in']} {each['name']}", each["schema"], each.get("required"))
    body = operation.get("requestBody", {})
    yield from ["requires a body"] if body.get("required") else []
    for name in re.findall(r"#/components/schemas/([^\"]+)", json.dumps(body)):
        for key, schema in schemas[name]["properties"].items():
            yield from key_facts(f"key {key}", schema, key in schemas[name].get("required", ()))


def key_facts(name, schema, required):
    yield f"takes {name}"
    yield from (f"takes {name} as {each['type']}" for each in schema.get("anyOf", [schema]) if "type" in each)
    yield from [f"requires {name}"] if required else []
    yield from [f"defaults {name} to {schema['default']!r}"] if "default" in schema else []


def request_surface(client):
    described = client.ok("GET", "/openapi.json")
    return {
        f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}": [
            *request_facts(operation, described["components"]["schemas"])
        ]
        for path, operations in described["paths"].items()
        for method, operation in operations.items()
    }


def route_surfaces(database):
    """What each route takes, and what it answers."""
    # With this threshold everybody may take the top-up.
    settings = {"metrics_token": METRICS_TOKEN, "top_up_below_pence": 10**9}
    dealer = SeededDealer(*[DECK] * 100, first_dealer=1)
    with running_room(database, settings, dealer=dealer) as url:
        tour = Tour(url)
        north, south = tour.member("North"), tour.member("South")
        # A rating is null until the first game has ended.
        for _ in range(2):
            table_id = tour_a_staked_game(tour, north, south)
        tour_the_coach(tour, north, south)
        tour_other_tables(tour, north, south)
        tour_money(tour, north)
        tour_pages(tour, north, table_id)
        requests = request_surface(north)
        tour_accounts(tour, north, south)
    with running_room(database, {"rate_limits": True, "max_tables": 1}) as tour.url:
        guest = Client(tour.url)
        guest.open()
        tour.refused("a full room", Client(tour.url), "POST /tables")
        wait_for(lambda: guest.get("/me/export").status_code != 200)
        tour.refused("too often", guest, "GET /me/export")
    return {"requests": requests, "replies": tour.surface()}
