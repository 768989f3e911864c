"""Running a tournament through the API."""

import secrets
import time

from ginrummy.store.audit import audit
from ginrummy.store.club.organisers import appoint
from tests.players.people import connected, member


def tomorrow_ms():
    return (int(time.time()) + 24 * 3600) * 1000


class Hall:
    def __init__(self, url, database):
        self.url, self.database = url, database
        self.organiser = self.member()
        with connected(database) as connection:
            appoint(connection, None, self.organiser.id, 1)

    def member(self):
        return member(self.url, f"Member {secrets.token_hex(4)}")

    def run(self, director=None, walk_ins="", players=0, **plan):
        """A Swiss with real cards, unless the plan says otherwise. Each letter is a walk-in's name."""
        plan = {"name": "Club night", "format": "swiss", "rounds": 3, "cards": "real", **plan}
        event = Event(director or self.member(), plan)
        for name in walk_ins:
            event.do("POST", "/entrants", name=name)
        for _ in range(players):
            event.enter(self.member())
        return event

    def season(self, name=None):
        return self.organiser.ok("POST", "/seasons", name=name or f"Season {secrets.token_hex(4)}")["id"]

    def audit(self):
        with connected(self.database) as connection:
            return audit(connection).differences


class Event:
    """A tournament, its director, and the newest copy of it that anyone was sent."""

    def __init__(self, director, plan):
        self.director, self.players = director, {}
        self.now = director.ok("POST", "/tournaments", **plan)
        self.path = f"/tournaments/{self.now['id']}"

    def __getitem__(self, key):
        return self.now[key]

    def do(self, method, path="", by=None, **body):
        self.now = (by or self.director).ok(method, self.path + path, **body)
        return self.now

    def refusal(self, method, path="", by=None, **body):
        """The status and the code. It also checks that nothing has changed."""
        before = self["seq"]
        reply = (by or self.director).request(method, self.path + path, json=body or None)
        assert self.do("GET")["seq"] == before
        return reply.status_code, reply.json()["error"]["code"]

    def enter(self, player):
        entrant_id = self.do("POST", "/entrants", player)["you"]["entrant"]
        self.players[entrant_id] = player
        return entrant_id

    def pair(self):
        return self.do("POST", "/rounds", round=len(self["rounds"]) + 1)["rounds"][-1]

    def score(self, index, points=None, **more):
        body = {"points": points, **more} if points else more
        self.do("PUT", f"/rounds/{len(self['rounds'])}/pairs/{index}", **body)
        return self["rounds"][-1]["pairs"][index] if self["rounds"] else self["challenges"][-1]

    def play_round(self):
        """The earlier entrant wins each game, by 100 to 60."""
        paired = self.pair()
        for pair in paired["pairs"]:
            if pair["points"] is None:
                first, second = (int(each[1:]) for each in pair["entrants"])
                self.score(pair["index"], [100, 60] if first < second else [60, 100])
        return paired

    def figures(self):
        return {row["id"]: (row["wins"], row["margin"], row["opponents_wins"]) for row in self["standings"]}

    def statuses(self):
        return {each["id"]: each["status"] for each in self["entrants"]}


def paired_in(played):
    return {each for pair in played["pairs"] for each in pair["entrants"]} | set(played["byes"])
