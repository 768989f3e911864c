"""Midnight, two processes at once, and what becomes of a result afterwards."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from ginrummy.records import verify_record
from ginrummy.rules.shuffle import commitment_to
from ginrummy.store.audit.games import table_differences
from ginrummy.store.schema import daily_days, daily_results
from tests.club.people import organiser_of, page
from tests.daily.conftest import TODAY, TOMORROW, at
from tests.daily.playing import SECRETS, plant_secrets, play, record_of
from tests.players.people import PASSWORD, connected, member
from tests.support.serving import Client, running_room


def test_a_game_across_midnight_keeps_its_deals_and_the_streak_but_earns_no_place(sqlite_url, clock):
    plant_secrets(sqlite_url)
    clock.set(f"{TODAY} 04:50")
    with running_room(sqlite_url, {"time_zone": "America/New_York"}, wall_clock=clock) as url:
        ann, earlier = member(url, "Ann"), "2027-01-30"
        table = play(ann, deals=2)[-1]
        assert table["daily"]["date"] == earlier
        assert record_of(ann, table)["daily"]["secret"] is None
        assert ann.ok("GET", "/daily")["ends_at"] == at(f"{TODAY} 05:00")
        assert "The day ends in 10 minutes" in page(ann, "/daily").text

        clock.set(f"{TODAY} 05:00")
        assert page(ann, "/analysis").status_code == 200
        record = record_of(ann, play(ann, table_id=table["id"])[-1])
        assert (record["daily"]["secret"], verify_record(record)) == (SECRETS[earlier], [])
        ended = ann.ok("GET", f"/daily/{earlier}")
        assert (ended["you"]["status"], ended["players"], ended["secret"]) == ("late", [], SECRETS[earlier])
        assert Client(url).ok("POST", "/daily")["daily"]["date"] == earlier

        assert play(ann)[-1]["daily"]["date"] == TODAY
        assert "2 days in a row" in page(ann, "/").text
        clock.set(f"{TOMORROW} 05:00")
        assert ann.ok("GET", "/daily")["streak"] == {"days": 2, "best": 2}
        clock.set("2027-02-02 05:00")
        assert ann.ok("GET", "/daily")["streak"] == {"days": 0, "best": 2}


def test_two_processes_make_one_secret_and_one_table(database_url, clock):
    with (
        running_room(database_url, wall_clock=clock) as one,
        running_room(database_url, wall_clock=clock) as another,
        ThreadPoolExecutor() as pool,
    ):
        token = member(one, "Ann").token
        devices = [Client(url, token) for url in (one, another, one, another)]
        tables = list(pool.map(lambda device: device.ok("POST", "/daily"), devices))
        days = [device.ok("GET", "/daily") for device in devices]
        assert len({table["id"] for table in tables}) == 1
        assert len({(each["commitment"], each["next"]["commitment"]) for each in days}) == 1
        assert tables[0]["daily"]["commitment"] == days[0]["commitment"]

        clock.set(f"{TOMORROW} 00:00")
        assert devices[0].ok("GET", "/daily")["commitment"] == days[0]["next"]["commitment"]
        assert commitment_to(devices[1].ok("GET", f"/daily/{TODAY}")["secret"]) == days[0]["commitment"]


def test_a_result_is_audited_exported_hidden_by_a_ban_and_erased(database_url, clock):
    plant_secrets(database_url)
    with running_room(database_url, wall_clock=clock) as url:
        ann, olive = member(url, "Ann"), organiser_of(url, database_url, "Olive")
        table = play(ann)[-1]
        points = table["result"]["totals"][0] - table["result"]["totals"][1]
        (exported,) = ann.ok("GET", "/me/export")["daily_results"]
        assert (exported["date"], exported["points"], exported["standing"]) == (TODAY, points, "ranked")

        for change, fault in (
            (update(daily_results).values(points=points + 1), "its daily result"),
            (update(daily_days).values(secret=SECRETS[TOMORROW]), "its day's secret"),
        ):
            with connected(database_url) as connection:
                assert list(table_differences(connection, table["id"])) == []
                with connection.begin_nested() as damage:
                    connection.execute(change)
                    (found,) = table_differences(connection, table["id"])
                    damage.rollback()
            assert fault in found

        olive.move(olive.ok("POST", "/daily"), "leave")
        assert olive.ok("GET", "/daily")["others"]["points"] == pytest.approx(points)
        olive.ok("PUT", f"/organiser/members/{ann.id}/ban", reason="Peeking")
        assert olive.ok("GET", "/daily")["players"] == []
        olive.ok("DELETE", f"/organiser/members/{ann.id}/ban")
        assert olive.ok("GET", "/daily")["count"] == 1
        ann.ok("POST", "/me/delete", password=PASSWORD)
        assert olive.ok("GET", "/daily")["players"] == []
    with connected(database_url) as connection:
        assert [row.player_id for row in connection.execute(daily_results.select())] == [olive.id]
        assert list(table_differences(connection, table["id"])) == []
