"""Entry fees: taken once, and then paid out or returned once."""

import pytest
from msgspec.structs import replace

from ginrummy.money.ledger import Transfer, player_account, tournament_account
from ginrummy.store.money.ledger import balance_of, post
from ginrummy.store.money.wallets import wallet_of
from ginrummy.tournaments import fees
from tests.players.people import PASSWORD, connected, refusal


def balance(player):
    return player.ok("GET", "/wallet")["balance"]


@pytest.fixture
def opening(hall):
    return balance(hall.member())


def gains(event, opening):
    return {key: balance(player) - opening for key, player in event.players.items()}


def test_prizes_are_paid_on_confirming_and_later_corrections_move_nothing(hall, opening):
    event = hall.run(hall.organiser, players=4, rounds=1, fee=101, shares=[70, 20, 10])
    event.enter(event.players["e1"])
    assert event["fee"]["prizes"] == [283, 81, 40]
    pairs = event.play_round()["pairs"]
    assert (event["status"], set(gains(event, opening).values())) == ("finished", {-101})
    winners = sorted(min(pair["entrants"]) for pair in pairs)
    losers = sorted(max(pair["entrants"]) for pair in pairs)
    # The two winners are level, and so are the two losers.
    paid = dict(zip((*winners, *losers), (182, 182, 20, 20), strict=True))
    for _ in range(2):
        assert event.do("POST", "/confirm")["fee"]["paid"] == paid
    event.score(0, [0, 3])
    event.do("POST", "/confirm")
    assert event.refusal("POST", "/cancel") == (409, "confirmed")
    assert gains(event, opening) == {key: prize - 101 for key, prize in paid.items()}
    statement = event.players["e1"].ok("GET", "/wallet/entries")["entries"][:2]
    assert [(each["what"], each["details"]) for each in statement] == [
        ("Prize", "Tournament: Club night"),
        ("Entry fee", "Tournament: Club night"),
    ]
    assert hall.audit() == []


@pytest.mark.parametrize("ending", ["withdrawing first", "cancelling", "everyone leaving"])
def test_fees_come_back(hall, opening, ending):
    event = hall.run(hall.organiser, players=3, fee=500)
    if ending != "withdrawing first":
        event.play_round()
    if ending == "cancelling":
        event.do("POST", "/cancel")
        event.do("POST", "/cancel")
    else:
        for key, player in event.players.items():
            assert balance(player) == opening - 500
            event.do("DELETE", f"/entrants/{key}", player)
    if ending == "everyone leaving":
        assert event.do("POST", "/confirm")["fee"]["paid"] == {}
    assert set(gains(event, opening).values()) == {0}
    assert hall.audit() == []


def test_a_fee_needs_the_money_and_an_account_and_an_end(hall, opening):
    event = hall.run(hall.organiser, fee=opening + 1)
    assert event.refusal("POST", "/entrants", hall.member()) == (409, "too-little-money")
    assert event.refusal("POST", "/entrants", name="Ann") == (422, "no-walk-ins")
    assert event.refusal("POST", "/entrants", player=hall.member().id) == (422, "has-fee")
    for plan in ({"format": "ladder"}, {"format": "knockout", "shares": [60, 30]}):
        reply = hall.organiser.post("/tournaments", json={"name": "A", "fee": 1, **plan})
        assert refusal(reply) == (422, "bad-options")


def test_a_deleted_accounts_prize_goes_to_the_house(hall):
    event = hall.run(hall.organiser, players=2, fee=500)
    event.play_round()
    event.players["e1"].ok("POST", "/me/delete", password=PASSWORD)
    assert event.do("POST", "/confirm")["fee"]["paid"] == {"e1": 1000}
    with connected(hall.database) as connection:
        assert balance_of(connection, player_account(event.players["e1"].id)) == 0
    assert hall.audit() == []


@pytest.mark.anyio
async def test_a_fee_that_can_be_taken_back_earns_no_top_up(night):
    await night.plan(1, fee=100_000)
    wallet = await night.database.read(wallet_of, night.people["e1"].id, night.settings, night.clock())
    assert (wallet.balance, wallet.top_up_in_ms) == (0, None)


@pytest.mark.anyio
async def test_the_audit_finds_a_stray_payment_and_a_forged_prize(night):
    await night.plan(2, cards="real", fee=500)
    pot, wallet = tournament_account(night.id), player_account(night.people["e1"].id)
    await night.database.write(post, [Transfer(pot, wallet, 7, "prize")], 0)
    stray = f"the prize of player {night.people['e1'].id} should be 0p, but the ledger has 7p"
    assert await night.audit() == [f"Tournament {night.id}: {stray}."]
    await night.database.write(post, [Transfer(wallet, pot, 7, "entry-fee")], 0)
    await night.score((await night.pair())[0])
    await night.change(lambda it, _: replace(fees.confirm(it), prizes_paid={"e1": 500, "e2": 500}))
    found = "\n".join(await night.audit())
    assert "should be 500p, but the ledger has 507p" in found
    assert "its stored prizes do not follow from its confirmed places" in found
