"""Thousands of staked games, against the rules of stakes written out a second time."""

from collections import Counter
from fractions import Fraction

from sqlalchemy import select

from ginrummy.money.ledger import HOUSE, RAKE, player_account
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.db.engines import writing
from ginrummy.store.db.opening import open_engine
from ginrummy.store.schema import accounts
from tests.money.staked_games import Evening

GAMES = 2000
OPENING_PENCE = 10**8


def pay(holdings, winner, owed, terms):
    low, middle = (5, 25) if terms.buy_in else (500, 2000)
    per_mille = 50 if terms.game == "purse" or terms.stake > middle else 75 if terms.stake > low else 100
    paid = min(owed, holdings[1 - winner])
    holdings[1 - winner] -= paid
    holdings[winner] += paid - int(Fraction(paid * per_mille, 1000) + Fraction(1, 2))


def money_play_total(wins, seat, target):
    own = [points for winner, points in wins if winner == seat]
    return 26 * len(own) + sum(own) + 100 * (sum(own) >= target) + 100 * (len(own) == len(wins))


def hollywood_total(wins, seat, target):
    games, width = [([], []) for _ in range(3)], [0, 0]
    for winner, points in wins:
        ended = sum(max(map(sum, game)) >= target for game in games)
        width[winner] = max(width[winner], ended) + 1
        for game in games[ended : width[winner]]:
            game[winner].append(points)
    own = [(game[seat], sum(game[seat]) >= target, not game[1 - seat]) for game in games]
    return sum(sum(won) * (1 + (first and alone)) + 100 * first + 25 * len(won) for won, first, alone in own)


def due_to_each_seat(game):
    terms, end = game.terms, game.pad.end
    known = terms.game in ("first-to-knock", "match", "classic", "money", "purse", "hollywood")
    assert known, f"Teach due_to_each_seat and pay, in this file, what {terms.game} pays"
    wins = [(deal.score.winner, deal.score.points) for deal in game.deals if deal.score.winner is not None]
    holdings = [terms.buy_in or terms.stake] * 2
    if terms.game == "purse":
        for winner, points in wins:
            pay(holdings, winner, points * terms.stake, terms)
    elif not game.deals:
        pass
    elif end:
        pay(holdings, 1 - end.seat, holdings[0], terms)
    elif terms.buy_in:
        total = money_play_total if terms.game == "money" else hollywood_total
        lead = total(wins, 1, terms.target) - total(wins, 0, terms.target)
        pay(holdings, int(lead > 0), abs(lead) * terms.stake, terms)
    else:
        pay(holdings, wins[-1][0], terms.stake, terms)
    return holdings


def check_leaving_did_not_pay(before, after):
    leaver, terms = after.pad.end.seat, after.terms
    taken = after.result.payout[leaver]
    if not before.deals:
        assert after.result.payout == (terms.bring, terms.bring)
    elif terms.game != "purse":
        assert taken == 0
    elif before.turn is None:
        assert taken == before.pad.purses[leaver]
    else:
        assert taken <= max(0, before.pad.purses[leaver] - terms.house.gin_bonus * terms.stake)


def test_money_is_conserved_nobody_risks_more_than_they_brought_and_leaving_never_pays(sqlite_url):
    engine = open_engine(sqlite_url)
    with writing(engine) as connection:
        people = [create_guest(connection, OPENING_PENCE, 0)[0].id for _ in range(8)]
        expected = Counter({player_account(each): OPENING_PENCE for each in people})
        expected[HOUSE] = -expected.total()
        evening = Evening(connection, seed=1)
        for number in range(GAMES):
            host, opponent = evening.random.sample(people, 2)
            *_, (before, event, table, _) = evening.play(
                f"t{number}", host, opponent if number % 4 else "bot:club"
            )
            game, bring = table.game, table.setup.terms.bring
            payout = due_to_each_seat(game)
            assert table.result["payout"] == payout, number
            assert all(abs(pence - bring) <= bring for pence in payout), number
            if game.pad.end:
                check_leaving_did_not_pay(before.game, game)
            for player, pence in zip(table.players, payout, strict=True):
                if player:
                    expected[player_account(player)] += pence - bring
            expected[RAKE] += 2 * bring - sum(payout)
            how = "timed_out" if "timed_out" in event.data else event.data["sent"]
            evening.seen[
                game.terms.game, (how if game.pad.end else "played") if game.deals else "cancelled"
            ] += 1
        held = dict(connection.execute(select(accounts).where(accounts.c.balance != 0)).all())
    engine.dispose()

    assert held == expected
    assert sum(held.values()) == 0
    endings = ("played", "resign", "timed_out", "claim", "cancelled")
    assert all(evening.seen[game, ending] for game in GAME_TYPES for ending in endings), evening.seen
    assert evening.seen["stored twice"] > 100
