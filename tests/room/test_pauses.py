"""Two players agreeing to pause."""

import pytest

from ginrummy.errors import ConflictError, IllegalError
from ginrummy.store.audit import audit
from tests.support.rooms import Club

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(sqlite_url, dealer):
    async with Club(sqlite_url, dealer=dealer) as club:
        yield club


async def pause(club, table_id, players):
    for player in players:
        table = await club.move(table_id, player, "pause")
    return table


async def test_an_offer_stops_nothing_and_spoils_no_move_that_is_on_its_way(club):
    table_id, (ann, bob) = await club.seat_two(clock="fast")
    offered = await club.move(table_id, bob, "pause", 3)
    assert offered["pause"] == {"status": "offered", "seat": 1, "remaining_ms": 1_800_000}
    await club.wait(10)
    assert (await club.see(table_id))["clock"]["remaining_ms"] == 20_000
    for _ in range(2):
        assert (await club.move(table_id, ann, "pass", 3))["view"]["moves"] == ["0 pass"]
        assert (await club.move(table_id, bob, "pause", 3))["seq"] == 5
    assert "pause" not in await club.move(table_id, ann, "resume")


async def test_an_offer_that_has_been_taken_back_cannot_be_accepted(club):
    table_id, (ann, bob) = await club.seat_two(clock="fast")
    seq = (await club.move(table_id, bob, "pause"))["seq"]
    await club.move(table_id, bob, "resume")
    with pytest.raises(ConflictError):
        await club.move(table_id, ann, "pause", seq)


async def test_either_can_resume_with_a_minutes_warning_and_both_at_once(club):
    table_id, (ann, bob) = await club.seat_two(clock="fast")
    await club.wait(18)
    assert (await pause(club, table_id, (ann, bob)))["pause"]["status"] == "agreed"
    await club.wait(600)
    with pytest.raises(IllegalError, match="paused"):
        await club.move(table_id, ann, "pass")
    await club.move(table_id, bob, "resume")
    await club.wait(59)
    table = await club.move(table_id, bob, "resume")
    assert table["pause"] == {"status": "ending", "seat": 1, "remaining_ms": 1000}
    await club.wait(1)
    table = await club.see(table_id, ann)
    assert (table["view"]["legal"], table["clock"]["remaining_ms"]) == (["pass", "take"], 12_000)

    await pause(club, table_id, (bob, ann))
    await club.move(table_id, ann, "resume")
    assert "pause" not in await club.move(table_id, bob, "resume")


async def test_a_pause_never_holds_a_stake_for_ever(club):
    table_id, players = await club.seat_two({"stake": 500}, clock="fast")
    for _ in range(3):
        await pause(club, table_id, players)
        assert [each for each in (await club.database.read(audit)).differences if "proof" not in each] == []
        await club.restart()
        await club.wait(1800)
        assert (await club.see(table_id))["clock"]["remaining_ms"] == 30_000
    with pytest.raises(IllegalError, match="3 times"):
        await club.move(table_id, players[1], "pause")


async def test_nobody_can_pester_with_offers(club):
    table_id, (ann, bob) = await club.seat_two(clock="fast")
    for _ in range(5):
        await club.move(table_id, ann, "pause")
        await club.move(table_id, bob, "resume")
    with pytest.raises(IllegalError, match="5 times"):
        await club.move(table_id, ann, "pause")
    assert (await pause(club, table_id, (bob, ann)))["pause"]["status"] == "agreed"


async def test_only_a_timed_game_between_people_that_has_begun_can_be_paused(club):
    untimed, (ann, _) = await club.seat_two()
    undealt, (bob, _) = await club.seat_two(clock="fast", dealt=False)
    against_a_bot = await club.open(ann, "bot:simple", clock="fast")
    await club.move(against_a_bot, ann, "ready")
    for table_id, player in ((untimed, ann), (undealt, bob), (against_a_bot, ann)):
        with pytest.raises(IllegalError, match="only if"):
            await club.move(table_id, player, "pause")
