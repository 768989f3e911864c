"""What an arranged game has that others lack: a grace time, a time limit, and a director."""

import asyncio
from dataclasses import replace

import pytest

from ginrummy import IllegalError, Terms, replay
from ginrummy.errors import ForbiddenError
from ginrummy.room.table.ending import Ending, ending_of
from ginrummy.room.table.setup import Job
from ginrummy.store.accounts.blocks import set_block
from ginrummy.store.audit import audit
from ginrummy.store.runtime.jobs import count_pending
from ginrummy.store.schema import players as player_rows
from ginrummy.store.schema import ratings
from ginrummy.store.tables.history import games_of
from tests.support.dealing import SeededDealer, stacked
from tests.support.rooms import Club

pytestmark = pytest.mark.anyio

DAY = 24 * 3600
# The first to move takes the upcard, and knocks with the king for 63 points.
QUICK_KNOCK = stacked("AS 2S 3S 4H 4D 4C 7C 8C AH KS", "2C 3D 5C 6H 7D 8S TH JD KC 4S", "9C")


@pytest.fixture
async def club(sqlite_url, dealer):
    async with Club(sqlite_url, dealer=dealer) as club:
        yield club


async def arrange(club, terms=None, clock="fast", dealt=True, **fields):
    people = [replace(await club.guest(), guest=False) for _ in range(2)]
    setup = club.room.seating.setup_for(Terms.from_json(terms or {}), clock)
    setup = replace(setup, origin=people[0].id, **{"grace_ms": 300_000, **fields})
    table_id = (await club.room.seating.open_table(setup, *people)).table.id
    for person in people if dealt else ():
        await club.move(table_id, person, "ready")
    return table_id, people


async def ending(club, table_id):
    return ending_of((await club.room.tables.get(table_id)).table)


async def knock(club, table_id, player):
    await club.move(table_id, player, "take")
    return await club.move(table_id, player, "knock KS")


async def unstacked_differences(club):
    """The audit rightly objects to this dealer's decks and cuts."""
    return [each for each in (await club.database.read(audit)).differences if "proof" not in each]


async def rated_and_counted(club):
    def read(connection):
        counted = sum(row.games for row in connection.execute(player_rows.select()))
        return len(connection.execute(ratings.select()).all()), counted

    return await club.database.read(read)


@pytest.mark.parametrize("clock", ["fast", "untimed"])
@pytest.mark.parametrize(("came", "absent"), [(None, (0, 1)), (0, (1,)), (1, (0,))])
async def test_when_the_grace_time_passes_the_ending_says_who_came(club, clock, came, absent):
    table_id, people = await arrange(club, clock=clock, dealt=False, rated=True)
    if came is not None:
        await club.move(table_id, people[came], "ready")
    # Their phone has gone to sleep meanwhile, so their `ready` has lapsed.
    await club.wait(299)
    table = await club.see(table_id)
    assert (table["clock"]["remaining_ms"], table["clock"]["seats"]) == (1000, [0, 1])
    await club.wait(1)
    assert await ending(club, table_id) == Ending("walkover", (0, 0), came, absent)
    assert (await club.see(table_id))["offer"]["absent"] == [*absent]
    assert await rated_and_counted(club) == (0, 0)


async def test_nobody_can_claim_a_game_within_its_grace_time(club):
    table_id, (ann, _) = await arrange(club, clock="untimed", dealt=False, grace_ms=3_600_000)
    await club.move(table_id, ann, "ready")
    club.clock.ms += 1_000_000
    club.room.presence.connect((ann.id, table_id))
    with pytest.raises(IllegalError, match="claimed only"):
        await club.move(table_id, ann, "claim")


@pytest.mark.parametrize("game", ["match", "classic", "money", "hollywood"])
async def test_the_deal_in_play_is_finished_and_then_deal_points_decide(club, dealer, game):
    dealer.decks += [QUICK_KNOCK] * 3
    terms = {"game": game, "target": 500}
    table_id, (ann, bob) = await arrange(club, terms, "untimed", time_limit_ms=60_000, rated=True)
    for knocker in (ann, bob):
        (points,) = {row["points"] for row in (await knock(club, table_id, knocker))["sheet"]}
        for player in (ann, bob):
            await club.move(table_id, player, "ready")
    await club.wait(90)
    assert (await club.see(table_id))["time_limit"] == {"limit_ms": 60_000, "remaining_ms": 0}
    table = await knock(club, table_id, ann)
    assert table["showdown"]
    assert table["end"] == {"reason": "time", "seat": None}
    assert (table["result"]["winner"], table["result"]["totals"]) == (0, [2 * points, points])
    assert await ending(club, table_id) == Ending("time", (2 * points, points), 0)
    record = await club.room.record(table_id, ann.id)
    assert (record["end"], replay(record).result.as_json()) == (table["end"], table["result"])
    assert (await rated_and_counted(club), await unstacked_differences(club)) == ((2, 2), [])


@pytest.mark.parametrize("ready_beats_the_timer", [False, True])
async def test_time_that_runs_out_between_deals_ends_the_game_and_equal_points_tie(
    club, dealer, ready_beats_the_timer
):
    dealer.decks += [QUICK_KNOCK] * 2
    table_id, (ann, bob) = await arrange(club, {"target": 500}, time_limit_ms=20_000)
    await knock(club, table_id, ann)
    for player in (ann, bob):
        await club.move(table_id, player, "ready")
    points = (await knock(club, table_id, bob))["showdown"]["points"]
    await club.move(table_id, ann, "ready")
    club.clock.ms += 20_000
    await (club.move(table_id, bob, "ready") if ready_beats_the_timer else club.wait())
    assert await ending(club, table_id) == Ending("time", (points, points), None)


async def test_a_clock_paused_with_12_seconds_left_resumes_with_12_on_any_worker(database_url):
    async with (
        Club(database_url, dealer=SeededDealer(first_dealer=1)) as club,
        Club(database_url, club.clock) as second,
    ):
        other = second if club.storage.shared else club
        table_id, (ann, bob) = await arrange(club, time_limit_ms=100_000)
        await club.wait(18)
        await asyncio.gather(club.room.control.pause(table_id), other.room.control.pause(table_id))
        await club.wait(3600)
        table = await club.see(table_id, ann)
        assert (table["seq"], table["view"]["legal"], table["pause"]["status"]) == (4, [], "director")
        assert (table["clock"]["remaining_ms"], table["time_limit"]["remaining_ms"]) == (12_000, 82_000)
        assert (await club.room.inboxes.show(ann.id))["turns"] == []
        for player, move in ((ann, "pass"), (ann, "resume"), (bob, "resume"), (bob, "pause")):
            with pytest.raises(IllegalError, match="director"):
                await club.move(table_id, player, move)

        await other.room.control.resume(table_id)
        await club.wait(11)
        await club.room.control.resume(table_id)
        table = await club.see(table_id, ann)
        assert (table["clock"]["remaining_ms"], table["time_limit"]["remaining_ms"]) == (1000, 71_000)
        assert ("pause" in table, table["view"]["legal"]) == (False, ["pass", "take"])
        await club.wait(1)
        assert (await club.see(table_id))["view"]["moves"] == ["0 pass"]


async def test_a_pause_keeps_the_grace_time_but_not_the_ready_of_somebody_who_has_gone(club):
    table_id, (ann, bob) = await arrange(club, dealt=False)
    await club.move(table_id, ann, "ready")
    await club.wait(10)
    await club.room.control.pause(table_id)
    await club.restart(down_seconds=50)
    await club.wait(3600)
    await club.room.control.resume(table_id)
    table = await club.move(table_id, bob, "ready")
    assert (table["deal"], table["clock"]["seats"], table["clock"]["remaining_ms"]) == (None, [0], 290_000)


async def test_a_pause_keeps_the_time_until_an_untimed_game_can_be_claimed(club):
    table_id, _ = await arrange(club, clock="untimed")
    await club.wait(500)
    await club.room.control.pause(table_id)
    await club.wait(DAY)
    await club.room.control.resume(table_id)
    assert (await club.see(table_id))["clock"]["claim_in_ms"] == 100_000


async def test_a_pause_that_the_director_forgets_closes_the_table_after_a_month(club):
    table_id, _ = await arrange(club)
    await club.room.control.pause(table_id)
    await club.wait(30 * DAY)
    assert (await ending(club, table_id)).how == "closed"


@pytest.mark.parametrize(
    ("dealt", "expected"),
    [(True, Ending("conceded", (0, 0), 0)), (False, Ending("walkover", (0, 0), 0, (1,)))],
)
async def test_a_player_who_withdraws_gives_the_game_up_even_during_a_pause(club, dealt, expected):
    table_id, (ann, bob) = await arrange(club, dealt=dealt)
    await club.room.control.pause(table_id)
    for player in (bob, bob, ann):
        await club.room.control.withdraw(table_id, player.id)
    assert await ending(club, table_id) == expected


@pytest.mark.parametrize(
    "terms",
    [
        {"stake": 500},
        {"game": "money", "stake": 5, "buy_in": 1000},
        {"game": "hollywood", "stake": 5, "buy_in": 1000},
        {"game": "purse", "stake": 5, "buy_in": 1000},
    ],
)
async def test_a_closed_table_returns_what_is_on_it_and_counts_for_nothing(club, dealer, terms):
    dealer.decks.append(QUICK_KNOCK)
    table_id, people = await arrange(club, terms, rated=True, on_finish=(Job("next", "1", {}),))
    purses = (await knock(club, table_id, people[0]))["stakes"]["holdings"]
    for person in people:
        await club.move(table_id, person, "ready")
    for _ in range(2):
        await club.room.control.close(table_id)

    table = await club.see(table_id, people[0])
    brought = table["stakes"]["bring"]
    # In Purse Play each deal has been settled already.
    returned = purses if terms.get("game") == "purse" else [brought, brought]
    assert table["end"] == {"reason": "closed", "seat": None}
    assert (table["result"]["winner"], table["result"]["payout"]) == (None, returned)
    assert [await club.balance(each) - 100_000 + brought for each in people] == returned
    assert replay(await club.room.record(table_id, None)).result.as_json() == table["result"]
    assert (await club.database.read(games_of, people[0].id))["games"][0]["end"] == table["end"]
    assert (await rated_and_counted(club), await club.database.read(count_pending, "next")) == ((0, 0), 1)
    assert await unstacked_differences(club) == []


async def test_a_table_can_be_closed_before_anyone_has_sat_down(club):
    ann = await club.guest()
    table_id = await club.open(ann, terms={"stake": 500})
    await club.room.control.pause(table_id)
    await club.room.control.close(table_id)
    table = await club.see(table_id, ann)
    assert (table["offer"]["outcome"], table["end"]["reason"]) == ("closed", "closed")
    assert (await club.balance(ann), (await club.database.read(audit)).differences) == (100_000, [])


async def test_players_own_pause_stops_their_clocks_but_never_the_round(club):
    table_id, (ann, bob) = await arrange(club, time_limit_ms=200_000)
    await club.wait(18)
    for player in (ann, bob):
        table = await club.move(table_id, player, "pause")
    assert table["pause"] == {"status": "agreed", "seat": None, "remaining_ms": 182_000}
    await club.wait(100)
    await club.room.control.pause(table_id)
    await club.wait(1000)
    await club.room.control.resume(table_id)
    table = await club.see(table_id)
    assert (table["pause"]["remaining_ms"], table["time_limit"]["remaining_ms"]) == (82_000, 82_000)
    await club.wait(82)
    assert (await club.see(table_id))["clock"]["remaining_ms"] == 12_000
    with pytest.raises(IllegalError, match="last hand"):
        await club.move(table_id, ann, "pause")


async def test_entrants_who_have_blocked_each_other_play_with_chat_closed(club):
    ann, bob = await club.guest(), await club.guest()
    await club.database.write(set_block, ann.id, bob.id, True, club.clock())
    setup = replace(club.room.seating.setup_for(Terms()), origin="cup", page="/tournaments/secret")
    table_id = (await club.room.seating.open_table(setup, ann, bob)).table.id
    for player in (ann, bob):
        table = await club.move(table_id, player, "ready")
        with pytest.raises(ForbiddenError, match=r"[Cc]hat"):
            await club.room.say(table_id, player.id, "Hello")
    assert (len(table["view"]["hand"]), table["offer"]["page"]) == (10, "/tournaments/secret")
    assert "page" not in (await club.see(table_id))["offer"]
