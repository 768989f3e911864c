"""The lobby is built once for all, and nobody can crowd it."""

import asyncio

import msgspec
import pytest

from ginrummy import Terms
from ginrummy.room.table import steps
from ginrummy.room.table.dealer import Dealer
from ginrummy.settings import Settings
from ginrummy.store.tables.append import append_steps
from tests.support.rooms import Club, Screen, as_sent, eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(sqlite_url):
    async with Club(sqlite_url, settings=Settings(max_tables_per_player=1000)) as club:
        yield club


async def open_many(club, player, count):
    setup, now = club.room.seating.setup_for(Terms(), "relaxed"), club.room.clock.now()
    made = [steps.open_table(f"{player.id}-{n}", setup, player.id, now, Dealer()) for n in range(count)]
    await club.database.write(append_steps, made, None)


async def open_ids(club):
    return [table["id"] for table in as_sent(await club.room.lobby.show(None))["open"]]


async def test_abandoned_tables_do_not_hide_a_live_one(club):
    ann, bob, gone = [await club.guest() for _ in range(3)]
    table_id = await club.open(ann, clock="relaxed")
    club.clock.ms += 1
    await open_many(club, gone, 501)
    await club.wait(10)
    assert await open_ids(club) == [table_id]
    assert (await club.room.quick_match.find(bob, Terms(), "relaxed", False)).table.id == table_id


async def test_one_hosts_tables_do_not_crowd_out_anothers(club):
    ann, bob = await club.guest(), await club.guest()
    table_id = await club.open(ann)
    club.clock.ms += 1
    await open_many(club, bob, 250)
    with club.room.watching_lobby(Screen(bob)):
        listed = await open_ids(club)
    assert (len(listed), listed[-1]) == (100, table_id)


async def test_it_is_built_once_for_each_change_however_often_it_is_asked_for(club, monkeypatch):
    builds, public_games = [], club.storage.public_games
    monkeypatch.setattr(club.storage, "public_games", lambda limit: builds.append(1) or public_games(limit))
    ann = await club.guest()
    for change in (1, 2):
        table_id = await club.open(ann)
        club.clock.ms += 1
        assert {ids[0] for ids in await asyncio.gather(*(open_ids(club) for _ in range(50)))} == {table_id}
        await club.room.lobby.show(ann.id)
        assert len(builds) == change


def with_changes(lobby, changes):
    """As docs/api.md tells a client to."""

    def amended(rows, change):
        kept = {row["id"]: row for row in rows if row["id"] not in change["drop"]}
        return list((kept | {row["id"]: row for row in change["put"]}).values())

    for name, change in changes.items():
        if name == "online":
            players = sorted(
                amended(lobby[name]["players"], change), key=lambda row: (row["guest"], row["name"])
            )
            lobby[name] = {"count": change["count"], "players": players}
        else:
            lobby[name] = sorted(amended(lobby[name], change), key=lambda row: -row["created_at"])
    return lobby


async def test_changes_are_small_and_add_up_to_what_an_older_client_is_sent(club):
    ann, bob, cat = [await club.guest() for _ in range(3)]
    await open_many(club, bob, 99)
    whole, brief = Screen(bob), Screen(bob)
    with club.room.watching_lobby(whole), club.room.watching_lobby(brief, changes_only=True):
        await eventually(lambda: brief.messages)
        club.clock.ms += 1
        table_id = await club.open(ann)
        await eventually(lambda: len(whole.messages[-1]["open"]) == 100)
        await club.room.seating.join(cat, table_id)
        await club.move(f"{bob.id}-0", bob, "leave")
        await eventually(lambda: len(whole.messages[-1]["mine"]) == 98)
    lobby, *later = brief.messages
    for message, expected in zip(later, whole.messages[1:], strict=True):
        assert with_changes(lobby, message["changes"]) == expected
        assert len(msgspec.json.encode(message)) < len(msgspec.json.encode(expected)) / 50
    assert [table["id"] for table in lobby["playing"]] == [table_id]
