"""What games by days cost while nothing is due, with 1,000 of them and with 10,000.

Each is stored by the room's own code, dealt and a few moves old. A player has ten such games.
"""

import asyncio
from decimal import Decimal
from statistics import median
from time import perf_counter, sleep

from benchmarks.rig import servers
from benchmarks.rig.scaling import compare_sizes, start_up_ms
from ginrummy import Terms
from ginrummy.room.room import Room
from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import ALLOWANCES, Timings, due_ms
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Moment
from ginrummy.room.table.setup import Setup
from ginrummy.room.table.timeouts import safe_move
from ginrummy.settings import load_settings
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.db.database import Database
from ginrummy.store.db.engines import writing
from ginrummy.store.db.opening import open_engine
from ginrummy.store.runtime.sql_storage import SqlStorage
from ginrummy.store.schema import jobs
from ginrummy.store.tables.append import append_steps

SIZES = (1_000, 10_000)
GAMES_A_PLAYER = 10
MOVES_A_GAME = 4
IDLE_SECONDS = 60
SWEEPS = 200


def fill(database: str, games: int) -> None:
    dealer, timings, at_ms = Dealer(), Timings.of(load_settings()), wall_clock_ms()
    now = Moment(at_ms, at_ms)
    setup = Setup(Terms(), Decimal(0), private=True, clock="days", allowance=ALLOWANCES["days"])
    engine = open_engine(database)
    with writing(engine) as connection:
        people = [create_guest(connection, 0, at_ms)[0].id for _ in range(2 * games // GAMES_A_PLAYER)]
        for number in range(games):
            host, guest = (people[(2 * number + seat) % len(people)] for seat in range(2))
            made = [steps.open_table(dealer.table_id(), setup, host, now, dealer)]
            made.append(steps.sit(made[-1].after, guest, now, dealer))
            for _ in range(MOVES_A_GAME):
                table = made[-1].after
                if table.turn is not None:
                    move = safe_move(table.game.view(table.turn))
                    made.append(steps.play(table, table.turn, move, now, dealer, {}))
            append_steps(connection, made, due_ms(made[-1].after, timings))
        # As if their players had been told of those moves already.
        connection.execute(jobs.delete())
    engine.dispose()


async def sweep_ms(database: str) -> float:
    storage = SqlStorage(Database(open_engine(database)))
    room = Room(storage, load_settings())
    await room.sweeper.start()
    times = []
    for _ in range(SWEEPS):
        started = perf_counter()
        await room.sweeper.sweep()
        times.append((perf_counter() - started) * 1000)
    await room.sweeper.stop()
    await storage.close()
    return median(times)


def measure(database: str) -> dict[str, float]:
    start_up = start_up_ms(database)
    with servers.room(database) as server:
        server.wait_until_idle()
        used = servers.cpu_seconds(server.pid)
        sleep(IDLE_SECONDS)
        idle_ms = (servers.cpu_seconds(server.pid) - used) * 1000 * 60 / IDLE_SECONDS
        megabytes = server.memory_bytes() / 1e6
    return {
        "Memory, MB": megabytes,
        "Processor while idle, ms a minute": idle_ms,
        "Start-up, ms": start_up,
        "A sweep, ms": asyncio.run(sweep_ms(database)),
    }


def main() -> None:
    compare_sizes("Idle games by days", SIZES, fill, measure)
