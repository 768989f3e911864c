"""Nobody loses a game that they never saw, however it was started."""

import pytest

from ginrummy import IllegalError, Terms
from ginrummy.store.accounts.profiles import profile_of
from tests.support.rooms import Club, Screen

pytestmark = pytest.mark.anyio

DAY = 24 * 3600
STAKED = {"stake": 500}


async def by_invitation(club, ann, bob, clock):
    table_id = await club.open(ann, "invite", STAKED, clock=clock, rated=True)
    return (await club.room.seating.join(bob, table_id)).table.id


async def from_the_lobby(club, ann, bob, clock):
    table_id = await club.open(ann, "open", STAKED, clock=clock, rated=True)
    return (await club.room.seating.join(bob, table_id)).table.id


async def by_quick_match(club, ann, bob, clock):
    for player in (ann, bob):
        live = await club.room.quick_match.find(player, Terms(**STAKED), clock, True)
    return live.table.id


async def by_rematch(club, ann, bob, clock):
    closed = await by_invitation(club, ann, bob, clock)
    await club.move(closed, ann, "resign")
    for player in (ann, bob):
        live = await club.room.rematches.ask(player, closed)
    return live.table.id


async def members(club):
    """The room asks only whether a player is a guest."""
    return [type(each)(each.id, each.name) for each in (await club.guest(), await club.guest())]


@pytest.mark.parametrize("absent", [0, 1])
@pytest.mark.parametrize(
    ("start", "clock", "seconds"),
    [
        (by_invitation, "fast", DAY),
        (by_invitation, "untimed", DAY),
        (from_the_lobby, "fast", 40),
        (from_the_lobby, "untimed", 90),
        (by_quick_match, "relaxed", 90),
        (by_rematch, "fast", 40),
    ],
)
async def test_a_table_whose_player_never_comes_closes_and_costs_nothing(club, start, clock, seconds, absent):
    players = await members(club)
    table_id, present = await start(club, *players, clock), players[1 - absent]
    with club.room.watching_table(await club.room.table(table_id, present.id), Screen(present)):
        await club.move(table_id, present, "ready")
        await club.wait(seconds - 1)
        assert (await club.see(table_id, present))["clock"]["remaining_ms"] == 1000
        await club.wait(1)
    table = await club.see(table_id, present)
    assert (table["deal"], table["end"]) == (None, {"reason": "leave", "seat": absent})
    assert (table["result"]["winner"], table["result"]["rake"]) == (None, 0)
    for player in players:
        profile = await club.database.read(profile_of, player.id)
        assert (await club.balance(player), profile["rating"], profile["counts"]["games"]) == (
            100_000,
            None,
            0,
        )


@pytest.mark.parametrize("clock", ["fast", "untimed"])
async def test_a_bot_is_not_dealt_to_until_its_opponent_comes(club, clock):
    ann = await club.guest()
    table_id = await club.open(ann, "bot:simple", STAKED, clock=clock)
    await club.wait(DAY)
    table = await club.see(table_id, ann)
    assert (table["status"], table["deal"], await club.balance(ann)) == ("finished", None, 100_000)


async def test_a_host_who_comes_back_within_the_day_gets_the_game(club):
    table_id, (ann, bob) = await club.seat_two(STAKED, "invite", dealt=False, clock="fast")
    with club.room.watching_table(await club.room.table(table_id, bob.id), Screen(bob)):
        await club.move(table_id, bob, "ready")
        await club.wait(DAY - 1)
        table = await club.move(table_id, ann, "ready")
    assert (len(table["view"]["hand"]), table["clock"]["remaining_ms"]) == (10, 30_000)


@pytest.mark.parametrize("going", ["closes the page", "hides the page"])
async def test_a_ready_lapses_once_its_player_has_been_away_for_ninety_seconds(club, going):
    table_id, (ann, bob) = await club.seat_two(STAKED, "invite", dealt=False, clock="fast")
    live, screen = await club.room.table(table_id, bob.id), Screen(bob)

    async def lapses_on_time():
        await club.wait(89)
        assert (await club.see(table_id, bob))["seats"][1]["ready"]
        await club.wait(1)
        assert (await club.see(table_id, bob))["view"]["legal"] == ["ready"]

    with club.room.watching_table(live, screen):
        await club.move(table_id, bob, "ready early", 1)
        await club.wait(600)
        if going == "hides the page":
            club.room.set_away(live, screen, True)
            await lapses_on_time()
    if going == "closes the page":
        await lapses_on_time()

    # A late copy of the old `ready` does not say it again, and the opponent's is good whatever they had seen.
    await club.move(table_id, bob, "ready early", 1)
    assert (await club.move(table_id, ann, "ready", 1))["deal"] is None
    await club.move(table_id, bob, "ready late")
    assert (await club.move(table_id, bob, "resign"))["shuffle"]["last"]["contributions"] == ["", "late"]


async def test_no_deal_starts_on_a_lapsed_ready_before_the_room_has_noticed(club):
    table_id, (ann, bob) = await club.seat_two(STAKED, "invite", dealt=False)
    await club.move(table_id, bob, "ready")
    club.clock.ms += 90_000
    assert (await club.move(table_id, ann, "ready"))["deal"] is None


async def test_a_ready_holds_while_its_player_is_on_another_worker(postgresql_url):
    async with Club(postgresql_url) as one, Club(postgresql_url, one.clock) as another:
        table_id, (ann, bob) = await one.seat_two(STAKED, "invite", dealt=False)
        with another.room.watching_table(await another.room.table(table_id, bob.id), Screen(bob)):
            await another.move(table_id, bob, "ready")
            for seconds in (0, 600):
                await another.wait(seconds)
                await one.wait()
            assert (await one.move(table_id, ann, "ready"))["deal"]


async def test_leaving_is_refused_once_it_would_cost_the_game(club):
    table_id, (ann, _) = await club.seat_two(STAKED)
    with pytest.raises(IllegalError, match="would be resigning"):
        await club.move(table_id, ann, "leave", 1)
    table_id, (ann, _) = await club.seat_two(STAKED, dealt=False)
    assert (await club.move(table_id, ann, "leave", 0))["result"]["payout"] == [500, 500]


async def test_a_rematch_that_was_never_dealt_can_be_offered_again(club):
    table_id, players = await club.seat_two()
    await club.move(table_id, players[0], "resign")
    for player in players:
        first = await club.room.rematches.ask(player, table_id)
    await club.wait(90)
    second = await club.room.rematches.ask(players[0], table_id)
    assert ((await club.see(first.table.id))["status"], second.table.status) == ("finished", "waiting")
