import asyncio

import pytest

from ginrummy import GinError, IllegalError, MalformedError, replay
from ginrummy.errors import ConflictError, ForbiddenError, UnavailableError
from ginrummy.room.table.clocks import Timings
from ginrummy.settings import Settings
from tests.support.dealing import stacked
from tests.support.rooms import Club, Screen

pytestmark = pytest.mark.anyio

KNOCKING_HAND = "4S 5S 6S 7S 7C 7D 7H AC 2D 3H"
DEFENDING_HAND = "8S 9S JC QC KC TD JD QD KD 2H"


async def test_after_two_passes_both_screens_show_that_only_the_non_dealer_may_draw(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.move(table_id, ann, "pass")
    with pytest.raises(IllegalError, match="other player's turn"):
        await club.move(table_id, ann, "draw")
    await club.move(table_id, bob, "pass")
    views = [(await club.see(table_id, player))["view"] for player in (ann, bob)]
    assert [(view["turn"], view["legal"]) for view in views] == [(0, ["draw"]), (0, [])]


async def test_a_double_click_draws_one_card(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.move(table_id, ann, "pass")
    seq = (await club.move(table_id, bob, "pass"))["seq"]
    for table in await asyncio.gather(*(club.move(table_id, ann, text, seq) for text in ("draw", " Draw"))):
        assert (len(table["view"]["hand"]), table["view"]["stock"], table["seq"]) == (11, 30, seq + 1)


async def test_a_repeat_is_known_long_afterwards_and_after_a_restart(club):
    table_id, (ann, bob) = await club.seat_two({"game": "first-to-knock"})
    seq = (await club.see(table_id, ann))["seq"]
    await club.move(table_id, ann, "pass", seq)
    finished = await club.play(table_id, [ann, bob])
    await club.restart()
    assert (await club.move(table_id, ann, "pass", seq))["seq"] == finished["seq"]
    for player, move in ((ann, "take"), (bob, "pass")):
        with pytest.raises(ConflictError):
            await club.move(table_id, player, move, seq)


@pytest.mark.parametrize(
    ("move", "ahead", "error"),
    [
        ("draw", 0, IllegalError),
        ("ready", 0, IllegalError),
        ("claim", 0, IllegalError),
        ("fold", 0, MalformedError),
        ("", 0, MalformedError),
        ("ready not:this", 0, MalformedError),
        ("pass", -1, ConflictError),
        ("pass", 2**53, ConflictError),
        ("resign", 1, ConflictError),
    ],
)
async def test_a_refused_move_changes_nothing(club, move, ahead, error):
    table_id, (ann, _) = await club.seat_two()
    before = await club.see(table_id, ann)
    with pytest.raises(error):
        await club.move(table_id, ann, move, before["seq"] + ahead)
    assert await club.see(table_id, ann) == before


async def test_a_stranger_cannot_move_whatever_the_seq(club):
    table_id, _ = await club.seat_two()
    for seq in (0, 3):
        with pytest.raises(ForbiddenError):
            await club.move(table_id, await club.guest(), "resign", seq)


async def test_ready_and_resign_outlive_the_opponents_move(club):
    table_id, (ann, bob) = await club.seat_two(dealt=False)
    seq = (await club.see(table_id, ann))["seq"]
    await asyncio.gather(club.move(table_id, ann, "ready a1", seq), club.move(table_id, bob, "ready b2", seq))
    await club.move(table_id, ann, "pass")
    table = await club.move(table_id, bob, "resign", seq)
    assert (table["result"]["winner"], table["end"]) == (0, {"reason": "resign", "seat": 1})
    assert table["shuffle"]["last"]["contributions"] == ["a1", "b2"]
    assert await club.move(table_id, bob, "resign", seq) == table


async def test_an_old_ready_does_not_start_a_later_deal(club):
    table_id, (ann, bob) = await club.seat_two({"target": 1000}, dealt=False)
    seq = (await club.see(table_id, ann))["seq"]
    await club.move(table_id, ann, "ready a1", seq)
    await club.play(table_id, [ann, bob], until=lambda table: table["sheet"])
    assert (await club.move(table_id, ann, "ready a1", seq))["view"]["legal"] == ["ready"]
    with pytest.raises(ConflictError):
        await club.move(table_id, ann, "ready another", seq)


async def test_the_defender_sees_the_declared_melds_and_where_each_card_was_laid_off(club, dealer):
    dealer.decks.append(stacked(KNOCKING_HAND, DEFENDING_HAND, "KH", "KS"))
    table_id, (ann, bob) = await club.seat_two()
    for player, move in ((ann, "pass"), (bob, "pass"), (ann, "draw")):
        table = await club.move(table_id, player, move)
    offered = [layout["melds"] for layout in table["aids"]["layouts"]["KS"]]
    assert [[len(meld) for meld in melds] for melds in offered] == [[4, 3], [3, 4]]
    await club.move(table_id, ann, "knock KS: 7C 7D 7H / 4S 5S 6S 7S")
    showdown = (await club.see(table_id, bob))["showdown"]
    assert showdown["hands"][0]["melds"] == offered[1]
    assert showdown["hands"][1]["layoffs"] == [{"card": "8S", "onto": 1}, {"card": "9S", "onto": 1}]
    assert (showdown["outcome"], showdown["winner"], showdown["points"]) == ("undercut", 1, 29)


async def test_a_player_who_was_away_returns_to_the_move_and_plays_on(club):
    table_id, (ann, bob) = await club.seat_two()
    await club.move(table_id, ann, "pass")
    screen = Screen(bob)
    with club.room.watching_table(await club.room.table(table_id, bob.id), screen):
        assert screen.messages[0]["view"]["moves"] == ["0 pass"]
        await club.move(table_id, bob, "take", screen.messages[0]["seq"])
    assert len(screen.messages[-1]["view"]["hand"]) == 11


@pytest.mark.parametrize("game", ["first-to-knock", "match", "classic", "money"])
async def test_a_game_against_a_bot_survives_restarts_and_its_record_replays_to_the_result(club, game):
    ann = await club.guest()
    money = {"stake": 5, "buy_in": 500} if game == "money" else {"stake": 700}
    table_id = await club.open(ann, "bot:club", {"game": game, "target": 30, **money})
    before = await club.play(table_id, [ann], until=lambda table: table["seq"] > 5 and table["view"]["legal"])
    await club.restart()
    assert (await club.see(table_id, ann))["view"] == before["view"]
    result = (await club.play(table_id, [ann]))["result"]
    assert replay(await club.room.record(table_id, ann.id)).result.as_json() == result
    assert await club.balance(ann) == 100_000 - money.get("buy_in", 700) + result["payout"][0]


@pytest.mark.parametrize("first_dealer", [0, 1])
async def test_after_a_void_deal_the_same_dealer_deals_and_the_bot_answers_the_offer(
    database_url, dealer, first_dealer
):
    async def stall(_name, view):
        return next(move for move in view.legal if move.verb != "take")

    dealer.first_dealer = first_dealer
    async with Club(database_url, dealer=dealer, think=stall) as club:
        ann = await club.guest()
        table_id = await club.open(ann, "bot:simple")
        table = await club.see(table_id, ann)
        while not (table["sheet"] and "1 pass" in table["view"]["moves"] and not table["deal"]["over"]):
            await club.move(table_id, ann, table["view"]["legal"][0])
            await club.wait()
            table = await club.see(table_id, ann)
        assert table["sheet"] == [{"outcome": "void", "winner": None, "points": 0, "dealer": first_dealer}]
        assert table["view"]["dealer"] == first_dealer


async def test_a_bot_that_fails_does_not_hold_up_the_game(sqlite_url, dealer, caplog):
    async def crash(_name, view):
        raise RuntimeError(str(view.hand))

    async with Club(sqlite_url, dealer=dealer, think=crash) as club:
        ann = await club.guest()
        assert (await club.play(await club.open(ann, "bot:club", {"target": 1}), [ann]))["result"]
    assert set(caplog.messages) == {"The club bot failed with RuntimeError, and made a safe move"}


async def test_a_commit_whose_answer_is_lost_counts_once(club, monkeypatch):
    table_id, (ann, bob) = await club.seat_two()
    append = club.storage.append

    async def append_and_lose_the_answer(*arguments):
        monkeypatch.undo()
        await append(*arguments)
        raise UnavailableError("try-again", "Lost.")

    monkeypatch.setattr(club.storage, "append", append_and_lose_the_answer)
    with pytest.raises(GinError, match="Lost"):
        await club.move(table_id, ann, "pass", 3)
    await club.move(table_id, ann, "pass", 3)
    assert (await club.see(table_id, bob))["view"]["moves"] == ["0 pass"]


async def test_moves_that_find_the_heartbeat_late_share_one(sqlite_url, monkeypatch):
    async with Club(sqlite_url, timings=Timings.of(Settings())) as club:
        tables = [await club.seat_two(dealt=False) for _ in range(4)]
        beats, heartbeat = [], club.storage.heartbeat
        monkeypatch.setattr(club.storage, "heartbeat", lambda *said: beats.append(said) or heartbeat(*said))
        for expected, seat in enumerate((0, 1), 1):
            club.clock.ms += 6000
            await asyncio.gather(
                *(club.move(table_id, players[seat], "ready") for table_id, players in tables)
            )
            assert len(beats) == expected
