import asyncio

import pytest
from sqlalchemy import insert

from ginrummy import GinError, Terms
from ginrummy.errors import ConflictError, ForbiddenError, UnavailableError
from ginrummy.settings import Settings
from ginrummy.store.schema import blocks
from tests.support.rooms import Club, Screen, as_sent, eventually

pytestmark = pytest.mark.anyio


async def listed(club, player=None, part="open"):
    return [table["id"] for table in as_sent(await club.room.lobby.show(player and player.id))[part]]


async def test_of_two_racing_for_a_seat_one_sits_and_the_other_is_told_why(club):
    ann, *racers = [await club.guest() for _ in range(3)]
    table_id = await club.open(ann, terms={"stake": 100})
    joins = (club.room.seating.join(racer, table_id) for racer in racers)
    (refusal,) = [
        each for each in await asyncio.gather(*joins, return_exceptions=True) if isinstance(each, GinError)
    ]
    assert (type(refusal), refusal.code) == (ConflictError, "seat-taken")
    assert sorted([await club.balance(racer) for racer in racers]) == [99_900, 100_000]


async def test_opening_an_invitation_again_gives_the_same_seat_and_hand(club):
    table_id, players = await club.seat_two(opponent="invite")
    for player in players:
        before = await club.see(table_id, player)
        await club.room.seating.join(player, table_id)
        assert await club.see(table_id, player) == before


async def test_closing_the_first_of_two_tabs_leaves_a_player_online(club):
    table_id, (ann, bob) = await club.seat_two()
    live, screen = await club.room.table(table_id, ann.id), Screen(bob)
    with club.room.watching_table(live, screen):
        with club.room.watching_table(live, Screen(ann)):
            with club.room.watching_table(live, Screen(ann)):
                pass
            assert all(table["seats"][0]["online"] for table in screen.messages)
        assert not screen.messages[-1]["seats"][0]["online"]
        with club.room.watching_table(live, Screen(ann)):
            assert screen.messages[-1]["seats"][0]["online"]
    assert len({table["seq"] for table in screen.messages}) == 1


async def test_both_asking_for_a_rematch_at_once_makes_one_game(club):
    table_id, players = await club.seat_two(
        {"variant": "oklahoma", "target": 1, "stake": 50}, clock="relaxed"
    )
    old = await club.play(table_id, players)
    first, second = await asyncio.gather(*(club.room.rematches.ask(player, table_id) for player in players))
    assert first.table.id == second.table.id != table_id
    new = await club.see(first.table.id, players[0])
    assert (new["status"], new["view"]["score"]) == ("playing", [0, 0])
    assert (new["view"]["terms"], new["options"]) == (old["view"]["terms"], old["options"])
    assert await listed(club, players[0], "mine") == [new["id"]]


async def test_a_rematch_is_kept_for_the_opponent_and_can_be_offered_again(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.move(table_id, ann, "resign")
    offer = (await club.room.rematches.ask(bob, table_id)).table.id
    assert (await club.see(table_id, ann))["rematch"] == {"id": offer, "seat": 1, "status": "waiting"}
    assert await listed(club) == []
    with pytest.raises(ForbiddenError):
        await club.room.seating.join(await club.guest(), offer)
    await club.move(offer, bob, "resign")
    await club.room.background.settled()
    assert (await club.see(table_id, ann))["rematch"] is None
    assert (await club.room.rematches.ask(ann, table_id)).table.id != offer


async def test_the_lobby_lists_public_tables_only(club):
    ann = await club.guest()
    waiting, invited, bot = [await club.open(ann, opponent) for opponent in ("open", "invite", "bot:simple")]
    public, _ = await club.seat_two()
    await club.seat_two(opponent="invite")
    assert (await listed(club), await listed(club, part="playing")) == ([waiting], [public])
    assert set(await listed(club, ann, "mine")) == {waiting, invited, bot}


async def test_a_table_whose_creator_has_gone_leaves_the_lobby_and_gives_the_stake_back(club):
    ann, screen = await club.guest(), Screen()
    table_id = await club.open(ann, terms={"stake": 300})
    with club.room.watching_lobby(screen):
        with club.room.watching_table(await club.room.table(table_id, ann.id), Screen(ann)):
            await club.wait(3600)
            await eventually(lambda: screen.messages)
            assert [table["id"] for table in screen.messages[-1]["open"]] == [table_id]
        await club.wait(6)
        await eventually(lambda: not screen.messages[-1]["open"])
    assert await club.balance(ann) == 100_000
    with pytest.raises(ConflictError, match="has closed"):
        await club.room.seating.join(await club.guest(), table_id)


async def test_quick_match_pairs_players_who_want_the_same_game(club):
    players = [await club.guest() for _ in range(4)]
    wishes = [Terms(), Terms(variant="oklahoma"), Terms(), Terms(variant="oklahoma")]
    asks = (club.room.quick_match.find(*each, "relaxed", False) for each in zip(players, wishes, strict=True))
    ids = [live.table.id for live in await asyncio.gather(*asks)]
    assert ids[0] == ids[2] != ids[1] == ids[3]


async def test_a_block_keeps_a_player_from_your_tables_and_your_chat(club):
    playing, (ann, bob) = await club.seat_two()
    await club.database.write(lambda connection: connection.execute(insert(blocks).values((ann.id, bob.id))))
    table_id = await club.open(ann)
    assert (await listed(club, bob), await listed(club)) == ([], [table_id])
    with pytest.raises(ForbiddenError):
        await club.room.seating.join(bob, table_id)
    with pytest.raises(ForbiddenError):
        await club.room.say(playing, bob.id, "hello")
    assert (await club.room.quick_match.find(bob, Terms(), "untimed", False)).table.id != table_id


async def test_chat_is_kept_as_text_and_never_moves_the_seq(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.room.say(table_id, ann.id, " <b>good\n\x00luck</b>\u202e ")
    await club.restart()
    table = await club.see(table_id, bob)
    assert ([(line["seat"], line["text"]) for line in table["chat"]], table["seq"]) == (
        [(0, "<b>good luck</b>")],
        3,
    )
    for text, cause in ((" \x00", "nothing to say"), ("x" * 301, "300 characters")):
        with pytest.raises(GinError, match=cause):
            await club.room.say(table_id, ann.id, text)


@pytest.mark.parametrize(
    ("opponent", "options", "cause"),
    [
        ("bot:deep-blue", {}, "is no opponent"),
        ("bot:club", {"rated": True}, "not rated"),
        ("open", {"rated": True}, "registered players"),
        ("open", {"help": True, "terms": {"stake": 1}}, "no stake"),
        ("open", {"terms": {"stake": 100_001}}, "Not enough money"),
    ],
)
async def test_a_table_that_cannot_be_is_refused_with_the_cause(club, opponent, options, cause):
    ann = await club.guest()
    with pytest.raises(GinError, match=cause):
        await club.open(ann, opponent, **options)
    assert await listed(club, ann, "mine") == []


async def test_past_the_most_tables_the_room_is_full(database_url):
    async with Club(database_url, settings=Settings(max_tables=1)) as club:
        table_id, (ann, _) = await club.seat_two()
        with pytest.raises(UnavailableError, match="room is full"):
            await club.open(ann)
        await club.move(table_id, ann, "resign")
        assert await club.open(ann)
