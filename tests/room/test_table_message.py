from dataclasses import replace

import pytest

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    "terms",
    [
        {"variant": "oklahoma", "target": 50},
        {"game": "money", "target": 50, "stake": 5, "buy_in": 1000},
        {"game": "purse", "stake": 5, "buy_in": 500},
    ],
)
async def test_a_message_made_from_an_earlier_one_equals_one_built_afresh(club, terms):
    table_id, players = await club.seat_two(terms, clock="fast")
    live, tables = await club.room.table(table_id, None), club.room.tables

    def three_deals_agree(table):
        for viewer in (players[0].id, None, players[1].id):
            assert tables.message_for(live, viewer) == tables.message_for(replace(live, earlier={}), viewer)
        return table["result"] or len(table["sheet"]) == 3

    for happening in (club.wait(31), club.room.say(table_id, players[0].id, "Hello"), club.wait(5)):
        three_deals_agree(await club.see(table_id))
        await happening
    assert live.table.timeouts != (0, 0)
    await club.play(table_id, players, until=three_deals_agree)
    if not live.table.result:
        await club.move(table_id, players[0], "resign")
    assert three_deals_agree(await club.see(table_id))
