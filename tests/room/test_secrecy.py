import json
import logging
from random import Random

import pytest

from ginrummy import PACK
from ginrummy.errors import ForbiddenError
from ginrummy.room.table.dealer import Dealer
from ginrummy.rules.shuffle import Proof, commitment_to
from tests.support.rooms import Club, Screen

pytestmark = pytest.mark.anyio


async def test_a_bot_is_given_only_its_own_view(sqlite_url, dealer):
    views = []

    async def think(_name, view):
        views.append(view)
        return view.legal[0]

    deck = Random(3).sample(PACK, 52)
    dealer.decks += [deck, [*deck[:21:-1][:10], *deck[10:22], *deck[22:42], *deck[:10]]]
    async with Club(sqlite_url, dealer=dealer, think=think) as club:
        for _ in range(2):
            ann = await club.guest()
            table_id = await club.open(ann, "bot:simple")
            await club.move(table_id, ann, "ready")
            await club.move(table_id, ann, "pass")
            await club.wait()
    assert views[0] == views[1]


async def test_a_deals_secret_and_deck_come_out_only_when_it_ends(club, caplog):
    caplog.set_level(logging.DEBUG, "ginrummy")
    table_id, players = await club.seat_two({"target": 1000}, dealt=False)
    promised = (await club.see(table_id))["shuffle"]["next"]
    await club.move(table_id, players[0], "ready abc")
    await club.move(table_id, players[1], "ready")
    during = [await club.see(table_id, player) for player in (*players, None)]
    record = await club.room.record(table_id, players[0].id)
    assert record["deals"] == []

    after = await club.play(table_id, players, until=lambda table: table["sheet"])
    proof = after["shuffle"]["last"]
    assert commitment_to(proof["secret"]) == promised["commitment"] != after["shuffle"]["next"]["commitment"]
    assert proof["deck"].split() == [str(card) for card in Proof(proof["secret"], ("abc", "")).deck()]
    shown = json.dumps([during, record]) + caplog.text + repr(await club.room.table(table_id, None))
    assert proof["secret"] not in shown
    assert proof["deck"][-20:] not in shown

    for player in players:
        await club.move(table_id, player, "ready")
    assert (await club.see(table_id))["shuffle"]["last"] == proof
    assert len((await club.room.record(table_id, None))["deals"]) == 1


async def test_a_spectator_sees_no_hand_until_the_showdown(club):
    table_id, players = await club.seat_two({"target": 1000})
    screen = Screen()
    with club.room.watching_table(await club.room.table(table_id, None), screen):
        await club.room.say(table_id, players[0].id, "hello")
        await club.play(table_id, players, until=lambda table: table["showdown"])
    *during, last = screen.messages
    for table in during:
        assert (table["view"]["hand"], table["view"]["legal"], table["chat"]) == ([], [], [])
        assert table["aids"] is table["showdown"] is table["deal"]["drawn"] is None
    assert len(last["showdown"]["hands"]) == 2


async def test_a_private_table_closes_to_others_once_both_seats_are_taken(club):
    ann, bob, eve = [await club.guest() for _ in range(3)]
    table_id = await club.open(ann, "invite", {"variant": "oklahoma"})
    screen = Screen(eve)
    with club.room.watching_table(await club.room.table(table_id, eve.id), screen):
        await club.room.seating.join(bob, table_id)
    assert [table["view"]["terms"]["variant"] for table in screen.messages] == ["oklahoma"]
    assert isinstance(screen.refusal, ForbiddenError)
    with pytest.raises(ForbiddenError):
        await club.room.record(table_id, eve.id)


async def test_new_tables_get_different_deals(sqlite_url):
    async with Club(sqlite_url, dealer=Dealer()) as club:
        tables = [await club.seat_two() for _ in range(3)]
        hands = {tuple((await club.see(table_id, ann))["view"]["hand"]) for table_id, (ann, _) in tables}
    assert len(hands) == 3
