"""Games by days: two players who are never there together."""

import pytest
from sqlalchemy import delete, select

from ginrummy import IllegalError, replay
from ginrummy.records import verify_record
from ginrummy.room.table.notices import NOTICE_JOB, Notice
from ginrummy.store.audit import audit
from ginrummy.store.schema import jobs
from tests.room.test_rounds import DAY, QUICK_KNOCK, knock
from tests.support.dealing import SeededDealer
from tests.support.rooms import Club

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(sqlite_url, dealer):
    async with Club(sqlite_url, dealer=dealer) as club:
        yield club


async def start(club, terms=None):
    return await club.seat_two(terms, "invite", dealt=False, clock="days")


async def told(club, players):
    """The notices queued since the last call, each as its topic and its player's seat."""

    def take(connection):
        rows = connection.scalars(select(jobs.c.data).where(jobs.c.kind == NOTICE_JOB)).all()
        connection.execute(delete(jobs))
        return [Notice(**data) for data in rows]

    ids = [player.id for player in players]
    return sorted((notice.topic, ids.index(notice.player)) for notice in await club.database.write(take))


async def test_a_challenge_outlasts_its_page_and_is_dealt_when_it_is_accepted(club):
    ann, bob = players = await club.guest(), await club.guest()
    table_id = await club.open(ann, f"player:{bob.id}", clock="days")
    assert await told(club, players) == [("challenge", 1)]
    await club.restart()
    await club.wait(6 * DAY)
    await club.room.seating.join(bob, table_id)
    table = await club.see(table_id, ann)
    assert (len(table["view"]["hand"]), table["view"]["legal"]) == (10, ["pass", "take"])
    assert (table["clock"]["seats"], table["clock"]["remaining_ms"]) == ([0], 3 * DAY * 1000)
    assert await told(club, players) == [("turn", 0)]


async def test_an_offer_that_nobody_takes_returns_its_stake_after_a_week(club):
    ann = await club.guest()
    table_id = await club.open(ann, terms={"stake": 500}, clock="days")
    await club.wait(7 * DAY - 1)
    await club.move(table_id, ann, "ready abc")
    await club.wait(1)
    assert ((await club.see(table_id))["offer"]["outcome"], await club.balance(ann)) == ("expired", 100_000)


async def test_a_player_is_reminded_once_a_day_before_and_then_forfeits_with_no_move_made(club):
    table_id, players = await start(club, {"stake": 500})
    ann, bob = players
    await told(club, players)
    await club.wait(2 * DAY - 1)
    assert (await told(club, players), club.room.tables.loaded) == ([], {})
    await club.wait(1)
    assert await told(club, players) == [("reminder", 0)]
    # Her page was opened before the reminder.
    await club.move(table_id, ann, "take", 1)
    await club.wait(DAY - 1)
    assert await told(club, players) == []
    await club.wait(1)
    table = await club.see(table_id, bob)
    assert (table["end"], len(table["view"]["moves"])) == ({"reason": "forfeit", "seat": 0}, 1)
    assert await told(club, players) == [("ended", 0), ("ended", 1)]


async def test_each_change_of_turn_queues_one_notice_and_the_next_deal_waits_for_nobody(club, dealer):
    dealer.decks += [QUICK_KNOCK] * 2
    table_id, players = await start(club)
    await told(club, players)
    table = await knock(club, table_id, players[0])
    assert (table["deal"]["index"], table["view"]["turn"], len(table["sheet"])) == (1, 1, 1)
    assert table["shuffle"]["last"]["deal"] == 0
    assert await told(club, players) == [("turn", 1)]
    await club.move(table_id, players[1], "resign")
    assert await told(club, players) == [("ended", 0)]


async def test_a_live_game_queues_a_notice_only_when_a_friend_sits_down(club):
    table_id, players = await club.seat_two({"target": 10}, "invite", clock="fast")
    await club.play(table_id, players)
    assert await told(club, players) == [("seated", 0)]


async def test_contributions_are_sent_ahead_and_every_deal_verifies(database_url):
    async with Club(database_url, dealer=SeededDealer()) as club:
        ann, bob = players = await club.guest(), await club.guest()
        table_id = await club.open(ann, "invite", {"target": 1000}, clock="days")
        first = (await club.see(table_id, ann))["shuffle"]["ahead"]
        assert (await club.move(table_id, ann, "ready one"))["shuffle"]["ahead"] == first | {"seats": [1]}
        await club.room.seating.join(bob, table_id)
        second = (await club.move(table_id, bob, "ready two"))["shuffle"]["ahead"]
        with pytest.raises(IllegalError):
            await club.move(table_id, bob, "ready again")
        await club.restart()
        await club.play(table_id, players, until=lambda table: len(table["sheet"]) == 3)

        record = await club.room.record(table_id, ann.id)
        proofs = [deal["proof"] for deal in record["deals"]]
        assert [proof["contributions"] for proof in proofs] == [["one", ""], ["", "two"], ["", ""]]
        assert [proof["commitment"] for proof in proofs[:2]] == [first["commitment"], second["commitment"]]
        assert (verify_record(record), (await club.database.read(audit)).differences) == ([], [])


async def test_in_purse_play_a_player_leaves_by_saying_so_during_a_deal(club, dealer):
    dealer.decks.append(QUICK_KNOCK)
    table_id, (ann, bob) = await start(club, {"game": "purse", "stake": 1, "buy_in": 1000})
    for _ in range(2):
        assert (await club.move(table_id, bob, "leave"))["leaving"] == 1
    table = await knock(club, table_id, ann)
    assert (table["end"], len(table["sheet"])) == ({"reason": "leave", "seat": 1}, 1)
    assert replay(await club.room.record(table_id, ann.id)).result.as_json() == table["result"]


async def test_a_holiday_lasts_up_to_a_fortnight_and_ends_with_a_days_warning(club):
    table_id, players = await start(club)
    ann, bob = players
    await told(club, players)
    await club.wait(DAY)
    await club.move(table_id, ann, "pause")
    assert (await club.move(table_id, bob, "pause"))["pause"]["remaining_ms"] == 14 * DAY * 1000
    await club.wait(10 * DAY)
    await club.move(table_id, bob, "resume")
    assert await told(club, players) == [("pause", 0), ("pause", 1)]
    await club.wait(DAY)
    assert (await club.see(table_id, ann))["clock"]["remaining_ms"] == 2 * DAY * 1000
    assert await told(club, players) == [("turn", 0)]


async def test_a_bot_plays_by_days_too(club):
    ann = await club.guest()
    table_id = await club.open(ann, "bot:simple", {"target": 60}, clock="days")
    assert (await club.play(table_id, [ann]))["end"] is None
