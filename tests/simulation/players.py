"""People, who know only what the room sends them. Most play on; some dawdle, resign or walk away."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from ginrummy import Terms
from ginrummy.errors import ConflictError, GinError, UnavailableError
from ginrummy.room.table.setup import Job
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS
from tests.simulation.process import FOLLOW_UP, Socket
from tests.support.dealing import plain_move

TARGETS = (1, 5, 10, 25)
BOTS = ("bot:beginner", "bot:club")

_RESEND_AFTER_SECONDS = 3
_NEVER_COMES = 0.06
_CHANCES_AT_EACH_MOVE = {
    "dawdle": 0.015,
    "walk away": 0.005,
    "resign": 0.004,
    "chat": 0.01,
    "wild": 0.1,
    "pause": 0.03,
    "contribute": 0.3,
}
_HOUSE_RULES = {
    "gin_bonus": (0, 20),
    "undercut_bonus": (0, 10),
    "spades_double": (True,),
    "knock_limit": (7, 9),
    "opening": ("eleven",),
    "last_take": (True,),
    "game_bonus": (0, 250),
    "line_bonus": (0, 20),
    "extra_boxes": (True,),
    "shutout": ("bonus", "all", "none"),
}


def _random_terms(random):
    game, stake = random.choice([*GAME_TYPES]), random.choice([0, 1, 5, 30, 333, 2500])
    buy_in = stake * random.choice([1, 7, 40]) if GAME_TYPES[game].per_point else 0
    (variant,) = random.choices(VARIANTS, weights=[8, 2, 1])
    return Terms(variant, game, random.choice(TARGETS), stake, buy_in, _random_house(random, variant))


def _random_house(random, variant):
    house = {name: random.choice(values) for name, values in _HOUSE_RULES.items() if random.random() < 0.25}
    if variant != "gin":
        house.pop("knock_limit", None)
    if variant == "oklahoma" or house.get("spades_double"):
        house.pop("opening", None)
    return house


async def meet(world, number):
    """A table is opened or arranged, a bot or one of two rivals sits, and they may have a rematch."""
    random = world.faults.random("meeting", number)
    host, *rivals = random.sample(world.people, 3)
    terms, clock = _random_terms(random), random.choice(["untimed", "relaxed", "fast", "fast", "days"])
    opponent = random.choice(["open", "open", "invite", "arranged", "arranged", random.choice(BOTS)])
    rated = opponent not in BOTS and random.random() < 0.3
    limits = {"grace_ms": random.choice([None, 25_000]), "time_limit_ms": random.choice([None, 4000, 30_000])}
    await asyncio.sleep(random.uniform(0, 120))

    async def visit(person, sit_down, again):
        own = world.faults.random("visit", number, person.id)
        # Too little money, a seat already taken and a closed table are all fair answers.
        with suppress(ConflictError):
            table_id = await sit_down(own)
            if own.random() < _NEVER_COMES:
                return
            table = await Visit(world, person, table_id, own).play()
            if again and table["result"] and all(table["seats"]):
                live = await world.insist(own, lambda room: room.rematches.ask(person, table_id))
                await Visit(world, person, live.table.id, own).play()

    def open_table(room):
        if opponent != "arranged":
            # Where an answer is lost this opens a second table, which the room must close by itself.
            return room.seating.open(host, terms, opponent, clock=clock, rated=rated)
        origin = f"meeting {number}"
        setup = replace(
            room.seating.setup_for(terms, clock), origin=origin, on_finish=(Job(FOLLOW_UP, origin, {}),)
        )
        return room.seating.open_table(replace(setup, rated=rated, **limits), host, rivals[0])

    try:
        opened = await world.insist(random, open_table)
    except ConflictError:
        return

    def joining(person):
        async def sit_down(own):
            return (await world.insist(own, lambda room: room.seating.join(person, opened.table.id))).table.id

        return sit_down

    people = [host] if opponent in BOTS else [host, *rivals[: random.choice([1, 1, 2])]]
    again = random.random() < 0.15 and opponent != "arranged"
    visits = (visit(person, joining(person), again) for person in people)
    await asyncio.gather(*visits, _direct(world, opened.table, world.faults.random("director", number)))


async def _direct(world, table, random):
    """A director may pause an arranged game, and forget to resume it. An organiser may close any table."""

    async def soon(act):
        await asyncio.sleep(random.expovariate(0.12))
        await world.insist(random, lambda room: act(room.control))

    if table.setup.origin and random.random() < 0.5:
        await soon(lambda control: control.pause(table.id))
        if random.random() < 0.9:
            await soon(lambda control: control.resume(table.id))
    if table.setup.origin and random.random() < 0.1:
        await soon(lambda control: control.withdraw(table.id, table.players[1]))
    elif random.random() < 0.1:
        await soon(lambda control: control.close(table.id))


class Visit:
    """One person at one table. Like the browser, it resends a move until it has an answer."""

    def __init__(self, world, person, table_id, random):
        self.world, self.person, self.table_id, self.random = world, person, table_id, random
        self.inbox = asyncio.Queue()
        self.socket = self.table = self.unanswered = None
        self.silences = 0

    async def play(self):
        """Returns the last table seen, at the end of the game or on walking away."""
        try:
            while not (self.table and self.table["result"]):
                if self.socket is None or self.socket.closed.is_set():
                    process = self.random.choice(self.world.processes)
                    self.socket = Socket(process, self.table_id, self.person.id, self.random, self.inbox)
                if self.silences > 3 and not self.unanswered and self._gives_up_before_the_deal():
                    break
                if self.table and not self.unanswered and (move := self._choose()):
                    if self._happens("walk away"):
                        break
                    await self._send(move)
                await self._listen()
        finally:
            self.socket.close()
        return self.table

    def _gives_up_before_the_deal(self):
        undealt = self.table and self.table["status"] == "playing" and not self.table["deal"]
        return undealt and self.random.random() < 0.3

    def _choose(self):
        table, clock = self.table, self.table["clock"]
        legal = table["view"]["legal"]
        if table["status"] == "waiting":
            return "resign" if self.silences > 10 else None
        if aside := self._aside():
            return aside
        if not legal:
            return "claim" if clock and clock["claim_in_ms"] == 0 else None
        tired = table["view"]["terms"]["game"] == "purse" and table["sheet"] and self.random.random() < 0.4
        if self._happens("resign") or (tired and legal == ["ready"]):
            return "resign"
        move = self.random.choice(legal) if self._happens("wild") else self._sensible(table)
        return f"ready {self.random.randbytes(4).hex()}" if move == "ready" else move

    def _aside(self):
        """Something other than a move: about a pause, or in a game by days about the next deal."""
        table, seat = self.table, self.table["view"]["seat"]
        if pause := table.get("pause"):
            is_theirs = pause["status"] != "director" and pause["seat"] != seat
            return (
                self.random.choice(["pause", "pause", "resume"])
                if is_theirs and self.random.random() < 0.3
                else None
            )
        if ahead := table["shuffle"].get("ahead"):
            if seat in ahead["seats"] and self._happens("contribute"):
                return f"ready {self.random.randbytes(4).hex()}"
            if table["view"]["terms"]["game"] == "purse" and table["sheet"] and "leaving" not in table:
                return "leave"
        return "pause" if table["deal"] and self._happens("pause") else None

    @staticmethod
    def _sensible(table):
        """Taking a card that pairs up twice brings a knock sooner than drawing blind."""
        view = table["view"]
        # At one table in four with the house rule, nobody knocks in the first deal, so that it comes to that.
        if view["terms"]["house"].get("last_take") and not table["sheet"] and table["id"][0] in "0123":
            return next((move for move in view["legal"] if move.startswith("d")), view["legal"][0])
        if "take" in view["legal"] and sum(card[0] == view["pile"][-1][0] for card in view["hand"]) >= 2:
            return "take"
        return plain_move(table)

    async def _send(self, move):
        self.unanswered = {"seq": self.table["seq"], "move": move}
        # Some answers come just as the fast clock runs out.
        await asyncio.sleep(self.random.uniform(27, 33) if self._happens("dawdle") else self.random.random())
        if self._happens("chat"):
            with suppress(UnavailableError):
                await self.socket.process.request(lambda room: room.say(self.table_id, self.person.id, "Hm"))
        self.socket.ask(self.unanswered)

    async def _listen(self):
        try:
            async with asyncio.timeout(_RESEND_AFTER_SECONDS):
                message = await self.inbox.get()
        except TimeoutError:
            self.silences += 1
            self.socket.ask(self.unanswered or {"ping": True})
            return
        if "error" in message:
            self._refused(message["error"], message["asked"])
            return
        if self.unanswered and message.get("ack") == self.unanswered["seq"]:
            self.unanswered = None
        if self.table is None or message["seq"] >= self.table["seq"]:
            self.table = message

    def _refused(self, error: GinError, asked):
        if isinstance(error, UnavailableError):
            return
        if error.code not in ("stale-seq", "no-claim", "paused", "no-pause"):
            self.world.witness.complaints.append(f"{asked} at {self.table_id} was refused: {error}")
        if asked is self.unanswered:
            self.unanswered, self.table = None, None
            self.socket.ask({"ping": True})

    def _happens(self, whim):
        return self.random.random() < _CHANCES_AT_EACH_MOVE[whim]
