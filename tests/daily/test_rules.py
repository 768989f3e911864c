"""The daily game, the room's days and streaks, with no server."""

from datetime import date
from random import Random
from zoneinfo import ZoneInfo

import pytest

from ginrummy import Game, GinError, Terms, replay, to_record
from ginrummy.bots import make_bot
from ginrummy.durations import DAY_MS
from ginrummy.practice.daily_days import end_of, streak_of
from ginrummy.practice.daily_games import TERMS, setup_for
from ginrummy.room.runtime.timers import BotThreads
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import Timings, due_ms
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Moment
from ginrummy.room.table.same_choices import seed_for, view_for_bot
from ginrummy.room.table.timeouts import time_out
from ginrummy.rules.shuffle import deal_secret
from ginrummy.settings import Settings, load_settings
from ginrummy.store.practice.daily_days import open_calendar
from tests.daily.conftest import TODAY, at
from tests.players.people import connected
from tests.support.manual import page


def voided(game):
    """Both throw back what they draw, until the stock runs out."""
    while game.turn is not None:
        deal = game.deals[-1]
        game = game.play(
            f"discard {deal.drawn}"
            if deal.drawn and deal.phase == "discard"
            else "pass"
            if deal.phase == "offer"
            else "draw"
        )
    return game


def scored(game):
    while game.turn is not None:
        game = game.play(make_bot("simple", 0).choose(game.view(game.turn)))
    assert game.deals[-1].win
    return game


@pytest.mark.parametrize("ways", [[voided] * 5, [scored, voided, voided, scored, voided], [scored] * 5])
def test_five_deals_end_it_and_the_dealer_alternates_however_they_go(ways):
    game = Game.start(TERMS)
    for number, way in enumerate(ways):
        assert game.result is None
        game = way(game.deal(Random(number), None if number else 1))
    assert [deal.dealer for deal in game.deals] == [1, 0, 1, 0, 1]
    assert game.result.totals == game.score
    assert game.pad.end is None
    assert replay(to_record(game)).result == game.result


def test_the_bot_sees_and_draws_the_same_whatever_happened_in_earlier_deals():
    first = Game.start(TERMS).deal(Random(0), 0)
    one, another = (view_for_bot(way(first).deal(Random(1)), 1) for way in (voided, scored))
    assert one == another
    assert seed_for(one) == seed_for(another) != seed_for(view_for_bot(first, 1))
    assert seed_for(Game.start().deal(Random(0), 0).view(1)) is None


@pytest.mark.anyio
async def test_even_a_bot_that_plays_by_chance_repeats_itself_in_the_daily_game():
    async def choices(terms):
        views = [Game.start(terms).deal(Random(seed), 0).play("take").view(1) for seed in range(100)]
        return [await think("beginner", view) for view in views]

    think = BotThreads()
    assert await choices(TERMS) == await choices(TERMS)
    assert await choices(Terms()) != await choices(Terms())


def test_a_deals_secret_is_as_the_manual_says():
    day_secret = bytes(range(32)).hex()
    assert all(f"`{each}`" in page("daily") for each in (day_secret, deal_secret(day_secret, 1)))


@pytest.mark.parametrize(
    ("played", "streak"),
    [([], (0, 0)), ([10], (1, 1)), ([8, 9], (2, 2)), ([7, 8], (0, 2)), ([1, 2, 3, 9, 10], (2, 3))],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, streak):
    assert streak_of([date(2027, 1, day) for day in played], date(2027, 1, 10)) == streak


@pytest.mark.parametrize(
    ("zone", "day", "end"),
    [
        ("Europe/London", "2027-03-27", "2027-03-28 00:00"),
        ("Europe/London", "2027-03-28", "2027-03-28 23:00"),
        ("Asia/Kathmandu", "2027-01-31", "2027-01-31 18:15"),
        # The clocks go from 23:59 to 01:00.
        ("America/Havana", "2027-03-13", "2027-03-14 05:00"),
    ],
)
def test_a_day_ends_at_the_rooms_own_midnight(zone, day, end):
    assert end_of(date.fromisoformat(day), ZoneInfo(zone)) == at(end)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_change_of_zone_neither_ends_a_day_early_nor_brings_one_back(sqlite_url, zone):
    with connected(sqlite_url) as connection:
        before = open_calendar(connection, at(f"{TODAY} 10:30"), ZoneInfo("UTC"))
        assert open_calendar(connection, at(f"{TODAY} 10:31"), ZoneInfo(zone)) == before
        assert open_calendar(connection, before.today.ends_at_ms - 1, ZoneInfo(zone)) == before
        after = open_calendar(connection, before.today.ends_at_ms, ZoneInfo(zone))
    assert (after.yesterday, after.today.commitment) == (before.today, before.tomorrows_commitment)
    assert after.today.ends_at_ms == end_of(date(2027, 2, 1), ZoneInfo(zone))


def test_the_time_zone_is_read_in_any_capitals_and_a_wrong_one_is_named():
    assert load_settings(time_zone=" europe/london").time_zone == "Europe/London"
    with pytest.raises(GinError, match="time_zone must be the name of a time zone"):
        load_settings(time_zone="Europe")


def test_a_table_that_is_left_outlasts_its_day_and_then_closes(sqlite_url):
    with connected(sqlite_url) as connection:
        day = open_calendar(connection, at(f"{TODAY} 00:00"), ZoneInfo("UTC")).today
    now, dealer, timings = Moment(0, 0), Dealer(), Timings.of(Settings(abandon_after_seconds=60))
    opened = steps.open_table("t", setup_for(day, "ann"), "ann", now, dealer, day.secret).after
    undealt = steps.sit(opened, "bot:club", now, dealer).after
    dealt = steps.ready(undealt, 0, "", now, dealer, {}).after
    if dealt.turn == 1:
        dealt = steps.play(dealt, 1, dealt.game.view(1).legal[0], now, dealer, {}).after
    for table, reason in ((undealt, "leave"), (dealt, "forfeit")):
        assert due_ms(table, timings) == 2 * DAY_MS
        assert time_out(table, Moment(0, 2 * DAY_MS), dealer, timings).after.game.pad.end == (reason, 0)
