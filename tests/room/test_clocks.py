import asyncio
from dataclasses import replace
from decimal import Decimal

import msgspec
import pytest

from ginrummy import Game, GinError, IllegalError, Terms
from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import ALLOWANCES, Timings
from ginrummy.room.table.events import Moment
from ginrummy.room.table.setup import Allowance, Setup
from ginrummy.room.table.timeouts import time_out
from ginrummy.settings import Settings
from tests.support.dealing import SeededDealer, stacked
from tests.support.rooms import Club, Screen, eventually

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def test_a_time_out_makes_a_safe_move_and_not_before_its_time(club):
    table_id, (ann, _) = await club.seat_two(clock="fast")
    await club.wait(29)
    assert (await club.see(table_id, ann))["clock"]["remaining_ms"] == 1000
    await club.wait(1)
    table = await club.see(table_id, ann)
    assert (table["view"]["moves"], table["seats"][0]["timeouts"]) == (["0 pass"], 1)
    assert [seat["timeouts_left"] for seat in table["seats"]] == [2, 3]
    assert (table["clock"]["seats"], table["clock"]["remaining_ms"]) == ([1], 30_000)


@pytest.mark.parametrize(("house", "outcome"), [({}, "gin"), ({"big_gin": True}, "big-gin")])
async def test_the_automatic_move_goes_gin(club, dealer, house, outcome):
    dealer.decks.append(stacked("AS 2S 3S 4S 5S 9H 9D 9C JD QD", "2C 3C 5C 6H 7D 8C TH JH KC KH", "KD"))
    table_id, (ann, _) = await club.seat_two({"house": house}, clock="fast")
    await club.move(table_id, ann, "take")
    await club.wait(30)
    assert (await club.see(table_id, ann))["showdown"]["outcome"] == outcome


async def test_the_automatic_discard_keeps_melds_and_does_not_knock(club, dealer):
    dealer.decks.append(stacked("JS QS KS KH KD KC AH 2D 3C 4H", "2C 4C 5C 6H 7D 8C TH JH 9S 9H", "QD", "6S"))
    table_id, (ann, bob) = await club.seat_two(clock="fast")
    for player in (ann, bob):
        await club.move(table_id, player, "pass")
    await club.wait(30)
    table = await club.see(table_id, ann)
    assert (table["view"]["moves"][2:], table["seats"][0]["timeouts"]) == (["0 draw", "0 discard 6S"], 1)


async def test_three_timed_out_turns_in_a_row_forfeit_and_a_played_turn_starts_the_count_again(club):
    table_id, (ann, bob) = await club.seat_two({"stake": 100, "target": 1000}, clock="fast")

    async def bob_plays():
        while (table := await club.see(table_id, bob))["view"]["legal"]:
            await club.move(table_id, bob, table["view"]["legal"][0])

    for _ in range(2):
        await club.wait(30)
        await bob_plays()
    await club.move(table_id, ann, (await club.move(table_id, ann, "draw"))["view"]["legal"][0])
    for _ in range(3):
        await bob_plays()
        assert not (await club.see(table_id))["result"]
        await club.wait(30)
    table = await club.see(table_id)
    assert (table["end"], table["result"]["payout"]) == ({"reason": "forfeit", "seat": 0}, [0, 190])


async def test_a_seat_that_times_out_between_deals_adds_no_randomness(club):
    table_id, (ann, bob) = await club.seat_two({"target": 1000}, clock="fast")
    await club.play(table_id, (ann, bob), until=lambda table: table["sheet"])
    await club.move(table_id, ann, "ready mine")
    await club.wait(39)
    assert (await club.see(table_id))["deal"]["index"] == 0
    await club.wait(1)
    assert (await club.move(table_id, ann, "resign"))["shuffle"]["last"]["contributions"] == ["mine", ""]


async def test_a_deadline_that_races_a_move_or_follows_the_end_gives_one_result(club):
    table_id, (ann, _) = await club.seat_two({"stake": 100}, clock="fast")
    club.clock.ms += 30_000
    await asyncio.gather(club.wait(), club.move(table_id, ann, "pass", 3), return_exceptions=True)
    assert (await club.see(table_id))["view"]["moves"] == ["0 pass"]
    finished = await club.move(table_id, ann, "resign")
    await club.wait(DAY)
    assert (await club.see(table_id, ann))["seq"] == finished["seq"]
    assert await club.balance(ann) == 99_900


async def test_a_table_keeps_the_clock_that_it_was_opened_with(club, monkeypatch):
    table_id, (ann, _) = await club.seat_two(clock="fast")
    monkeypatch.setitem(ALLOWANCES, "fast", Allowance(5000, 5000, 1))
    await club.restart()
    await club.wait(30)
    table = await club.see(table_id)
    assert (table["view"]["moves"], table["clock"]["allowance_ms"]) == (["0 pass"], 30_000)
    await club.move(table_id, ann, "resign")
    assert (await club.room.rematches.ask(ann, table_id)).table.setup.allowance.turn_ms == 5000


async def test_downtime_is_charged_to_nobody(club):
    table_id, _ = await club.seat_two(clock="fast")
    await club.wait(10)
    await club.restart(down_seconds=3600)
    await club.wait()
    assert (await club.see(table_id))["clock"]["remaining_ms"] == 20_000
    await club.wait(20)
    assert (await club.see(table_id))["view"]["moves"] == ["0 pass"]


async def test_a_frozen_server_charges_nobody_either(database_url, dealer):
    async with Club(database_url, dealer=dealer, timings=Timings.of(Settings())) as club:
        table_id, _ = await club.seat_two(clock="fast")
        club.clock.ms += 600_000
        await club.room.sweeper.sweep()
        await club.room.timers.background.settled()
        await club.wait()
        table = await club.see(table_id)
        assert (table["view"]["moves"], table["clock"]["remaining_ms"]) == ([], 30_000)


async def test_a_timer_fires_without_a_sweep(sqlite_url, dealer, monkeypatch):
    monkeypatch.setitem(ALLOWANCES, "fast", Allowance(30, 60_000, 3))
    timings = replace(Timings.of(Settings()), outage_after_ms=10**9)
    async with Club(sqlite_url, wall_clock_ms, dealer=dealer, timings=timings) as club:
        table_id, _ = await club.seat_two(clock="fast")
        screen = Screen()
        with club.room.watching_table(await club.room.table(table_id, None), screen):
            await eventually(lambda: screen.messages[-1]["result"])
    assert screen.messages[-1]["end"] == {"reason": "forfeit", "seat": 0}


async def test_an_untimed_game_can_be_claimed_from_an_opponent_who_does_not_move(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.wait(599)
    with pytest.raises(IllegalError, match="2 more seconds"):
        await club.move(table_id, bob, "claim")
    await club.wait(1)
    with pytest.raises(IllegalError, match="waiting for the other player"):
        await club.move(table_id, ann, "claim")
    table = await club.move(table_id, bob, "claim", 3)
    assert (table["end"], table["result"]["winner"]) == ({"reason": "forfeit", "seat": 0}, 1)
    assert await club.move(table_id, bob, "claim", 3) == table


def test_if_both_walk_away_between_deals_the_one_who_is_losing_on_totals_forfeits():
    terms, dealer, now = Terms(game="money", stake=5, buy_in=1000), SeededDealer(), Moment(0, 0)
    table = steps.sit(
        steps.open_table("t", Setup(terms, Decimal(10)), "ann", now, dealer).after, "bob", now, dealer
    ).after
    for seat in (0, 1):
        table = steps.ready(table, seat, "", now, dealer, {}).after
    pad = table.game.pad.won_by(0, 10).won_by(0, 10).won_by(1, 30)
    assert pad.score[0] < pad.score[1] < pad.totals[1] < pad.totals[0]
    between_deals = msgspec.structs.replace(
        table, turn=None, game=Game(pad, (table.game.deals[0].abandoned(0),))
    )
    assert time_out(between_deals, now, dealer, Timings.of(Settings())).after.result["payout"] == [1900, 0]


async def test_a_game_against_a_bot_is_untimed_and_walking_away_from_a_stake_forfeits_it(club):
    ann = await club.guest()
    table_id = await club.open(ann, "bot:simple", {"stake": 500})
    assert (await club.move(table_id, ann, "ready"))["clock"] is None
    await club.wait(DAY - 1)
    assert not club.room.tables.loaded
    with pytest.raises(GinError):
        await club.move(table_id, ann, "claim")
    await club.wait(1)
    assert (await club.see(table_id, ann))["end"] == {"reason": "forfeit", "seat": 0}
    assert await club.balance(ann) == 99_500
