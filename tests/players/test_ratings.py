"""Ratings, and the profile and history that show them."""

import asyncio
from math import exp
from random import Random
from statistics import mean, stdev

import pytest
from sqlalchemy import func, select

from ginrummy.accounts.ratings import Rating, rate
from ginrummy.errors import UnavailableError
from ginrummy.store.accounts import sign_ins
from ginrummy.store.accounts.profiles import profile_of
from ginrummy.store.schema import ratings
from ginrummy.store.tables import append
from tests.players.people import dealt, member, refusal, resigned
from tests.support.dealing import stacked
from tests.support.rooms import Club
from tests.support.serving import Client, play_out

_WON, _LOST = rate((Rating(), Rating()), 0)
AFTER_A_RESIGNATION = (Rating().towards(_WON, 0.25), _LOST)


def test_an_upset_moves_ratings_further_and_every_game_narrows_them():
    strong, weak = Rating(1800, 100), Rating(1400, 100)
    expected, upset, tie = (rate((strong, weak), winner)[0] for winner in (0, 1, None))
    assert strong.mean - upset.mean > expected.mean - strong.mean > 0
    assert upset.mean < tie.mean < strong.mean
    assert max(each.deviation for each in (expected, upset, tie)) < strong.deviation


def test_the_stated_uncertainty_is_about_the_real_error():
    random = Random(1)
    skills, rated = [random.gauss(1500, 200) for _ in range(40)], [Rating()] * 40
    for _ in range(2000):
        one, other = random.sample(range(40), 2)
        wins = random.random() < 1 / (1 + exp((skills[other] - skills[one]) / 354))
        rated[one], rated[other] = rate((rated[one], rated[other]), 0 if wins else 1)
    error = stdev(each.mean - skill for each, skill in zip(rated, skills, strict=True))
    stated = mean(each.deviation for each in rated)
    assert 0.7 * stated < error < 1.3 * stated < 130


@pytest.mark.anyio
async def test_a_game_is_rated_once_despite_a_failure_repeats_a_race_and_a_restart(database_url, monkeypatch):
    def fail_after_rating(*arguments):
        really_rate(*arguments)
        raise UnavailableError("try-again", "The disk failed.")

    really_rate = append.rate_game
    async with Club(database_url) as one, Club(database_url) as another:
        ann, bob = [(await one.database.write(sign_ins.register, None, name, "-", 0, 1))[0] for name in "AB"]
        table_id = await one.open(ann, rated=True)
        await one.room.seating.join(bob, table_id)
        for player in (ann, bob):
            seq = (await one.move(table_id, player, "ready"))["seq"]
        await another.see(table_id, bob)
        with monkeypatch.context() as patch:
            patch.setattr(append, "rate_game", fail_after_rating)
            with pytest.raises(UnavailableError):
                await one.move(table_id, bob, "resign", seq)
        await asyncio.gather(*(club.move(table_id, bob, "resign", seq) for club in (one, another) * 2))
        await one.restart()
        await one.move(table_id, bob, "resign", seq)
        await one.wait(3600)

        for player, rating in zip((ann, bob), AFTER_A_RESIGNATION, strict=True):
            profile = await one.database.read(profile_of, player.id)
            assert (profile["rating"], profile["deviation"]) == (round(rating.mean), round(rating.deviation))
            assert (profile["counts"]["games"], profile["counts"]["rated_games"]) == (1, 1)
        count = select(func.count()).select_from(ratings)
        assert await one.database.read(lambda connection: connection.scalar(count)) == 2


def test_only_rated_games_that_were_dealt_between_registered_players_count(url):
    ann, bob, guest = member(url, "Ann"), member(url, "Bob"), Client(url)
    resigned(ann, bob)
    table = ann.open(rated=True)
    assert refusal(guest.post(f"/tables/{table['id']}/join")) == (403, "guests-unrated")
    bob.move(bob.ok("POST", f"/tables/{table['id']}/join"), "resign")
    assert ann.ok("GET", "/leaderboard") == {"players": [], "next": None}
    assert len(ann.ok("GET", "/me/games")["games"]) == 1

    resigned(ann, bob, rated=True)
    board = guest.ok("GET", "/leaderboard")["players"]
    assert [(each["place"], each["name"], each["rating"]) for each in board] == [
        (1, "Ann", round(AFTER_A_RESIGNATION[0].mean)),
        (2, "Bob", round(AFTER_A_RESIGNATION[1].mean)),
    ]
    assert guest.ok("GET", f"/players/{bob.id}")["place"] == 2


def test_a_profile_counts_gins_knocks_and_undercuts_and_shows_only_public_games(url, dealer):
    ann, bob = member(url, "Ann"), member(url, "Bob")
    assert set(bob.ok("GET", f"/players/{ann.id}")["rates"].values()) == {None}
    knocker, weak = "AC 2C 3C 4D 5D 6D 7H 8H 9H KS", "KC KD QC QD 9C 9D 2H 4H 8S TS"
    strong = "KC KD KH QC QD QH JC JD JH AS"
    games, dealer.first_dealer = [], 1
    for defender, upcard, opponent in ((weak, "TH", "open"), (weak, "5S", "invite"), (strong, "5S", "open")):
        dealer.decks.append(stacked(knocker, defender, upcard))
        table = dealt(ann, bob, opponent, terms={"game": "first-to-knock"})
        ann.move(ann.move(table, "take"), "knock KS")
        games.insert(0, play_out(table["id"], ann, bob)["id"])

    hers, his = bob.ok("GET", f"/players/{ann.id}"), ann.ok("GET", f"/players/{bob.id}")
    assert hers["rates"] == {"wins": 2 / 3, "gins": 1 / 3, "knocks": 2 / 3, "undercuts": 0}
    assert his["rates"] == {"wins": 1 / 3, "gins": 0, "knocks": 0, "undercuts": 1 / 3}
    assert [game["id"] for game in hers["games"]] == [games[0], games[2]]
    assert [game["id"] for game in ann.ok("GET", "/me/games")["games"]] == games
    for missing in ("bot:club", "0" * 16, "%00"):
        assert refusal(ann.get(f"/players/{missing}")) == (404, "no-player")
