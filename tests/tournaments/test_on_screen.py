"""Tournaments at the room's own tables: no-shows, clocks, pauses, kills and second workers."""

import asyncio

import pytest
from sqlalchemy import func, select, update

from ginrummy.durations import DAY_MS
from ginrummy.errors import ConflictError, ForbiddenError
from ginrummy.settings import Settings
from ginrummy.store.accounts.blocks import set_block
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.accounts.idle_guests import remove_idle_guests
from ginrummy.store.club.bans import ban
from ginrummy.store.runtime.jobs import count_pending
from ginrummy.store.schema import players, ratings, tables
from ginrummy.store.tournaments.finding import tournaments_of
from ginrummy.tournaments import challenges, entries, progress
from ginrummy.tournaments.runtime.storage import TABLE_ENDED
from tests.support.rooms import eventually
from tests.tournaments.nights import Night

pytestmark = pytest.mark.anyio

ONE_DEAL = {"game": "first-to-knock"}


async def count(night, table):
    return await night.database.read(
        lambda connection: connection.scalar(select(func.count()).select_from(table))
    )


async def set_player(night, player, **values):
    changed = update(players).where(players.c.id == player.id).values(values)
    await night.database.write(lambda connection: connection.execute(changed))


def in_memory(night):
    """What the process has come to by itself, since asking for the tournament could prompt it."""
    live = night.tournaments.cache.loaded.get(night.id)
    return live and live.tournament


async def test_it_starts_on_time_takes_its_break_and_ends_with_its_last_result(night):
    await night.plan(3, terms=ONE_DEAL, rounds=2, starts_at_ms=night.clock() + 60_000, break_ms=30_000)
    await night.wait(59)
    assert (await night.state()).status == "open"
    for number, seconds in ((1, 1), (2, 30)):
        night.clock.ms += seconds * 1000
        await night.room.sweeper.beat()
        await eventually(lambda: any(game.table for game in in_memory(night).open_games()))
        (game,) = in_memory(night).rounds[-1].games
        table = await night.play(game.table, night.seated(game))
        await eventually(lambda: not in_memory(night).open_games())
        score = (await night.again(game)).score
        assert (list(score.points), score.winner) == (table["view"]["score"], table["result"]["winner"])
        assert len(in_memory(night).rounds) == number
    assert in_memory(night).status == "finished"
    assert await night.audit() == []


async def test_with_too_few_at_the_start_time_it_waits_for_the_director(night):
    await night.plan(1, starts_at_ms=night.clock())
    await night.wait(1)
    await night.enter(await night.guest())
    assert ((await night.state()).status, len(await night.pair())) == ("open", 1)


async def test_a_no_show_gives_an_unrated_walkover_and_is_paired_again_only_when_back(night):
    await night.plan(0, rated=True)
    for _ in range(6):
        guest = await night.guest()
        await set_player(night, guest, registered_at=1)
        await night.enter((await night.storage.players([guest.id]))[guest.id])
    one_came, neither_came, both_came = await night.pair()
    await night.move(one_came.table, night.seated(one_came)[1], "ready")
    await night.score(both_came)
    await night.wait(299)
    assert len((await night.state()).open_games()) == 2
    await night.wait(1)
    tournament = await night.state()
    wins = {row.id: (row.wins, row.margin) for row in tournament.standings()}
    assert [wins[each] for each in (*one_came.entrants, *neither_came.entrants)] == [
        (0, 0),
        (1, 0),
        (0, 0),
        (0, 0),
    ]
    assert set(tournament.ids_that_are("absent")) == {one_came.entrants[0], *neither_came.entrants}
    assert await count(night, ratings) == 0
    returner = night.seated(one_came)[0]
    assert [call["kind"] for call in await night.calls(returner)] == ["absent"]
    await night.enter(returner)
    paired = {each for game in await night.pair(2) for each in game.entrants}
    assert paired == {*one_came.entrants, *both_came.entrants}


async def test_a_swiss_that_runs_by_itself_ends_when_nobody_comes(night):
    await night.plan(4, break_ms=0)
    await night.pair()
    await night.wait(300)
    assert ((await night.state()).status, await count(night, tables)) == ("finished", 2)


async def test_a_player_in_another_game_is_told_and_has_the_grace_time(night):
    await night.plan(1)
    elsewhere, (busy, _) = await night.seat_two()
    await night.enter(busy)
    (game,) = await night.pair()
    (call,) = await night.calls(busy)
    assert (call["kind"], call["table"], call["tournament"]["name"]) == ("table", game.table, "Club night")
    await night.wait(290)
    await night.deal(game)
    assert [(await night.see(each, busy))["status"] for each in (elsewhere, game.table)] == ["playing"] * 2


async def test_two_who_have_blocked_each_other_are_paired_with_chat_closed(night):
    await night.plan(2)
    one, other = night.people.values()
    for blocker, blocked in ((one, other), (other, one)):
        await night.database.write(set_block, blocker.id, blocked.id, True, night.clock())
    (game,) = await night.pair()
    await night.deal(game)
    with pytest.raises(ForbiddenError, match="Chat"):
        await night.room.say(game.table, one.id, "Hello")


async def test_withdrawing_resigns_a_game_in_play_and_a_field_of_one_ends(night):
    await night.plan(2, terms={"target": 150})
    (game,) = await night.pair()
    await night.deal(game)
    tournament = await night.change(lambda it, _: entries.withdraw(it, game.entrants[0]))
    score = tournament.game(1, 0).score
    assert (score.how, score.winner, score.margin, tournament.status) == ("resigned", 1, -150, "finished")
    assert (await night.see(game.table))["end"] == {"reason": "resign", "seat": 0}


async def test_at_the_time_limit_the_deal_is_finished_and_deal_points_decide(night):
    await night.plan(2, terms={"game": "hollywood", "target": 1000}, clock="untimed", round_ms=600_000)
    (game,) = await night.pair()
    await night.deal(game)
    await night.wait(601)
    assert (await night.again(game)).score is None
    table = await night.play(game.table, night.seated(game))
    record = await night.room.record(game.table, None)
    score = (await night.again(game)).score
    assert (len(record["deals"]), record["end"]) == (1, {"reason": "time", "seat": None})
    assert (score.how, score.winner) == ("time", table["result"]["winner"])
    assert list(score.points) == table["view"]["score"]


async def test_a_pause_keeps_every_clocks_time(night):
    await night.plan(4, clock="fast", round_ms=600_000)
    dealt, waiting = await night.pair()
    await night.deal(dealt)
    await night.wait(18)
    await night.change(progress.pause)
    for _ in range(3):
        await night.wait(3600)
    tournament = await night.change(progress.resume)
    assert (await night.see(dealt.table))["clock"]["remaining_ms"] == 12_000
    assert tournament.rounds[0].ends_ms - tournament.time(night.room.clock.now()) == 582_000
    await night.score(dealt)
    await night.wait(281)
    assert (await night.again(waiting)).score is None
    await night.wait(1)
    assert (await night.again(waiting)).score.absent == (0, 1)
    assert progress.due_ms(await night.state()) is None


async def test_neither_a_pause_nor_downtime_uses_up_a_break(night):
    await night.plan(4, cards="real", break_ms=60_000)
    for game in await night.pair():
        await night.score(game)
    await night.wait(48)
    await night.change(progress.pause)
    await night.wait(3600)
    with pytest.raises(ConflictError, match="paused"):
        await night.pair(2)
    await night.change(progress.resume)
    await night.restart(down_seconds=3600)
    await night.wait(11)
    (call,) = await night.calls(night.people["e1"])
    assert (call["kind"], call["at"]) == ("next-round", night.clock() + 1000)
    await night.wait(1)
    assert len((await night.state()).rounds) == 2


async def test_a_knockout_is_seeded_by_rating_and_a_tie_goes_to_a_first_to_knock(night):
    await night.plan(3, "knockout", {"game": "classic", "variant": "oklahoma", "house": {"line_bonus": 20}})
    for key, rating in (("e2", 1400), ("e3", 1600)):
        await set_player(night, night.people[key], rating=rating)
    (game,) = await night.pair()
    assert ((await night.state()).order, game.entrants) == (("e3", "e2", "e1"), ("e2", "e1"))
    await night.deal(game)
    await night.room.control.close(game.table)
    decider = await night.again(game)
    assert (decider.score, decider.tied[0]) == (None, game.table)
    table = await night.play(decider.table, night.seated(game))
    assert (table["view"]["terms"]["game"], table["view"]["terms"]["variant"]) == (
        "first-to-knock",
        "oklahoma",
    )
    score = (await night.again(game)).score
    assert (score.how, score.winner, score.margin) == ("decider", table["result"]["winner"], 0)


async def test_cancelling_or_the_directors_score_closes_a_table(night):
    await night.plan(4)
    scored, cancelled = await night.pair()
    await night.deal(scored)
    await night.score(scored, (7, 100))
    tournament = await night.change(lambda it, _: progress.cancel(it))
    assert [(await night.see(game.table))["end"]["reason"] for game in (scored, cancelled)] == ["closed"] * 2
    assert [game.score and game.score.points for game in tournament.games()] == [(7, 100), None]
    assert progress.due_ms(tournament) is None


async def test_a_ladders_challenge_is_played_at_a_table_or_lost_by_a_weeks_silence(night):
    await night.plan(3, "ladder", ONE_DEAL)
    await night.change(lambda it, now: challenges.challenge(it, "e3", "e1", now))
    await night.wait(7 * 24 * 3600 - 1)
    assert (await night.state()).order == ("e1", "e2", "e3")
    await night.wait(1)
    assert (await night.state()).order == ("e1", "e3", "e2")
    await night.change(lambda it, now: challenges.challenge(it, "e3", "e1", now))
    game = (await night.change(lambda it, _: challenges.accept(it, 1))).challenges[1]
    await night.deal(game)
    await night.move(game.table, night.people["e1"], "resign")
    assert (await night.state()).order == ("e3", "e1", "e2")


async def test_a_ladder_forgets_old_results_and_keeps_their_totals(night, monkeypatch):
    monkeypatch.setattr(challenges, "RESULTS_KEPT", 2)
    await night.plan(2, "ladder", cards="real")
    for index in range(4):
        await night.change(lambda it, now: challenges.challenge(it, it.order[1], it.order[0], now))
        kept = await night.change(lambda it, _: challenges.decline(it, index))  # noqa: B023
    await night.restart()
    assert await night.state() == kept
    assert (list(kept.challenges), [row.wins for row in kept.standings()]) == ([2, 3], [2, 2])


async def test_a_ban_withdraws_a_player_even_while_no_process_runs(night):
    await night.plan(4, cards="real")
    game, _ = await night.pair()
    await night.database.write(ban, night.seated(game)[0].id, night.clock())
    await night.restart()
    await night.room.sweeper.beat()
    await eventually(
        lambda: in_memory(night) and in_memory(night).ids_that_are("withdrawn") == [game.entrants[0]]
    )
    await eventually(lambda: in_memory(night).game(1, 0).score)
    assert in_memory(night).game(1, 0).score.winner == 1


@pytest.mark.parametrize("started", [False, True])
async def test_without_its_director_a_tournament_is_cancelled_or_runs_by_itself(night, started):
    await night.plan(4, cards="real", fee=100)
    for game in await night.pair() if started else ():
        await night.score(game)
    await night.database.write(erase_player, night.director.id, None, night.clock())
    for _ in range(2):
        await night.room.sweeper.beat()
    await eventually(lambda: in_memory(night).director_left)
    await night.wait(300)
    tournament = await night.state()
    assert (tournament.cancelled, len(tournament.rounds)) == ((False, 2) if started else (True, 0))
    assert await night.audit() == []


async def test_an_entry_keeps_an_idle_guest(night):
    await night.plan(1, cards="real")
    await set_player(night, night.director, registered_at=1)
    await night.guest()
    await night.database.write(remove_idle_guests, night.clock() + 31 * DAY_MS)
    assert await count(night, players) == 2


async def test_a_round_that_starts_twice_on_two_workers_has_one_table_for_each_pair(database_url):
    async with Night(database_url) as one, Night(database_url, one.clock) as other:
        await one.plan(0, fee=100)
        other.join(one)
        for _ in range(3):
            people = [await one.guest(), await one.guest()]
            await asyncio.gather(*(worker.enter(player) for worker in (one, other) for player in people))
        first, *repeats = await asyncio.gather(one.pair(), other.pair(), one.pair())
        assert repeats == [first, first]
        assert len({game.table for game in first} - {None}) == await count(one, tables) == 3
        await asyncio.gather(
            *(worker.score(game) for worker, game in zip((one, other, one), first, strict=True))
        )
        assert await one.state() == await other.state()
        assert len(await other.pair(2)) == 3
        assert [call["round"] for call in await one.calls(people[0])] == [2]
        assert [row.entrant_count for row in await one.database.read(tournaments_of, people[0].id)] == [6]
        await one.database.write(ban, people[0].id, one.clock())
        await other.room.sweeper.beat()
        await eventually(lambda: in_memory(other).ids_that_are("withdrawn"))
        await one.change(lambda it, _: progress.cancel(it))
        assert [await one.balance(player) for player in one.people.values()] == [100_000] * 6
        assert await one.audit() == []


async def test_a_kill_while_tables_open_loses_none_and_doubles_none(night, monkeypatch):
    await night.plan(6)
    open_table, killed = night.room.seating.open_table, asyncio.Event()

    async def open_one_and_hang(*arguments):
        await open_table(*arguments)
        killed.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(night.room.seating, "open_table", open_one_and_hang)
    request = asyncio.create_task(night.pair())
    await killed.wait()
    request.cancel()
    await night.restart(down_seconds=600)
    await night.wait()
    assert (
        len({game.table for game in (await night.state()).games()} - {None})
        == await count(night, tables)
        == 3
    )


async def test_a_result_that_no_process_saw_is_collected_by_its_job(night):
    await night.plan(2)
    (game,) = await night.pair()
    await night.deal(game)
    await night.room.background.stop()
    await night.move(game.table, night.seated(game)[1], "resign")
    assert await night.database.read(count_pending, TABLE_ENDED) == 1
    await night.restart()
    await eventually(lambda: in_memory(night) and in_memory(night).status == "finished")
    assert in_memory(night).standings()[0].id == game.entrants[0]


async def test_a_table_that_a_slow_worker_paused_too_late_is_resumed(night):
    await night.plan(2)
    (game,) = await night.pair()
    await night.change(progress.pause)
    await night.change(progress.resume)
    await night.room.control.pause(game.table)
    await night.wait(10)
    await night.deal(game)
    assert (await night.see(game.table))["view"]["dealer"] is not None


async def test_a_full_room_only_puts_a_table_off(sqlite_url):
    async with Night(sqlite_url, settings=Settings(max_tables=1)) as night:
        await night.plan(4)
        first, second = await night.pair()
        assert (bool(first.table), second.table) == (True, None)
        await night.score(first)
        await night.wait()
        assert (await night.again(second)).table
