"""A seat's own transaction keeps a bot's account from a person, whatever its caller believed."""

from dataclasses import replace

import pytest
from sqlalchemy import update

from ginrummy import Terms
from ginrummy.errors import ForbiddenError
from ginrummy.store.schema import players

pytestmark = pytest.mark.anyio


async def stale_bot(club):
    """As a request holds it whose token was checked just before the account was declared."""
    player = await club.guest()
    declare = update(players).filter_by(id=player.id).values(bot_since=1)
    await club.database.write(lambda connection: connection.execute(declare).rowcount)
    return player


async def test_quick_match_keeps_them_apart_when_they_ask_and_while_they_wait(club):
    ann, bot = await club.guest(), await stale_bot(club)
    waiting = [await club.room.quick_match.find(each, Terms(), "relaxed", False) for each in (ann, bot)]
    await club.wait(7)
    await club.room.quick_match.pair_waiters()
    with pytest.raises(ForbiddenError, match="for a person"):
        await club.room.seating.join(ann, waiting[1].table.id, matched=True)
    assert [live.table.players for live in waiting] == [(ann.id, None), (bot.id, None)]
    assert [live.table.status for live in waiting] == ["waiting"] * 2


async def test_an_arranged_game_seats_them_only_if_bots_are_welcome(club):
    ann, bot = await club.guest(), await stale_bot(club)
    seating = club.room.seating
    setup = replace(seating.setup_for(Terms(stake=100)), origin="a round")
    for pair in ((ann, bot), (bot, ann)):
        with pytest.raises(ForbiddenError, match="for a person"):
            await seating.open_table(setup, *pair)
    assert await club.balance(ann) == 100_000
    assert (await seating.open_table(replace(setup, bots_welcome=True), ann, bot)).table.status == "playing"
