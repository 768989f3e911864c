"""Accounts that are declared bots': the mark, their own board, and whom they may meet."""

import pytest
from sqlalchemy import insert, select, update

from ginrummy.errors import ConflictError
from ginrummy.practice.puzzles.puzzle import shipped_puzzles
from ginrummy.store.accounts import leaderboard as boards
from ginrummy.store.audit import audit
from ginrummy.store.club.bans import ban
from ginrummy.store.club.organisers import appoint
from ginrummy.store.practice.puzzle_attempts import record_attempt
from ginrummy.store.schema import daily_results, players, puzzle_ratings
from tests.club.people import page
from tests.players.people import (
    PASSWORD,
    connected,
    dealt,
    declared,
    member,
    nobody,
    refusal,
    resigned,
    sign_in,
)
from tests.support.serving import Client, running_room

PEOPLE_ONLY = (403, "people-only")


def declaring(player, password=PASSWORD):
    return player.post("/me/bot", json={"password": password})


def names(people):
    return [person["name"] for person in people]


def findings(database):
    with connected(database) as connection:
        return audit(connection).differences


def test_declaring_waits_for_games_against_people_and_closes_every_offer(url, database_url):
    ann, deep, olga = (member(url, name) for name in ("Ann", "Deep Knock", "Olga"))
    with connected(database_url) as connection:
        appoint(connection, None, olga.id, 1)
    assert refusal(declaring(olga)) == (409, "is-organiser")
    assert declaring(Client(url)).status_code == 403
    assert refusal(declaring(deep, "not the password")) == (403, "wrong-password")
    game = dealt(ann, deep)
    assert refusal(declaring(deep)) == (409, "in-a-game")
    deep.move(game, "resign")

    balances = [each.ok("GET", "/me")["balance"] for each in (ann, deep)]
    own = [deep.open(terms={"stake": 100}), deep.open("invite"), deep.ok("POST", "/quick-match")]
    own.append(deep.open(f"player:{ann.id}", clock="fast"))
    challenge, practice = ann.open(f"player:{deep.id}", terms={"stake": 50}), deep.open("bot:beginner")
    for me in (declaring(deep).json(), declaring(deep).json()):
        assert (me["name"], me["bot_account"], me["bot"]) == ("BOT Deep Knock", True, None)
    assert [deep.table(each["id"])["offer"]["outcome"] for each in own] == ["withdrawn"] * 4
    assert ann.table(challenge["id"])["offer"]["outcome"] == "declined"
    assert deep.table(practice["id"])["status"] == "playing"
    assert [each.ok("GET", "/me")["balance"] for each in (ann, deep)] == balances

    with connected(database_url) as connection, pytest.raises(ConflictError, match="cannot be an organiser"):
        appoint(connection, None, deep.id, 1)
    assert deep.ok("GET", "/me/export")["account"]["bot_since"] > 0
    assert findings(database_url) == []
    deep.ok("POST", "/me/delete", password=PASSWORD)
    assert (ann.ok("GET", "/leaderboard/bots")["players"], findings(database_url)) == ([], [])


def test_the_mark_is_in_the_name_and_need_never_be_typed(shared_url):
    url = shared_url
    ann, deep = member(url, "Ann"), member(url, "Deep Knock")
    code = deep.ok("POST", "/me/recovery-code", password=PASSWORD)["recovery_code"]
    game = resigned(ann, declared(deep), f"player:{deep.id}", terms={"stake": 100})
    assert [(each["name"], each["bot_account"]) for each in game["seats"]] == [
        ("Ann", False),
        ("BOT Deep Knock", True),
    ]
    for path in ("/history", f"/players/{deep.id}", f"/challenge/{deep.id}", "/api/v1/wallet/entries.csv"):
        assert "BOT Deep Knock" in page(ann, path).text, path
    assert ann.ok("GET", f"/tables/{game['id']}/record")["names"] == ["Ann", "BOT Deep Knock"]

    for typed, found in (("deep", 1), ("BOT Deep Knock", 1), ("bot", 1), ("bo", 0)):
        assert len(ann.get("/players", params={"name": typed}).json()["players"]) == found, typed
    assert [sign_in(url, name).json()["id"] for name in ("deep knock", "BOT Deep Knock")] == [deep.id] * 2
    for name, code_of_refusal in (("Deep Knock", "name-taken"), ("BOT Ann", "reserved-name")):
        assert refusal(ann.post("/me/name", json={"name": name, "password": PASSWORD}))[1] == code_of_refusal
    for typed in ("Deeper", "BOT Deeper", "bot Deeper"):
        assert deep.ok("POST", "/me/name", name=typed, password=PASSWORD)["name"] == "BOT Deeper"
    assert refusal(ann.post("/me/name", json={"name": "Deep Knock", "password": PASSWORD}))[1] == "name-taken"
    with nobody(url) as visitor:
        recovery = {"name": "BOT Deeper", "recovery_code": code, "new_password": "another horse"}
        assert visitor.post("/recover", json=recovery).json()["id"] == deep.id


def test_a_bot_meets_only_bots_and_people_who_choose_it(url, database_url):
    ann, bob = member(url, "Ann"), member(url, "Bob")
    deep, hal = declared(member(url, "Deep Knock")), declared(member(url, "Hal"))
    for offer in (ann.open(clock="fast"), ann.open("invite")):
        assert refusal(deep.post(f"/tables/{offer['id']}/join")) == PEOPLE_ONLY
    waiting = [each.ok("POST", "/quick-match") for each in (deep, ann)]
    assert [each["status"] for each in waiting] == ["waiting"] * 2
    assert [each.ok("POST", "/quick-match")["id"] for each in (bob, hal)] == [
        each["id"] for each in reversed(waiting)
    ]

    assert refusal(deep.post("/tables", json={"opponent": f"player:{ann.id}"})) == (403, "no-challenges")
    ann.ok("PUT", f"/friends/{deep.id}")
    resigned(deep, ann, f"player:{ann.id}")
    resigned(deep, hal, f"player:{hal.id}")
    resigned(deep, bob)
    game = resigned(bob, deep, f"player:{deep.id}")
    for player in (deep, bob):
        rematch = player.ok("POST", f"/tables/{game['id']}/rematch")
    assert rematch["status"] == "playing"
    assert findings(database_url) == []


def test_the_audit_finds_a_missing_mark_and_a_seat_that_nobody_chose(url, database_url):
    ann, deep = member(url, "Ann"), member(url, "Deep Knock")
    game = resigned(ann, deep)
    with connected(database_url) as connection:
        connection.execute(update(players).filter_by(id=deep.id).values(bot_since=1))
    found = [each.partition(":")[0] for each in findings(database_url)]
    assert found == [f"Player {deep.id}", f"Table {game['id']}"]


def test_bots_have_a_board_of_their_own_with_the_unrated_last(url, database_url, monkeypatch):
    ann, deep = member(url, "Ann"), member(url, "Deep Knock")
    resigned(deep, ann, rated=True)
    assert ann.ok("GET", f"/players/{ann.id}")["place"] == 2
    assert "/leaderboard/bots" not in page(ann, "/leaderboard").text
    _, hal, eliza, gone = map(declared, (deep, *(member(url, name) for name in ("Hal", "Eliza", "Gone"))))
    with connected(database_url) as connection:
        ban(connection, gone.id, 1)
    assert "/leaderboard/bots" in page(ann, "/leaderboard").text
    assert names(ann.ok("GET", "/leaderboard")["players"]) == ["Ann"]
    assert [ann.ok("GET", f"/players/{each.id}")["place"] for each in (ann, deep, hal)] == [1, 1, None]

    hal.ok("GET", "/me/inbox")
    monkeypatch.setattr(boards, "PAGE_SIZE", 2)
    first = ann.ok("GET", "/leaderboard/bots")
    rows = first["players"] + ann.get("/leaderboard/bots", params={"after": first["next"]}).json()["players"]
    unrated = sorted((hal.id, eliza.id), reverse=True)
    assert [(row["id"], row["place"]) for row in rows] == [(deep.id, 1), *((each, None) for each in unrated)]
    assert {row["id"]: row["online"] for row in rows[1:]} == {hal.id: True, eliza.id: False}
    assert f'href="/challenge/{deep.id}"' in page(ann, "/leaderboard/bots").text


def test_a_bot_has_no_place_in_a_day_and_moves_no_puzzles_rating(sqlite_url):
    with running_room(sqlite_url) as url:
        ann, deep = member(url, "Ann"), declared(member(url, "Deep Knock"))
        tables = {each.id: each.ok("POST", "/daily") for each in (ann, deep)}
        with connected(sqlite_url) as connection:
            for points, (player_id, table) in enumerate(tables.items(), 1):
                row = {
                    "player_id": player_id,
                    "table_id": table["id"],
                    "finished_at": 1,
                    "points": 5 * points,
                }
                deals = [{"outcome": "knock", "points": points}] * 5
                day = {"date": table["daily"]["date"], "standing": "ranked"}
                connection.execute(insert(daily_results), {**row, **day, "deals": deals})
            puzzle, moved = next(iter(shipped_puzzles().values())), []
            for player in (deep, ann):
                assert record_attempt(connection, player.id, puzzle, "draw", True, 1).change > 0
                moved.append(connection.scalars(select(puzzle_ratings.c.puzzle_id)).all())
        assert moved == [[], [puzzle.id]]
        days = [each.ok("GET", "/daily") for each in (ann, deep)]
    assert [(names(day["players"]), day["count"], day["you"]["place"]) for day in days] == [
        (["Ann"], 1, 1),
        (["Ann"], 1, None),
    ]
    assert days[0]["others"] is None
