"""Wins that are easy to arrange earn little rating, and the organiser can see them."""

from decimal import Decimal
from itertools import count
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest
from sqlalchemy import insert, select, update

from ginrummy import Game, Terms
from ginrummy.accounts.ratings import Rating, rate
from ginrummy.durations import DAY_MS
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.accounts.ratings import rate_game
from ginrummy.store.audit import audit
from ginrummy.store.schema import players, tables
from tests.players.people import connected, member, resigned
from tests.support.dealing import stacked
from tests.support.serving import Client

TODAY_MS = 1000 * DAY_MS
DECK = stacked("AC 2C 3C 4D 5D 6D 7H 8H 9H KS", "KC KD QC QD 9C 9D 2H 4H 8S TS", "TH")


def dealt_game(game_type):
    return Game.start(Terms.from_json({"game": game_type, "target": 500}), rake_percent=Decimal(0)).deal(
        DECK, 1
    )


# Seat 0 wins each.
PLAYED_OUT = dealt_game("first-to-knock").play("take").play("knock KS")
GIVEN_UP_LATER = dealt_game("match").play("take").play("knock KS").resign(1)
GIVEN_UP_AT_ONCE = dealt_game("match").resign(1)
PURSE_GIVEN_UP_AT_ONCE = dealt_game("purse").resign(1)


class Ladder:
    """Rates games as the room does, without playing them through it."""

    def __init__(self, connection):
        self.connection, self.at_ms, self.numbers = connection, TODAY_MS, count()

    def player(self, *, established=False):
        player_id = create_guest(self.connection, 0, 0)[0].id
        past = {"registered_at": 1, "rated_games": 20} if established else {"registered_at": self.at_ms}
        self.connection.execute(update(players).filter_by(id=player_id), past)
        return player_id

    def win(self, winner, loser, game=PLAYED_OUT):
        self.at_ms += 1000
        table = SimpleNamespace(
            id=str(next(self.numbers)),
            game=game,
            players=(winner, loser),
            last=SimpleNamespace(at_ms=self.at_ms),
        )
        row = {"id": table.id, "status": "finished", "listed": False, "setup": {}, "created_at": self.at_ms}
        self.connection.execute(insert(tables), row)
        both = update(players).where(players.c.id.in_(table.players))
        self.connection.execute(both.values(rated_games=players.c.rated_games + 1))
        rate_game(self.connection, table)

    def rating(self, player_id):
        query = select(players.c.rating, players.c.deviation).filter_by(id=player_id)
        return Rating(*self.connection.execute(query).one())


@pytest.fixture
def ladder(sqlite_url):
    with connected(sqlite_url) as connection:
        yield Ladder(connection)


def after_honest_wins(wins):
    rating = Rating()
    for _ in range(wins):
        rating = rate((rating, Rating()), 0)[0]
    return rating


@pytest.mark.parametrize(
    ("game", "worth_under"),
    [(GIVEN_UP_AT_ONCE, 1), (PURSE_GIVEN_UP_AT_ONCE, 1), (GIVEN_UP_LATER, 1), (PLAYED_OUT, 4)],
    ids=["at once", "at once in a purse", "after a hand", "played out"],
)
def test_a_hundred_wins_over_new_accounts_are_worth_less_than_a_few_honest_ones(ladder, game, worth_under):
    cheat = ladder.player()
    for _ in range(100):
        ladder.win(cheat, ladder.player(), game)
    assert 1500 < ladder.rating(cheat).mean < after_honest_wins(worth_under).mean
    assert ladder.rating(cheat).standing < after_honest_wins(worth_under).standing


def test_wins_over_one_old_account_stop_counting_however_they_are_spread(ladder):
    cheat, stooge = ladder.player(established=True), ladder.player(established=True)
    seen = []
    for _ in range(60):
        ladder.at_ms += DAY_MS // 2
        ladder.win(cheat, stooge)
        seen.append(ladder.rating(cheat).mean)
    assert seen[-1] - seen[9] < 1 < seen[4] - seen[3]


def test_a_hundred_games_in_a_day_count_as_about_ten(ladder):
    pair = [ladder.player(established=True), ladder.player(established=True)]
    deviations = []
    for _ in range(100):
        pair.reverse()
        ladder.win(*pair)
        deviations.append(ladder.rating(pair[0]).deviation)
    assert deviations[15] - deviations[-1] < 1 < deviations[8] - deviations[9]


def test_giving_up_costs_as_much_as_losing_and_an_ordinary_win_counts_in_full(ladder):
    winners, losers = ([ladder.player(established=True) for _ in range(3)] for _ in range(2))
    for winner, loser, game in zip(
        winners, losers, (PLAYED_OUT, GIVEN_UP_LATER, GIVEN_UP_AT_ONCE), strict=True
    ):
        ladder.win(winner, loser, game)
    won, lost = rate((Rating(), Rating()), 0)
    assert [ladder.rating(each) for each in losers] == [lost] * 3
    assert [ladder.rating(each) for each in winners] == [won, won, Rating().towards(won, 0.25)]


def test_two_friends_who_play_every_evening_are_rated_much_as_if_every_game_counted(ladder):
    random, ann, bob = Random(1), ladder.player(), ladder.player()
    in_full, errors = (Rating(), Rating()), []
    for _ in range(60):
        ladder.at_ms += DAY_MS
        for _ in range(5):
            winner = int(random.random() > 0.6)
            ladder.win(*((bob, ann) if winner else (ann, bob)))
            in_full = rate(in_full, winner)
        errors += [
            abs(ladder.rating(each).mean - full.mean) for each, full in zip((ann, bob), in_full, strict=True)
        ]
    assert ladder.rating(ann).mean > 1500 > ladder.rating(bob).mean
    assert mean(errors) < ladder.rating(ann).deviation / 4


def test_the_organiser_sees_who_gained_what_and_the_stakes_were_paid(url, database_url, run):
    cheat, stooge, ann = (member(url, name) for name in ("Cheat", "Stooge", "Ann"))
    for _ in range(5):
        resigned(cheat, Client(url), terms={"stake": 100_000})
    for _ in range(2):
        resigned(cheat, stooge, rated=True)
    resigned(ann, stooge)

    (found,) = run("suspicious-wins", "--database", database_url, "--json").json[0]["players"]
    me = cheat.ok("GET", "/me")
    assert found == {
        "id": cheat.id,
        "name": "Cheat",
        "patterns": ["instant", "new-opponents"],
        "wins": 7,
        "losses": 0,
        "instant_wins": 7,
        "new_opponents": 6,
        "net_pence": 5 * 95_000,
        "rating_change": me["rating"] - 1500,
        "most_beaten": {"id": stooge.id, "name": "Stooge", "wins": 2, "losses": 0},
    }
    assert me["balance"] == 100_000 + found["net_pence"]
    shown = run("suspicious-wins", "--min-wins", "2", "--database", database_url).out
    assert ("£4,750.00" in shown, "one-sided" in shown, "Ann" in shown) == (True, True, False)
    with connected(database_url) as connection:
        assert audit(connection).differences == []
        connection.execute(update(tables).values(created_at=tables.c.created_at - 2 * DAY_MS))
    assert "Nobody" in run("suspicious-wins", "--days", "1", "--database", database_url).out
