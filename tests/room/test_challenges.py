"""Challenges: offers kept for one player, who is never pestered."""

import asyncio

import pytest

from ginrummy import GinError
from ginrummy.store.accounts.friends import add_friend, choose_challengers
from ginrummy.store.audit import audit
from ginrummy.store.tables import challenges
from ginrummy.store.tables.opponents import record_against
from tests.room.test_offers import STAKED, banish, block, delete, inbox, outcome
from tests.support.rooms import Club, Screen, as_sent, eventually

pytestmark = pytest.mark.anyio

DAY_SECONDS = 24 * 3600


@pytest.fixture
async def plain_club(sqlite_url):
    async with Club(sqlite_url) as club:
        yield club


def challenge(club, player, another, terms=STAKED, **options):
    return club.open(player, f"player:{another.id}", terms, **options)


async def refusal(asking):
    with pytest.raises(GinError) as refused:
        await asking
    return refused.value.code, refused.value.message


async def test_only_the_challenged_player_can_sit_down(club):
    ann, bob, cat = [await club.guest() for _ in range(3)]
    offer = await challenge(club, ann, bob)
    assert (await club.see(offer, ann))["offer"]["kind"] == "challenge"
    assert [await inbox(club, each) for each in (ann, bob, cat)] == [
        {"sent": [offer]},
        {"challenges": [offer]},
        {},
    ]
    assert (await club.room.lobby.show(cat.id))["open"] == []
    assert (await refusal(club.room.seating.join(cat, offer)))[0] == "seat-reserved"
    assert (await refusal(club.room.seating.decline(cat, offer)))[0] == "not-invited"
    await club.room.seating.join(bob, offer)
    assert await outcome(club, offer, ann) == "accepted"
    assert [await club.balance(each) for each in (ann, bob)] == [99_500, 99_500]


async def test_however_a_challenge_goes_its_notice_goes_and_the_stake_is_back(plain_club):
    club = plain_club
    endings = (
        ("withdrawn", lambda: club.move(offer, ann, "leave")),
        ("withdrawn", lambda: block(club, ann, bob)),
        ("declined", lambda: club.room.seating.decline(bob, offer)),
        ("declined", lambda: block(club, bob, ann)),
        ("declined", lambda: banish(club, bob)),
        ("declined", lambda: delete(club, bob)),
        ("expired", lambda: club.wait(DAY_SECONDS)),
    )
    for expected, end_it in endings:
        ann, bob = await club.guest(), await club.guest()
        offer = await challenge(club, ann, bob)
        assert await club.balance(ann) == 99_500
        await end_it()
        await club.wait()
        assert (await outcome(club, offer, ann), await club.balance(ann)) == (expected, 100_000)
        assert await inbox(club, bob) == {}
    assert (await club.database.read(audit)).differences == []


async def test_a_challenge_by_days_outlasts_its_page_its_hosts_other_games_and_a_restart(plain_club):
    club = plain_club
    ann, bob, cat = [await club.guest() for _ in range(3)]
    offer = await challenge(club, ann, bob, clock="days", exclusive=True)
    with club.room.watching_table(await club.room.table(offer, ann.id), Screen(ann)):
        pass
    await club.room.seating.join(cat, await club.open(ann))
    await club.restart()
    await club.wait(6 * DAY_SECONDS)
    assert await inbox(club, bob) == {"challenges": [offer]}

    waiting = await club.open(ann, exclusive=True)
    await club.room.seating.join(bob, offer)
    assert (await club.see(offer, bob))["deal"]
    assert await outcome(club, waiting, ann) is None
    to_move = (ann, bob)[(await club.see(offer, bob))["view"]["turn"]]
    assert await inbox(club, to_move) == {"turns": [offer]}


async def test_a_double_press_is_one_challenge_and_two_that_cross_are_one_game(club):
    ann, bob = await club.guest(), await club.guest()
    first, again = await asyncio.gather(challenge(club, ann, bob), challenge(club, ann, bob))
    assert (again, await club.balance(ann)) == (first, 99_500)
    other_game = await challenge(club, bob, ann, {"target": 50})
    assert other_game != first
    await club.move(first, ann, "leave")

    hers, his = await asyncio.gather(challenge(club, ann, bob), challenge(club, bob, ann))
    assert (hers, await outcome(club, hers, ann)) == (his, "accepted")
    assert (await inbox(club, ann))["challenges"] == [other_game]


async def test_a_player_chooses_who_may_challenge_them_and_a_block_is_refused_in_the_same_words(plain_club):
    club = plain_club
    ann, friend, admirer = [await club.guest() for _ in range(3)]
    await club.database.write(add_friend, ann.id, friend.id)
    await club.database.write(add_friend, admirer.id, ann.id)
    await club.database.write(choose_challengers, ann.id, "friends")
    by_choice = await refusal(challenge(club, admirer, ann))
    assert by_choice[0] == "no-challenges"
    offer = await challenge(club, friend, ann)

    await club.database.write(choose_challengers, ann.id, "nobody")
    assert await refusal(challenge(club, friend, ann, {})) == by_choice
    await club.database.write(choose_challengers, ann.id, "anyone")
    await block(club, ann, admirer)
    assert await refusal(challenge(club, admirer, ann)) == by_choice
    assert (await refusal(challenge(club, ann, admirer)))[0] == "blocked-by-you"
    assert (await inbox(club, ann), await club.balance(admirer)) == ({"challenges": [offer]}, 100_000)


async def test_nobody_can_be_pestered_and_games_that_are_played_do_not_count(club):
    ann, bob = await club.guest(), await club.guest()
    offers = [await challenge(club, ann, bob, {"target": 50 + n}) for n in range(challenges.MAX_WAITING)]
    assert "3 challenges from you already" in (await refusal(challenge(club, ann, bob)))[1]
    for offer in offers:
        await club.room.seating.join(bob, offer)
        await club.move(offer, bob, "leave")
    for _ in range(challenges.MAX_UNTAKEN_IN_AN_HOUR):
        await club.move(await challenge(club, ann, bob), ann, "leave")
    assert "many times in the last hour" in (await refusal(challenge(club, ann, bob)))[1]
    await challenge(club, ann, await club.guest())
    await club.wait(3600)
    assert [await challenge(club, ann, bob)] == (await inbox(club, bob))["challenges"]


async def test_strangers_cannot_fill_an_inbox_against_a_friend(plain_club, monkeypatch):
    monkeypatch.setattr(challenges, "MAX_WAITING_FROM_ANYONE", 2)
    club = plain_club
    ann, friend, *strangers = [await club.guest() for _ in range(5)]
    await club.database.write(add_friend, ann.id, friend.id)
    for stranger in strangers[:2]:
        await challenge(club, stranger, ann)
    assert (await refusal(challenge(club, strangers[2], ann)))[0] == "too-many-challenges"
    assert await challenge(club, friend, ann) in (await inbox(club, ann))["challenges"]


async def test_a_challenge_names_a_person_who_can_play_that_game(plain_club):
    club = plain_club
    ann, guest, banned, gone = [await club.guest() for _ in range(4)]
    await banish(club, banned)
    await delete(club, gone)
    nobody = ("", "0" * 16, "bot:club", "\0", banned.id, gone.id)
    assert {(await refusal(club.open(ann, f"player:{each}")))[0] for each in nobody} == {"no-player"}
    assert (await refusal(challenge(club, ann, ann)))[0] == "bad-opponent"
    assert (await refusal(challenge(club, ann, guest, rated=True)))[0] == "guest-opponent"
    assert await club.open(ann, f" Player: {guest.id.upper()} ") in (await inbox(club, guest))["challenges"]


async def test_a_game_that_an_organiser_closed_is_no_tie(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.room.control.close(table_id)
    assert await club.database.read(record_against, ann.id, bob.id) == {"wins": 0, "losses": 0, "ties": 0}


async def test_a_page_open_on_one_worker_is_online_on_another_but_is_not_waiting_for_a_game(postgresql_url):
    async with Club(postgresql_url) as one, Club(postgresql_url, one.clock) as another:
        ann, bob, pest = [await one.guest() for _ in range(3)]
        await block(one, ann, pest)
        await one.open(ann)
        await one.wait(60)
        page = Screen(ann)
        with one.room.presence.browsing(ann.id, one.clock), one.room.inboxes.watching(page):
            await one.wait()
            await another.wait()
            assert [await another.room.lobby.online_for(each.id) for each in (bob, pest)] == [{ann.id}, set()]
            for_bob, for_pest = [as_sent(await another.room.lobby.show(each.id)) for each in (bob, pest)]
            assert (for_bob["online"]["players"], for_bob["open"]) == ([ann.as_json()], [])
            assert for_pest["online"] == {"count": 0, "players": []}
            offer = await challenge(another, bob, ann)
            await eventually(
                lambda: page.messages and [t["id"] for t in page.messages[-1]["challenges"]] == [offer]
            )
        for _ in range(2):
            await one.wait(5)
        await another.wait()
        assert ann.id not in await another.room.lobby.online_for(bob.id)
