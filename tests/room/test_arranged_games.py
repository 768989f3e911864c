"""A table that no player opened, and the jobs that follow its end."""

import asyncio
from dataclasses import replace

import pytest

from ginrummy import GinError, Terms
from ginrummy.room.table.setup import Job
from ginrummy.store.audit import audit
from ginrummy.store.money.wallets import adjust
from ginrummy.store.runtime import jobs
from ginrummy.store.runtime.job_runner import JobRunner
from tests.support.rooms import Club, eventually

pytestmark = pytest.mark.anyio


def arranged(club, *on_finish):
    setup = club.room.seating.setup_for(Terms(stake=500), "fast")
    return replace(setup, origin="cup:1:0", on_finish=on_finish)


async def test_an_origin_gets_one_table_with_both_players_seated_however_often_it_asks(club):
    ann, bob = await club.guest(), await club.guest()
    asks = [club.room.seating.open_table(arranged(club), ann, bob) for _ in range(3)]
    (table_id,) = {live.table.id for live in await asyncio.gather(*asks)}
    table = await club.see(table_id, bob)
    assert (table["status"], table["view"]["seat"], table["view"]["legal"]) == ("playing", 1, ["ready"])
    assert [seat["online"] for seat in table["seats"]] == [False, False]
    assert (await club.balance(ann), await club.balance(bob)) == (99_500, 99_500)

    await club.wait(40)
    assert (await club.room.seating.open_table(arranged(club), ann, bob)).table.status == "finished"
    assert (await club.balance(ann), await club.balance(bob)) == (100_000, 100_000)
    with pytest.raises(GinError, match="no rematch"):
        await club.room.rematches.ask(ann, table_id)
    assert (await club.database.read(audit)).differences == []


async def test_nobody_is_seated_unless_both_can_be(club):
    ann, broke = await club.guest(), await club.guest(balance=1)
    for second in (broke, ann):
        with pytest.raises(GinError):
            await club.room.seating.open_table(arranged(club), ann, second)
    assert (await club.balance(ann), await club.storage.count_unfinished()) == (100_000, 0)


async def test_what_follows_a_game_is_done_once_though_the_room_stops_half_way(database_url):
    started = []

    def prize(club, stalls):
        async def work(lease):
            started.append(lease.attempt)
            if stalls:
                await asyncio.Event().wait()
            return lambda connection: adjust(connection, lease.job.data["to"], 7, "Prize", 0)

        return asyncio.create_task(JobRunner(club.database, club.room, "prize", work).run())

    async with Club(database_url) as club:
        ann, bob = await club.guest(), await club.guest()
        running = prize(club, stalls=True)
        live = await club.room.seating.open_table(arranged(club, Job("prize", "1", {"to": ann.id})), ann, bob)
        assert await club.database.read(jobs.count_pending, "prize") == 0
        await club.move(live.table.id, bob, "resign")
        await eventually(lambda: started)
        running.cancel()
        await asyncio.wait([running])

        await club.restart()
        rivals = [prize(club, stalls=False) for _ in range(2)]
        while await club.database.read(jobs.count_pending, "prize"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        for each in rivals:
            each.cancel()
        assert (started, await club.balance(ann)) == ([1, 1], 100_007)
