"""However long a game is, no request reads or replays much of it in one go."""

import asyncio
from functools import partial
from itertools import count

import pytest

from ginrummy import metering
from ginrummy.errors import ConflictError
from ginrummy.metering import charged_to
from ginrummy.room.runtime.table_cache import EVENTS_A_PAGE
from ginrummy.store.accounts.players import create_guest
from tests.support.long_games import store_long_game
from tests.support.rooms import Club, eventually
from tests.support.serving import Client, running_room

pytestmark = pytest.mark.anyio


async def long_game(club, deals):
    players = [await club.guest(), await club.guest()]
    return await store_long_game(club.room, club.storage, players, deals), players


def count_events_read(club):
    sizes, read = [], club.storage.events

    async def events(*arguments):
        found = await read(*arguments)
        sizes.append(len(found))
        return found

    club.storage.events = events
    return sizes


class InDebt:
    """A payer whose next turn never comes."""

    def __init__(self):
        self.is_waiting = asyncio.Event()

    def charge(self, _seconds):
        pass

    async def wait_for_turn(self):
        self.is_waiting.set()
        await asyncio.Event().wait()


async def test_a_table_is_loaded_once_a_page_at_a_time_and_a_stranger_cannot_stall_that(database_url):
    async with Club(database_url) as club:
        table_id, players = await long_game(club, 4)
        before = await club.see(table_id, players[0])
        await club.restart()
        sizes, stranger = count_events_read(club), InDebt()
        stalled = asyncio.create_task(charged_to(stranger, club.see(table_id)))
        await stranger.is_waiting.wait()
        seen = await asyncio.gather(*(club.see(table_id, players[0]) for _ in range(5)))
        stalled.cancel()
    # Who is online is not in the log.
    assert [each | {"seats": before["seats"]} for each in seen] == [before] * 5
    assert (max(sizes), sum(sizes)) == (EVENTS_A_PAGE, before["seq"] + 1)


async def test_a_move_with_an_old_seq_is_refused_or_recognised_from_a_few_events(sqlite_url):
    async with Club(sqlite_url) as club:
        table_id, players = await long_game(club, 4)
        last = await club.move(table_id, players[1], "resign", 3)
        sizes = count_events_read(club)
        for player, move, seq in ((players[0], "ready", 1), (players[1], "resign", 3)):
            assert (await club.move(table_id, player, move, seq))["seq"] == last["seq"]
        with pytest.raises(ConflictError):
            await club.move(table_id, players[0], "draw", 0)
    assert max(sizes) <= EVENTS_A_PAGE < last["seq"]


async def test_a_long_finished_game_stays_in_memory_while_it_is_being_looked_at(sqlite_url):
    async with Club(sqlite_url) as club:
        games = [await long_game(club, deals) for deals in (1, 17)]
        for table_id, players in games:
            await club.move(table_id, players[0], "resign")
        await club.wait(30)
        assert list(club.room.tables.loaded) == [games[1][0]]
        await club.wait(31)
        assert not club.room.tables.loaded


async def test_a_record_a_replay_and_an_export_give_way_as_they_go(sqlite_url, monkeypatch):
    async with Club(sqlite_url) as club:
        ann, token = await club.database.write(create_guest, 0, club.clock())
        table_id = await store_long_game(club.room, club.storage, [ann, await club.guest()], 5)
        await club.move(table_id, ann, "resign")
    pauses = []
    # Each step seems to take a second, so that each is a slice of its own.
    monkeypatch.setattr(metering, "thread_time", partial(next, count()))
    monkeypatch.setattr(metering, "give_way", lambda: asyncio.sleep(0, pauses.append(None)))
    with running_room(sqlite_url) as url:
        for path in (f"/tables/{table_id}/record", f"/tables/{table_id}/replay/4", "/me/export"):
            pauses.clear()
            Client(url, token).ok("GET", path)
            assert len(pauses) >= 5, path


@pytest.mark.slow
async def test_a_short_games_review_is_done_while_a_long_ones_goes_on(sqlite_url):
    games = []
    async with Club(sqlite_url) as club:
        for deals in (40, 0):
            player, token = await club.database.write(create_guest, 0, club.clock())
            table_id = await store_long_game(club.room, club.storage, [player, await club.guest()], deals)
            await club.move(table_id, player, "resign")
            games.append((token, f"/tables/{table_id}/review"))
    with running_room(sqlite_url) as url:
        long, short = (partial(Client(url, token).ok, path=path) for token, path in games)
        long("POST")
        await eventually(lambda: long("GET")["status"] == "running")
        short("POST")
        await eventually(lambda: short("GET")["status"] == "done")
        assert long("GET")["status"] == "running"
