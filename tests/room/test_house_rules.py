"""Hollywood and the clubs' house rules, in a real room."""

import asyncio

import pytest

from ginrummy import parse_cards
from tests.cli.conftest import run  # noqa: F401
from tests.support import last_take
from tests.support.dealing import SeededDealer
from tests.support.rooms import Club

pytestmark = pytest.mark.anyio

HOLLYWOOD = {
    "game": "hollywood",
    "target": 30,
    "stake": 2,
    "buy_in": 5000,
    "house": {
        "opening": "eleven",
        "last_take": True,
        "extra_boxes": True,
        "shutout": "all",
        "knock_limit": 8,
    },
}


async def reach_the_last_discard(club, dealer, hand):
    deck = last_take.deck_for(hand)
    dealer.decks.append(parse_cards(deck))
    table_id, players = await club.seat_two(last_take.TERMS, clock="fast")
    for seat, move in last_take.moves_to_the_last_discard(deck):
        await club.move(table_id, players[seat], move)
    return table_id, players


async def test_the_last_take_tells_nobody_else_whether_its_player_can_knock(club, dealer):
    async def seen_at_the_last_take(hand):
        table_id, players = await reach_the_last_discard(club, dealer, hand)
        await club.move(table_id, players[1], f"discard {last_take.LAST}")
        own, *others = [await club.see(table_id, player) for player in (*players, None)]
        for table in others:
            # The stocks differ by the cards that the hands do, and all of the stock was thrown.
            table["view"] |= {"pile": len(table["view"]["pile"]), "moves": len(table["view"]["moves"])}
            del table["id"], table["seats"], table["shuffle"]
        return own["view"]["legal"], others

    can, cannot = [
        await seen_at_the_last_take(hand) for hand in (last_take.CAN_KNOCK, last_take.CANNOT_KNOCK)
    ]
    assert (can[0], cannot[0]) == (["pass", "take"], ["pass"])
    assert can[1] == cannot[1]
    assert can[1][0]["deal"]["phase"] == "last-take"


@pytest.mark.parametrize(("moves", "outcome"), [([], "void"), (["take"], "knock")])
async def test_a_time_out_passes_the_last_take_or_knocks_once_it_is_taken(club, dealer, moves, outcome):
    table_id, players = await reach_the_last_discard(club, dealer, last_take.CAN_KNOCK)
    await club.move(table_id, players[1], f"discard {last_take.LAST}")
    for move in moves:
        await club.move(table_id, players[0], move)
    await club.wait(30)
    assert [row["outcome"] for row in (await club.see(table_id))["sheet"]] == [outcome]


async def test_a_time_out_discards_one_of_the_first_eleven(club):
    table_id, (ann, _) = await club.seat_two({"house": {"opening": "eleven"}}, clock="fast")
    await club.wait(30)
    view = (await club.see(table_id, ann))["view"]
    assert (len(view["hand"]), view["moves"]) == (10, [f"0 discard {view['pile'][0]}"])


async def test_entries_are_numbered_by_deal_with_void_ones_counted(club, dealer):
    deck = last_take.deck_for(last_take.CANNOT_KNOCK)
    dealer.decks.append(parse_cards(deck))
    table_id, players = await club.seat_two(HOLLYWOOD)
    for seat, move in [
        *last_take.moves_to_the_last_discard(deck),
        (1, f"discard {last_take.LAST}"),
        (0, "pass"),
    ]:
        await club.move(table_id, players[seat], move)
    table = await club.play(table_id, players, until=lambda table: table["showdown"])
    shown = table["showdown"]
    entry = {"deal": table["deal"]["index"], "seat": shown["winner"], "score": shown["points"]}
    assert entry["deal"] > 0
    assert [column["entries"] for column in table["columns"]] == [[entry], [], []]


async def test_resigning_a_series_costs_the_buy_in_whoever_leads(club):
    table_id, players = await club.seat_two(HOLLYWOOD)
    table = await club.play(table_id, players, until=lambda table: table["columns"][0]["winner"] is not None)
    leader = players[table["columns"][0]["winner"]]
    assert (await club.see(table_id, leader))["stakes"]["resign_cost"] == 5000
    await club.move(table_id, leader, "resign")
    assert await club.balance(leader) == 95_000


async def test_a_series_for_stakes_is_restored_half_way_and_then_paid_and_audited(run, sqlite_url, tmp_path):  # noqa: F811
    async def command(*arguments):
        return (await asyncio.to_thread(run, *arguments, "--json")).json[0]

    async with Club(sqlite_url, dealer=SeededDealer()) as club:
        table_id, players = await club.seat_two(HOLLYWOOD)
        half_way = await club.play(table_id, players, until=lambda table: table["columns"][1]["entries"])
    restored = f"sqlite:///{tmp_path / 'restored.db'}"
    await command("backup", tmp_path / "backup.db", "--database", sqlite_url)
    await command("restore", tmp_path / "backup.db", "--database", restored)
    async with Club(restored, dealer=SeededDealer(seed=1)) as club:
        assert (await club.see(table_id, players[0]))["columns"] == half_way["columns"]
        table = await club.play(table_id, players)
        balances = [await club.balance(player) for player in players]

    totals = [sum(column["totals"][seat] for column in table["columns"]) for seat in (0, 1)]
    assert table["result"]["totals"] == totals
    assert min(balances) == 100_000 - min(5000, 2 * abs(totals[0] - totals[1]))
    assert sum(balances) == 200_000 - table["result"]["rake"]
    await command("audit", "--database", restored)
