"""Offers, quick matches and rematches: however one ends, its stake comes back."""

import asyncio

import pytest

from ginrummy import GinError, Terms
from ginrummy.errors import ConflictError, ForbiddenError
from ginrummy.room.lobby.seating import address_share
from ginrummy.settings import Settings
from ginrummy.store.accounts.blocks import set_block
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.audit import audit
from ginrummy.store.club.bans import ban
from ginrummy.store.tables import closing
from tests.support.rooms import Club, Screen

pytestmark = pytest.mark.anyio

STAKED = {"stake": 500}


async def quick(club, player, exclusive=True, stake=500):
    live = await club.room.quick_match.find(player, Terms(stake=stake), "relaxed", False, exclusive=exclusive)
    return live.table.id


async def rematch(club, player, table_id):
    return (await club.room.rematches.ask(player, table_id, exclusive=True)).table.id


async def outcome(club, table_id, player):
    return (await club.see(table_id, player))["offer"]["outcome"]


async def inbox(club, player):
    shown = await club.room.inboxes.show(player.id)
    return {name: [table["id"] for table in tables] for name, tables in shown.items() if tables}


async def block(club, player, another):
    await club.database.write(set_block, player.id, another.id, True, club.clock())


async def banish(club, player):
    await club.database.write(ban, player.id, club.clock())


async def delete(club, player):
    await club.database.write(erase_player, player.id, None, club.clock())


async def test_however_a_rematch_offer_goes_the_other_page_hears_and_the_stake_is_back(club):
    endings = [
        ("withdrawn", lambda: club.move(offer, ann, "leave")),
        ("withdrawn", lambda: block(club, ann, bob)),
        ("withdrawn", lambda: banish(club, ann)),
        ("declined", lambda: club.room.seating.decline(bob, offer)),
        ("declined", lambda: club.room.seating.decline(bob, old)),
        ("declined", lambda: block(club, bob, ann)),
        ("declined", lambda: banish(club, bob)),
        ("declined", lambda: delete(club, bob)),
        ("expired", lambda: club.wait(600)),
    ]
    for expected, end in endings:
        old, (ann, bob) = await club.seat_two(STAKED, dealt=False)
        await club.move(old, ann, "leave")
        screen = Screen(bob)
        with club.room.watching_table(await club.room.table(old, bob.id), screen):
            offer = await rematch(club, ann, old)
            assert screen.messages[-1]["rematch"] == {"id": offer, "seat": 0, "status": "waiting"}
            assert (await inbox(club, ann), await inbox(club, bob)) == (
                {"sent": [offer]},
                {"challenges": [offer]},
            )
            with club.room.watching_table(await club.room.table(offer, ann.id), Screen(ann)):
                await end()
                await club.wait()
            assert (screen.messages[-1]["rematch"], await inbox(club, bob)) == (None, {})
        assert (await outcome(club, offer, ann), await club.balance(ann)) == (expected, 100_000)
    assert (await club.database.read(audit)).differences == []


async def test_no_rematch_is_offered_to_somebody_who_cannot_take_it(club):
    for cause in (banish, delete):
        old, (ann, bob) = await club.seat_two()
        await cause(club, bob)
        await club.wait()
        with pytest.raises(ForbiddenError, match="not open to you"):
            await rematch(club, ann, old)


async def test_only_the_invited_player_declines_and_only_before_accepting(club):
    old, (ann, bob) = await club.seat_two()
    await club.move(old, ann, "resign")
    with pytest.raises(ConflictError, match="No rematch"):
        await club.room.seating.decline(bob, old)
    offer = await rematch(club, ann, old)
    for player, table_id in ((ann, offer), (ann, old), (await club.guest(), offer)):
        with pytest.raises(ForbiddenError):
            await club.room.seating.decline(player, table_id)
    for _ in range(2):
        assert (await club.room.seating.decline(bob, offer)).table.seq == 1
    offer = await rematch(club, ann, old)
    await club.room.seating.join(bob, offer)
    with pytest.raises(ConflictError, match="already accepted"):
        await club.room.seating.decline(bob, offer)


async def test_playing_again_from_an_old_game_makes_one_new_game(club):
    old, players = await club.seat_two()
    await club.move(old, players[0], "resign")
    played = [old]
    # The last time, they ask from different games.
    for pages in ((0, 0), (0, 0), (0, 2)):
        asks = [rematch(club, player, played[page]) for player, page in zip(players, pages, strict=True)]
        (new,) = set(await asyncio.gather(*asks)) if pages == (0, 0) else {await ask for ask in asks}
        assert new not in played
        for player, move in ((players[0], "ready"), (players[1], "ready"), (players[0], "resign")):
            await club.move(new, player, move)
        played.append(new)


async def test_taking_one_of_a_pages_offers_withdraws_the_rest_but_not_a_programs(club):
    ann, bob, cat = [await club.guest() for _ in range(3)]
    offers = [await club.open(ann, terms=STAKED, exclusive=True), await quick(club, ann, stake=7)]
    kept = [await club.open(ann), await club.open(ann, "invite", exclusive=True)]
    await club.open(ann, "bot:simple", exclusive=True)
    joins = [club.room.seating.join(*each) for each in zip((bob, cat), offers, strict=True)]
    answers = await asyncio.gather(*joins, return_exceptions=True)
    (lost,) = [place for place, answer in enumerate(answers) if isinstance(answer, GinError)]
    assert answers[lost].code == "table-closed"
    offer = (await club.see(offers[lost], ann))["offer"]
    assert (offer["outcome"], offer["moved_to"]) == ("moved", offers[1 - lost])
    assert (await club.see(offers[lost], bob))["offer"]["moved_to"] is None
    assert await club.balance(ann) == 100_000 - (7, 500)[lost]
    assert [await outcome(club, table_id, ann) for table_id in kept] == [None, None]


async def test_the_stake_of_a_withdrawn_offer_pays_for_the_new_seat_and_a_refusal_withdraws_nothing(club):
    ann, bob = await club.guest(balance=500), await club.guest()
    hers = await club.open(ann, terms=STAKED, exclusive=True)
    with pytest.raises(ConflictError, match="Not enough money"):
        await club.room.seating.join(ann, await club.open(bob, terms={"stake": 501}))
    assert await outcome(club, hers, ann) is None
    await club.room.seating.join(ann, await club.open(bob, terms=STAKED))
    assert await outcome(club, hers, ann) == "moved"


async def test_pressing_quick_match_again_gives_the_same_table(club):
    ann, bob = await club.guest(), await club.guest()
    assert len({await quick(club, player) for player in (ann, ann, bob, bob, ann)}) == 1
    assert (await club.balance(ann), await club.balance(bob)) == (99_500, 99_500)


@pytest.mark.parametrize("exclusive", [False, True])
async def test_waiters_who_fit_only_later_are_paired_then(sqlite_url, exclusive):
    async with Club(sqlite_url) as club:
        ann, bob = await club.guest(), await club.guest()
        hers = await quick(club, ann, exclusive)
        await club.wait(60)
        his = await quick(club, bob, exclusive)
        assert his != hers
        club.room.reply(await club.room.table(hers, ann.id), ann.id)
        await club.wait()
        await club.room.background.settled()
        assert (await club.see(his, bob))["offer"]["moved_to"] == hers
        assert (await club.see(hers, bob))["view"]["seat"] == 1
        assert (await club.balance(ann), await club.balance(bob)) == (99_500, 99_500)


async def test_two_workers_pair_those_who_press_at_the_same_moment(postgresql_url):
    async with Club(postgresql_url) as one, Club(postgresql_url, one.clock) as another:
        for stake in range(1, 6):
            ann, bob = await one.guest(), await one.guest()
            hers, his = await asyncio.gather(quick(one, ann, stake=stake), quick(another, bob, stake=stake))
            assert hers == his


async def test_a_ban_refunds_what_is_undealt_and_resigns_what_is_in_play(club, dealer):
    # The audit would refuse a stacked cut.
    dealer.first_dealer = None
    playing, (ann, bob) = await club.seat_two(STAKED)
    waiting, undealt = await club.open(ann, terms=STAKED), await club.open(bob, terms=STAKED)
    await club.room.seating.join(ann, undealt)
    screen = Screen(bob)
    with club.room.watching_table(await club.room.table(playing, bob.id), screen):
        await banish(club, ann)
        await club.wait()
    assert screen.messages[-1]["end"] == {"reason": "resign", "seat": 0}
    assert [await outcome(club, table_id, ann) for table_id in (waiting, undealt)] == ["withdrawn", "left"]
    assert (await club.balance(ann), await club.balance(bob)) == (99_500, 100_450)
    with pytest.raises(ForbiddenError):
        await club.open(ann)
    assert (await club.database.read(audit)).differences == []


async def test_a_player_and_an_address_each_have_a_share_of_the_tables(database_url):
    async def refusals(asks):
        answers = await asyncio.gather(*asks, return_exceptions=True)
        return [answer.code for answer in answers if isinstance(answer, GinError)]

    async with Club(database_url, settings=Settings(max_tables=8, max_tables_per_player=2)) as club:
        ann, *others = [await club.guest() for _ in range(8)]
        assert await refusals(club.open(ann, "bot:simple", address="a") for _ in range(3)) == [
            "too-many-tables"
        ]
        assert await refusals(club.open(each, address="a") for each in others[:5]) == ["too-many-tables"]
        elsewhere = await club.open(others[5], address="b")
        assert await refusals([club.room.seating.join(ann, elsewhere)]) == ["too-many-tables"]
        # Undealt tables do not last, and then the shares are free again.
        await club.wait(600)
        await club.open(ann, address="a")


async def test_without_rate_limits_an_address_has_the_whole_room(sqlite_url):
    async with Club(sqlite_url, settings=Settings(max_tables=4, rate_limits=False)) as club:
        ann = await club.guest()
        assert len({await club.open(ann, address="a") for _ in range(4)}) == 4


def test_a_club_of_200_fits_behind_one_address_and_leaves_room_for_others():
    assert [address_share(room) for room in (Settings().max_tables, 1000, 100, 1)] == [2000, 400, 75, 1]


async def test_the_inbox_follows_whose_turn_it_is(club):
    table_id, (ann, bob) = await club.seat_two(dealt=False)
    starting = {"turns": [table_id], "starting": [table_id]}
    for player, move, hers, his in (
        (bob, "ready", starting, {}),
        (ann, "ready", starting, {}),
        (ann, "pass", {}, {"turns": [table_id]}),
        (ann, "resign", {}, {}),
    ):
        await club.move(table_id, player, move)
        assert (await inbox(club, ann), await inbox(club, bob)) == (hers, his)


async def test_the_inbox_knows_the_turn_in_a_game_that_the_first_release_stored(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.move(table_id, ann, "pass")
    await club.database.write(
        lambda connection: connection.exec_driver_sql("UPDATE events SET awaited = NULL")
    )
    assert (await inbox(club, ann), await inbox(club, bob)) == ({}, {"turns": [table_id]})


async def test_a_ban_still_ends_a_game_whose_next_move_got_in_first(club, monkeypatch):
    table_id, (ann, _) = await club.seat_two()
    await club.move(table_id, ann, "pass")
    events_after = closing.events_after

    def one_behind(connection, table_id, seq=-1):
        return events_after(connection, table_id, seq)[: -1 if seq < 0 else None]

    monkeypatch.setattr(closing, "events_after", one_behind)
    await banish(club, ann)
    await club.wait()
    table = await club.see(table_id, ann)
    assert (table["view"]["moves"], table["end"]) == (["0 pass"], {"reason": "resign", "seat": 0})
