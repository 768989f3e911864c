"""The ledger, on both databases."""

import asyncio

import pytest
from sqlalchemy import insert, select, text
from sqlalchemy.exc import IntegrityError

from ginrummy.errors import ConflictError
from ginrummy.money.ledger import HOUSE, RAKE, player_account, seat_account
from ginrummy.settings import Settings
from ginrummy.store.audit import audit
from ginrummy.store.money.ledger import TooLittleMoneyError
from ginrummy.store.money.wallets import top_up, wallet_of
from ginrummy.store.schema import accounts, ledger
from tests.support.rooms import Club

pytestmark = pytest.mark.anyio

DAY_SECONDS = 24 * 3600


async def balances(club):
    query = select(accounts).where(accounts.c.balance != 0)
    return dict(await club.database.read(lambda connection: connection.execute(query).all()))


async def test_the_database_itself_refuses_overdrafts_and_rewriting(club):
    player = await club.guest(1000)
    table = seat_account(await club.open(player, terms={"stake": 400}), 0)
    account, before = player_account(player.id), await balances(club)
    assert before == {HOUSE: -1000, account: 600, table: 400}

    def entry(source, amount):
        return insert(ledger).values(at=0, source=source, destination=HOUSE, amount=amount, reason="operator")

    forbidden = [
        *(entry(*each) for each in [(account, 601), (table, 401), (RAKE, 1), (account, 0), (account, -1)]),
        text("UPDATE accounts SET balance = -1 WHERE id <> 'house'"),
        text("UPDATE ledger SET amount = 1"),
        text("DELETE FROM ledger"),
        *([text("TRUNCATE ledger")] if club.url.startswith("postgresql") else []),
    ]
    for statement in forbidden:
        with pytest.raises(IntegrityError):
            await club.database.write(lambda connection, each: connection.execute(each), statement)
    assert await balances(club) == before


async def test_one_player_joining_many_tables_at_once_never_spends_the_same_money_twice(club):
    player, host = await club.guest(2500), await club.guest()
    terms = {"stake": 1000}
    table_ids = [await club.open(host, terms=terms) for _ in range(12)]
    async with Club(club.url, club.clock) as second:
        sittings = [(club, second)[n % 2].room.seating.join(player, each) for n, each in enumerate(table_ids)]
        sittings += [each.open(player, "bot:simple", terms) for each in (club, second) * 2]
        outcomes = await asyncio.gather(*sittings, return_exceptions=True)
    assert sum(isinstance(outcome, TooLittleMoneyError) for outcome in outcomes) == len(outcomes) - 2
    wallet = await club.database.read(wallet_of, player.id, club.settings, club.clock())
    assert (wallet.balance, wallet.at_tables) == (500, 2000)
    assert (await club.database.read(audit)).differences == []


async def test_no_money_stays_at_a_dead_table(club):
    terms = {"game": "money", "stake": 5, "buy_in": 1000}
    lonely, walker = await club.guest(), await club.guest()
    await club.open(lonely, "invite", terms)
    _, undealt = await club.seat_two(terms, dealt=False)
    stopped_id, stopped = await club.seat_two(terms)
    await club.move(await club.open(walker, "bot:simple", terms), walker, "ready")
    due = (await club.see(stopped_id))["view"]["turn"]

    await club.wait()
    await club.wait(DAY_SECONDS - 1)
    assert (await club.see(stopped_id))["status"] == "playing"
    await club.wait(2)
    assert [await club.balance(each) for each in (lonely, *undealt)] == [100_000] * 3
    assert [await club.balance(each) for each in (walker, stopped[due], stopped[1 - due])] == [
        99_000,
        99_000,
        100_900,
    ]
    held = await balances(club)
    assert not [account for account in held if account.startswith("table:")]
    assert (held[RAKE], held[HOUSE]) == (200, -600_000 + 900)


async def test_a_table_keeps_the_rate_that_it_opened_with(club):
    table_id, players = await club.seat_two({"stake": 500})
    club.settings = Settings(rake={"fixed": [{"percent": 2.5}]})
    await club.restart()
    assert (await club.move(table_id, players[0], "resign"))["result"]["rake"] == 50
    assert (await club.room.record(table_id, None))["rake_percent"] == "10"
    rematch = await club.room.rematches.ask(players[0], table_id)
    assert rematch.table.setup.stakes()["rake_percent"] == "2.5"


async def test_the_top_up_comes_once_a_day_and_only_to_the_nearly_broke(club):
    def take():
        return club.database.write(top_up, player.id, settings, club.clock())

    settings = Settings(top_up_pence=300, top_up_below_pence=1000)
    player = await club.guest(1000)
    table_id = await club.open(player, "bot:simple", {"stake": 1000})
    with pytest.raises(ConflictError, match=r"less than £10\.00, tables included"):
        await take()
    for move in ("ready", "resign"):
        await club.move(table_id, player, move)

    assert (await asyncio.gather(*(take() for _ in range(5)), return_exceptions=True)).count(None) == 1
    await club.wait(DAY_SECONDS - 1)
    with pytest.raises(ConflictError, match="within 1 h"):
        await take()
    await club.wait(1)
    await take()
    assert await club.balance(player) == 600
    assert (await club.database.read(audit)).differences == []
