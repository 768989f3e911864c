"""A player's record against the bots, and their accuracy."""

import pytest

from ginrummy.bots.ladder import NAMES
from ginrummy.practice.bot_record import bot_record
from ginrummy.store.practice import progress
from tests.club.people import page
from tests.players.finished_games import add_game
from tests.players.people import connected, member, nobody, refusal

OUTCOMES = {"W": "win", "L": "loss", "T": "tie"}


def record(**games):
    return bot_record({bot: [OUTCOMES[each] for each in results] for bot, results in games.items()})


def played(found):
    results = {bot["name"]: (bot["wins"], bot["losses"], bot["ties"]) for bot in found["bots"]}
    return {name: counts for name, counts in results.items() if any(counts)}


@pytest.mark.parametrize(
    ("games", "wins_to_go"),
    [
        ("", 3),
        ("WW", 1),
        ("WWW", 0),
        ("WLWTW", 0),
        ("WLLLW", 2),
        ("WWLLL", 3),
        ("LLLLLWWW", 0),
        ("WWWLLLLL", 0),
    ],
)
def test_a_bot_is_beaten_for_good_by_three_wins_in_five(games, wins_to_go):
    assert record(beginner=games)["bots"][0]["wins_to_go"] == wins_to_go


def test_the_next_bot_is_the_one_above_the_strongest_beaten():
    assert record()["next"] == record(master="WW", retired="WWW")["next"] == "beginner"
    assert record(beginner="L", simple="WWW")["next"] == "club"
    assert record(master="WWW")["next"] is None
    assert tuple(bot["name"] for bot in record()["bots"]) == NAMES


def test_only_a_players_own_newest_games_and_reviews_count(database_url, monkeypatch):
    with connected(database_url) as connection:
        for at_ms, outcome in enumerate("WWLTW"):
            add_game(connection, "ann", "bot:club", at_ms, outcome, [70.5 + at_ms])
        add_game(connection, "ann", "bot:club", 5, ending={"reason": "closed"})
        add_game(connection, "ann", "bot:club", 6, deals=0)
        add_game(connection, "ann", "bob", 7, "W", [None, 99])
        found = progress.progress_of(connection, "ann")
        assert (played(found), found["next"], found["complete"]) == ({"club": (3, 1, 1)}, "veteran", True)
        assert [each["accuracy"] for each in found["accuracy"]] == [70.5, 71.5, 72.5, 73.5, 74.5]
        assert progress.progress_of(connection, "bob")["accuracy"] == [
            {"table": "ann-7", "at": 7, "accuracy": 99}
        ]

        monkeypatch.setattr(progress, "MAX_GAMES_READ", 6)
        monkeypatch.setattr(progress, "MAX_REVIEWS_CHARTED", 2)
        found = progress.progress_of(connection, "ann")
        assert (played(found), found["complete"]) == ({"club": (1, 1, 1)}, False)
        assert [each["at"] for each in found["accuracy"]] == [3, 4]


def test_resigning_is_a_loss_that_only_the_player_is_shown(shared_url):
    ann, bob = member(shared_url, "Ann"), member(shared_url, "Bob")
    table = ann.move(ann.open("bot:simple"), "ready")
    while not table["view"]["legal"]:
        table = ann.table(table["id"])
    ann.move(table, "resign")
    assert played(ann.ok("GET", "/me/progress")) == {"simple": (0, 1, 0)}
    assert played(bob.ok("GET", "/me/progress")) == {}
    for part in ("Won 0, lost 1", "Your accuracy"):
        assert part in page(ann, f"/players/{ann.id}").text
        assert part not in page(bob, f"/players/{ann.id}").text
    with nobody(shared_url) as stranger:
        assert refusal(stranger.get("/me/progress")) == (401, "no-token")
