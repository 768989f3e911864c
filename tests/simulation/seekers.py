"""People looking for a game from the room's pages. They press twice, change their minds and wander off."""

import asyncio
from contextlib import asynccontextmanager, suppress

from ginrummy import Terms
from ginrummy.errors import GinError, UnavailableError
from ginrummy.store.accounts.blocks import set_block
from ginrummy.store.club.bans import ban
from ginrummy.store.tables.listings import waiting_tables_of
from tests.simulation.clock import wall_clock_ms
from tests.simulation.players import Visit

CAST = 3

_FAIR_REFUSALS = (
    *("seat-taken", "table-closed", "seat-reserved", "no-offer", "banned", "not-invited"),
    *("no-challenges", "blocked-by-you", "no-player"),
)
_PAIRED_WITHIN_SECONDS = 20
_WANDERS_OFF = 0.25


async def seek(world, number):
    """One scene, with a cast and terms of its own."""
    random = world.faults.random("scene", number)
    terms = Terms(game="first-to-knock", stake=101 + number)
    cast = [Seeker(world, person, terms) for person in world.seekers[CAST * number :][:CAST]]
    await asyncio.sleep(random.uniform(0, 160))
    await _SCENES[(number + world.faults.seed) % len(_SCENES)](world, random, *cast)


async def _press_together(_world, _random, *cast):
    async def press_twice(seeker):
        for table_id in dict.fromkeys(await asyncio.gather(seeker.press(), seeker.press())):
            await seeker.attend(table_id)

    await asyncio.gather(*map(press_twice, cast))


async def _fit_only_later(world, random, ann, bob, _cat):
    """Ann is away when Bob asks, or has blocked him. Then she is back, or relents, and both wait."""
    blocks = random.random() < 0.5
    if blocks:
        await ann.block(bob)
    hers = await ann.press()
    await asyncio.sleep(0 if blocks else 38)
    his = await bob.press()
    await ann.block(bob, blocked=False)
    async with ann.in_the_lobby(), bob.in_the_lobby():
        await world.calm.wait()
        await asyncio.sleep(_PAIRED_WITHIN_SECONDS)
        waiting = waiting_tables_of(world.disk.reader, [ann.person.id, bob.person.id])
        if len({offer.host_id for offer in waiting}) == 2:
            world.witness.unpaired.append([offer.id for offer in waiting])
    await asyncio.gather(ann.attend(hers), bob.attend(his))


async def _make_two_offers(_world, random, ann, bob, cat):
    """Both are taken at the same moment, perhaps as their host withdraws one."""
    offers = [await ann.offer(clock) for clock in ("fast", "untimed")]
    withdrawals = [ann.withdraw(offers[0])] if random.random() < 0.3 else []
    his, hers, *_ = await asyncio.gather(bob.join(offers[0]), cat.join(offers[1]), *withdrawals)
    await asyncio.gather(ann.attend(his or hers), bob.attend(his), cat.attend(hers))


async def _offer_rematches(world, random, ann, bob, _cat):
    """Again and again from the one old game, until a block or a ban ends it."""
    old = await ann.offer("fast")
    if not await bob.join(old):
        return
    await ann.withdraw(old)

    def rematch(seeker):
        return seeker.ask(lambda room: room.rematches.ask(seeker.person, old, exclusive=True))

    async def accept():
        inbox = await world.insist(random, lambda room: room.inboxes.show(bob.person.id))
        table_id = inbox["challenges"] and await bob.join(inbox["challenges"][0]["id"])
        await asyncio.gather(ann.attend(table_id), bob.attend(table_id))

    async def press_too():
        his, hers = await asyncio.gather(rematch(bob), rematch(ann))
        await asyncio.gather(ann.attend(hers), bob.attend(his))

    async def decline():
        await asyncio.gather(*(bob.ask(lambda room: room.seating.decline(bob.person, old)) for _ in range(2)))

    async def withdraw():
        await ann.withdraw(offer)

    async def ignore():
        await asyncio.sleep(50)

    for answer in random.sample([accept, press_too, decline, withdraw, ignore], 3):
        offer = await rematch(ann)
        await answer()
    await rematch(ann)
    one, another = random.sample([ann, bob], 2)
    ending = one.block(another) if random.random() < 0.5 else one.be_banned()
    await asyncio.gather(ending, accept() if random.random() < 0.3 else rematch(ann))


async def _challenge(_world, random, ann, bob, cat):
    """Ann challenges Bob again and again, with a double press, until a block or a ban ends it."""

    async def accept():
        his, _ = await asyncio.gather(bob.join(offer), cat.join(offer))
        await asyncio.gather(ann.attend(his), bob.attend(his))

    async def cross():
        await ann.withdraw(offer)
        hers, his = await asyncio.gather(ann.challenge(bob), bob.challenge(ann))
        await asyncio.gather(ann.attend(hers), bob.attend(his))

    async def decline():
        await bob.ask(lambda room: room.seating.decline(bob.person, offer))

    async def withdraw_as_he_accepts():
        his, _ = await asyncio.gather(bob.join(offer), ann.withdraw(offer))
        await bob.attend(his)

    for answer in random.sample([accept, cross, decline, withdraw_as_he_accepts], 3):
        offer, _ = await asyncio.gather(ann.challenge(bob), ann.challenge(bob))
        await answer()
    one, another = random.sample([ann, bob], 2)
    await asyncio.gather(ann.challenge(bob), one.block(another) if random.random() < 0.5 else one.be_banned())


_SCENES = (_press_together, _fit_only_later, _make_two_offers, _offer_rematches, _challenge)


class Seeker:
    def __init__(self, world, person, terms):
        self.world, self.person, self.terms = world, person, terms
        self.player_id = person.id
        self.random = world.faults.random("seeker", person.id)

    async def ask(self, call):
        """The id of the table that the room answers with, or None after a fair refusal."""
        try:
            return (await self.world.insist(self.random, call)).table.id
        except GinError as refusal:
            if refusal.code not in _FAIR_REFUSALS:
                self.world.witness.complaints.append(f"{self.person.name} was refused: {refusal.code}")
            return None

    def press(self):
        person, terms = self.person, self.terms
        return self.ask(lambda room: room.quick_match.find(person, terms, "relaxed", False, exclusive=True))

    def offer(self, clock):
        person, terms = self.person, self.terms
        return self.ask(lambda room: room.seating.open(person, terms, "open", clock=clock, exclusive=True))

    def challenge(self, another):
        person, terms, opponent = self.person, self.terms, f"player:{another.person.id}"
        return self.ask(lambda room: room.seating.open(person, terms, opponent, clock="fast"))

    def join(self, table_id):
        return self.ask(lambda room: room.seating.join(self.person, table_id))

    async def withdraw(self, table_id):
        with suppress(GinError):
            await self.world.insist(self.random, lambda room: room.move(table_id, self.person.id, 0, "leave"))

    async def block(self, another, blocked=True):
        while True:
            with suppress(UnavailableError):
                database = self.random.choice(self.world.processes).storage.database
                return await database.write(
                    set_block, self.person.id, another.person.id, blocked, wall_clock_ms()
                )
            await asyncio.sleep(1)

    async def be_banned(self):
        """By a command, in a process of its own."""
        await asyncio.sleep(self.random.expovariate(50))
        self.world.disk.commit(lambda connection: ban(connection, self.person.id, wall_clock_ms()))
        self.world.faults.counts["bans"] += 1

    async def attend(self, table_id):
        """Go to the table, and on to wherever it says that they have been seated instead."""
        while table_id and self.random.random() > _WANDERS_OFF:
            table = await Visit(self.world, self.person, table_id, self.random).play()
            table_id = table["offer"]["moved_to"]

    @asynccontextmanager
    async def in_the_lobby(self):
        async def stay():
            while True:
                process = self.random.choice(self.world.processes)
                with process.room.watching_lobby(self, changes_only=True):
                    await asyncio.sleep(1)
                    while process.serving:  # noqa: ASYNC110
                        await asyncio.sleep(1)

        staying = asyncio.create_task(stay())
        try:
            yield
        finally:
            staying.cancel()

    def send(self, _lobby):
        pass
