"""The real room on a real database, with a clock that the test turns."""

import asyncio
from dataclasses import replace

import msgspec

from ginrummy import Terms
from ginrummy.money.ledger import player_account
from ginrummy.room.room import Room
from ginrummy.room.table.clocks import Timings
from ginrummy.room.table.snapshot import Snapshot
from ginrummy.settings import Settings
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.db.database import Database
from ginrummy.store.db.opening import open_engine
from ginrummy.store.money.ledger import balance_of
from ginrummy.store.runtime.sql_storage import SqlStorage
from tests.support.dealing import plain_move


def as_sent(message):
    return msgspec.json.decode(
        msgspec.json.encode(message.whole() if isinstance(message, Snapshot) else message)
    )


class FakeClock:
    def __init__(self):
        self.ms = 1_800_000_000_000

    def __call__(self):
        return self.ms


class Screen:
    """Stands in for a socket."""

    def __init__(self, player=None):
        self.player_id = player and player.id
        self.messages = []
        self.refusal = None

    def send(self, message):
        self.messages.append(as_sent(message))

    def refuse(self, error):
        self.refusal = error


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Club:
    """One process of a room. Use it with `async with`."""

    def __init__(self, url, clock=None, settings=None, **parts):
        self.url, self.parts = url, parts
        self.clock = clock or FakeClock()
        self.settings = settings or Settings(bot_pause=0)

    async def __aenter__(self):
        self.database = Database(open_engine(self.url))
        self.storage = SqlStorage(self.database)
        # A jump of the clock is time passing, not an outage; only a restart counts as downtime.
        timings = replace(Timings.of(self.settings), outage_after_ms=10**12)
        self.room = Room(
            self.storage, self.settings, **{"timings": timings, "wall_clock": self.clock, **self.parts}
        )
        await self.room.sweeper.start()
        return self

    async def __aexit__(self, *_):
        await self.room.sweeper.stop()
        await self.storage.close()

    async def restart(self, down_seconds=0):
        await self.__aexit__()
        self.clock.ms += down_seconds * 1000
        await self.__aenter__()

    async def wait(self, seconds=0):
        """Let time pass, and the room do whatever has come due."""
        self.clock.ms += round(seconds * 1000)
        await self.room.sweeper.beat()
        await self.room.sweeper.sweep()
        await self.room.timers.background.settled()

    async def guest(self, balance=100_000):
        return (await self.database.write(create_guest, balance, self.clock()))[0]

    async def balance(self, player):
        return await self.database.read(balance_of, player_account(player.id))

    async def open(self, player, opponent="open", terms=None, **options):
        return (
            await self.room.seating.open(player, Terms.from_json(terms or {}), opponent, **options)
        ).table.id

    async def seat_two(self, terms=None, opponent="open", dealt=True, **options):
        """A table's id and its two new players, by seat."""
        players = [await self.guest(), await self.guest()]
        table_id = await self.open(players[0], opponent, terms, **options)
        await self.room.seating.join(players[1], table_id)
        for player in players if dealt else ():
            await self.move(table_id, player, "ready")
        return table_id, players

    async def see(self, table_id, player=None):
        player_id = player and player.id
        return as_sent(self.room.tables.message_for(await self.room.table(table_id, player_id), player_id))

    async def move(self, table_id, player, move, seq=None):
        seq = (await self.see(table_id, player))["seq"] if seq is None else seq
        live = await self.room.move(table_id, player.id, seq, move)
        return as_sent(self.room.tables.message_for(live, player.id))

    async def play(self, table_id, players, until=lambda table: table["result"]):
        """Plain moves for these players until the condition holds. Returns the first one's table."""
        for _ in range(20_000):
            for player in players:
                await self.room.timers.background.settled()
                table = await self.see(table_id, player)
                if until(table):
                    return await self.see(table_id, players[0])
                if table["view"]["legal"]:
                    await self.move(table_id, player, plain_move(table), table["seq"])
        raise AssertionError("The game does not end")
