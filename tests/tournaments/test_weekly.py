"""Weekly tournaments: their local time, and that each night is made once."""

import asyncio
from datetime import UTC, datetime

import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar
from sqlalchemy import update

from ginrummy.durations import DAY_MS
from ginrummy.errors import ConflictError
from ginrummy.store.schema import players
from ginrummy.store.tournaments import saving, seasons, weekly
from ginrummy.tournaments import progress
from ginrummy.tournaments.weekly import local_time, next_slot
from ginrummy.web.tournaments.calendar_file import calendar_file
from tests.tournaments.nights import Night

pytestmark = pytest.mark.anyio

LONDON = "Europe/London"
HOUR_MS = 3600 * 1000


def ms(text):
    return int(datetime.fromisoformat(text).timestamp()) * 1000


@pytest.mark.parametrize(
    ("zone", "nights"),
    [
        (LONDON, ["2027-03-23T19:30+00:00", "2027-03-30T19:30+01:00", "2027-04-06T19:30+01:00"]),
        ("America/New_York", ["2027-11-02T19:30-04:00", "2027-11-09T19:30-05:00"]),
        ("Australia/Lord_Howe", ["2027-09-28T19:30+10:30", "2027-10-05T19:30+11:00"]),
        # The clocks skip this time in March, and show it twice in October.
        (LONDON, ["2027-03-21T01:30+00:00", "2027-03-28T02:30+01:00", "2027-04-04T01:30+01:00"]),
        (LONDON, ["2027-10-24T01:30+01:00", "2027-10-31T01:30+01:00", "2027-11-07T01:30+00:00"]),
    ],
)
def test_a_night_keeps_its_local_time_when_the_clocks_change(zone, nights):
    slots = [ms(each) for each in nights]
    assert [next_slot(slots[0], zone, each) for each in slots[:-1]] == slots[1:]
    assert [next_slot(slots[0], zone, each - 1) for each in slots[1:]] == slots[1:]


def set_organiser(connection, player_id, since):
    connection.execute(update(players).filter_by(id=player_id).values(organiser_since=since))


async def repeat(night, size=0, **plan):
    """From Tuesday 23 March 2027 at 19:30 in London, five days before the clocks go forward."""
    await night.plan(size, cards="real", starts_at_ms=ms("2027-03-23T19:30Z"), **plan)
    await night.database.write(set_organiser, night.director.id, 1)
    await night.database.write(weekly.start_series, night.director.id, await night.state(), LONDON, 0)


async def series(night):
    return await night.database.read(weekly.series_of, night.id)


async def slots(night):
    nights = reversed((await series(night)).nights)
    return [f"{local_time(each.slot_ms, LONDON):%d %b %H:%M}" for each in nights]


async def reach(night, moment):
    night.clock.ms = ms(moment)
    await night.wait()
    await weekly.open_due_nights(night.database, night.tournaments, night.clock.ms)


async def test_each_night_is_made_once_by_two_workers_and_after_a_failure(database_url, monkeypatch):
    def killed(*_):
        raise RuntimeError("Killed")

    async with Night(database_url) as one, Night(database_url, one.clock) as other:
        await repeat(one, 2, break_ms=60_000)
        season_id = await one.database.write(seasons.create_season, one.director.id, "Spring", 0)
        await one.database.write(seasons.set_season, one.director.id, await one.state(), season_id, 0)
        await reach(one, "2027-03-23T19:29:59Z")
        one.clock.ms += 1000
        (series_id,) = await one.database.read(weekly.due_series, one.clock.ms)
        with monkeypatch.context() as patch:
            patch.setattr(weekly, "add_to_season", killed)
            with pytest.raises(RuntimeError):
                await one.database.write(
                    weekly.make_next_night, series_id, one.tournaments.draft, one.clock.ms
                )
        assert await slots(one) == ["23 Mar 19:30"]

        await asyncio.gather(
            *(weekly.open_due_nights(it.database, it.tournaments, it.clock.ms) for it in (one, other) * 2)
        )
        await other.restart()
        await reach(one, "2027-03-23T19:31Z")
        assert await slots(one) == ["23 Mar 19:30", "30 Mar 19:30"]
        made = (await other.tournaments.get((await series(one)).nights[0].heading.id)).tournament
        assert (made.plan.starts_at_ms, made.plan.break_ms) == (ms("2027-03-30T18:30Z"), 60_000)
        assert (made.status, made.entrants, (await one.state()).status) == ("open", {}, "playing")
        assert (await one.database.read(seasons.season_of, made.id)).tournament_count == 2
        assert (await series(one)).current(ms("2027-03-23T21:00Z")).id == one.id
        assert (await series(one)).current(ms("2027-03-24T09:00Z")).id == made.id


async def test_the_heartbeat_makes_only_the_next_night_after_weeks_off(night):
    await repeat(night)
    await night.restart(down_seconds=(ms("2027-04-20T17:00Z") - night.clock.ms) // 1000)
    await night.room.sweeper.beat()
    async with asyncio.timeout(60):
        while len(found := await slots(night)) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert found == ["23 Mar 19:30", "20 Apr 19:30"]


@pytest.mark.parametrize(("size", "cancelled"), [(1, True), (2, False)])
async def test_a_night_that_nobody_came_to_is_cancelled_but_not_one_that_was_put_off(night, size, cancelled):
    await repeat(night, size, fee=100)
    if size == 2:
        await night.change(lambda it, now: progress.amend(it, {"starts_at_ms": None}, now))
    await reach(night, "2027-03-23T19:30Z")
    assert (await night.state()).status == "open"
    night.clock.ms = ms("2027-03-30T18:30Z")
    await weekly.open_due_nights(night.database, night.tournaments, night.clock.ms)
    assert (await night.state()).cancelled == cancelled
    assert await night.balance(night.people["e1"]) == (100_000 if cancelled else 99_900)
    assert not await night.audit()


async def test_a_series_waits_for_room_outlasts_its_organiser_and_can_stop_and_start(night, monkeypatch):
    await repeat(night)
    with monkeypatch.context() as patch:
        patch.setattr(saving, "MAX_UNFINISHED_OF_A_DIRECTOR", 1)
        await reach(night, "2027-03-23T19:30Z")
    assert (await series(night)).due_ms == night.clock.ms + HOUR_MS
    heir = await night.guest()
    await night.database.write(set_organiser, heir.id, 1)
    await night.database.write(set_organiser, night.director.id, None)
    await reach(night, "2027-03-23T20:30Z")
    newest = (await series(night)).nights[0].heading
    assert newest.director_id == heir.id

    await night.database.write(weekly.stop_series, heir.id, await night.state(), 0)
    assert await night.database.read(weekly.due_series, ms("2028-01-01T00:00Z")) == []
    with pytest.raises(ConflictError, match="later tournament"):
        await night.database.write(weekly.start_series, heir.id, await night.state(), LONDON, 0)
    await night.database.write(weekly.start_series, heir.id, newest, LONDON, 0)
    night.id = newest.id
    await reach(night, "2027-03-30T18:30Z")
    assert await slots(night) == ["30 Mar 19:30", "06 Apr 19:30"]


async def test_a_calendar_recurs_at_the_rooms_own_times_with_moved_and_cancelled_nights(night):
    async def download():
        content = calendar_file(await night.state(), await series(night), "https://club.test", night.clock.ms)
        return Calendar.from_ical(content)

    await repeat(night)
    await night.change(lambda it, _: progress.cancel(it))
    await reach(night, "2027-03-23T19:30Z")
    night.id, moved_ms = (await series(night)).nights[0].heading.id, ms("2027-03-30T18:30Z") + DAY_MS
    await night.change(lambda it, now: progress.amend(it, {"starts_at_ms": moved_ms}, now))

    calendar = await download()
    usual, moved = calendar.events
    # By the zone that the file itself spells out, as Outlook reads it.
    start = usual.start.replace(tzinfo=calendar.timezones[0].to_tz(lookup_tzid=False))
    times = [
        int(each.timestamp()) * 1000
        for each in rrulestr(usual["rrule"].to_ical().decode(), dtstart=start)[:60]
    ]
    assert times[1:] == [next_slot(times[0], LONDON, each) for each in times[:-1]]
    assert [each.dt for each in usual["exdate"].dts] == [datetime(2027, 3, 23, 19, 30, tzinfo=UTC)]
    assert (moved["uid"], moved["recurrence-id"].dt) == (usual["uid"], local_time(times[1], LONDON))
    assert moved.start == local_time(moved_ms, LONDON)

    await night.database.write(weekly.stop_series, night.director.id, await night.state(), 0)
    assert (await download()).events[0]["rrule"]["until"] == [datetime(2027, 3, 30, 18, 30, tzinfo=UTC)]
