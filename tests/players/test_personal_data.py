"""Exporting a player's data, and deleting their account."""

import json
import re
from functools import partial

import pytest
from sqlalchemy import event, select

from ginrummy.errors import UnknownCallerError
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.accounts.export import export_account
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.audit import audit
from ginrummy.store.schema import accounts, metadata, players
from ginrummy.web.api.personal_data import json_chunks
from tests.players.people import (
    PASSWORD,
    assert_signed_out,
    connected,
    dealt,
    member,
    receive,
    refusal,
    resigned,
    sign_in,
)
from tests.support.serving import Client, play_out


def test_an_export_has_the_players_data_and_nobodys_secrets(url, run, tmp_path):
    ann, bob, pest = member(url, "Ann"), member(url, "Bob"), member(url, "Pest")
    table = dealt(ann, bob, rated=True, terms={"game": "first-to-knock", "stake": 500})
    for player, text in ((ann, "Good luck"), (bob, "Bob's own words")):
        player.ok("POST", f"/tables/{table['id']}/chat", text=text)
    result = play_out(table["id"], ann, bob)["result"]
    dealt(ann, bob)
    ann.ok("PUT", f"/blocks/{pest.id}")
    token = ann.ok("POST", "/me/tokens", label="Bot", password=PASSWORD)["token"]

    reply = ann.get("/me/export")
    data = reply.json()
    finished, playing = data["games"]
    assert "attachment" in reply.headers["Content-Disposition"]
    assert (data["account"]["name"], data["account"]["balance"]) == ("Ann", ann.ok("GET", "/me")["balance"])
    assert [entry["reason"] for entry in data["ledger"]][:2] == ["opening", "sit"]
    assert (data["blocked"][0]["name"], data["api_tokens"][0]["label"]) == ("Pest", "Bot")
    assert ([line["text"] for line in finished["chat"]], len(data["ratings"])) == (["Good luck"], 1)
    assert playing["record"]["deals"] == [], "a deck in play is secret"
    assert not any(secret in reply.text for secret in ("argon2", "digest", token, ann.token, "own words"))
    (tmp_path / "game.json").write_text(json.dumps(finished["record"]))
    assert run("replay", tmp_path / "game.json", "--json").json[0]["result"] == result
    assert Client(url).ok("GET", "/me/export")["games"] == []


def test_a_long_export_loads_each_game_only_as_it_is_sent():
    loaded = []

    def load(number):
        loaded.append(number)
        return {"id": number, "chat": ['"}]\n南'] * 500}

    chunks = json_chunks({"name": "}", "games": [partial(load, number) for number in range(100)]})
    first = next(chunks)
    assert 0 < len(loaded) < 10
    document = json.loads(first + "".join(chunks))
    assert document == {"name": "}", "games": [load(number) for number in range(100)]}


def test_deleting_leaves_the_books_and_the_opponents_games_whole(url, database_url):
    ann, bob = member(url, "Annabel"), member(url, "Bob")
    old = resigned(ann, bob, rated=True, terms={"stake": 500})
    playing = dealt(ann, bob, rated=True, terms={"stake": 1000})
    waiting = ann.open(terms={"stake": 200})
    ann.open("bot:simple", terms={"game": "purse", "stake": 1, "buy_in": 300})
    for player, text in ((ann, "I live at number 9"), (bob, "Hello")):
        player.ok("POST", f"/tables/{playing['id']}/chat", text=text)
    ann.ok("POST", "/me/tokens", label="Annabel's bot", password=PASSWORD)
    bob.ok("PUT", f"/blocks/{member(url, 'Pest').id}")

    assert refusal(ann.post("/me/delete")) == (403, "wrong-password")
    with pytest.raises(UnknownCallerError), connected(database_url) as connection:
        # As when a guest's deletion is overtaken by their registering.
        erase_player(connection, ann.id, None, 0)
    with ann.socket("/lobby/live") as hers, bob.socket(f"/tables/{playing['id']}/live") as his:
        receive(hers)
        ann.ok("POST", "/me/delete", password=PASSWORD)
        assert_signed_out(hers)
        while (seen := receive(his))["seats"][0]["name"] != "Deleted player":
            pass

    assert (seen["result"]["winner"], [line["text"] for line in seen["chat"]]) == (1, ["Hello"])
    games = bob.ok("GET", "/me/games")["games"]
    assert [game["id"] for game in games] == [playing["id"], old["id"]]
    assert bob.ok("GET", "/me")["balance"] == 100_000 + sum(game["net"] for game in games) > 100_000
    assert bob.ok("GET", f"/tables/{old['id']}/record")["names"] == ["Deleted player", "Bob"]
    assert refusal(bob.post(f"/tables/{waiting['id']}/join")) == (409, "table-closed")
    assert [each["name"] for each in bob.ok("GET", "/leaderboard")["players"]] == ["Bob"]
    assert (bob.get(f"/players/{ann.id}").status_code, sign_in(url, "Annabel").status_code) == (404, 401)
    with connected(database_url) as connection:
        assert list(audit(connection).differences) == []
        holders = connection.scalars(select(accounts.c.id).where(accounts.c.balance != 0)).all()
        assert not [each for each in holders if each.startswith("table:") or ann.id in each]
        everything = str(
            [connection.execute(select(table)).all() for table in metadata.sorted_tables]
        ).lower()
    assert ("annabel" in everything, "number 9" in everything, "hello" in everything) == (False, False, True)
    assert member(url, "Annabel").id != ann.id


def test_a_guest_is_deleted_without_a_password(shared_url):
    guest = Client(shared_url)
    assert [guest.get("/me/export").status_code for _ in range(6)] == [200] * 5 + [429]
    guest.ok("POST", "/me/delete")
    assert guest.get("/me").status_code == 401


def test_every_table_that_names_a_player_is_exported_and_erased_or_is_excused_here(sqlite_url):
    naming = {
        table.name
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(players)
    }
    with connected(sqlite_url) as connection:
        guest_id, statements = create_guest(connection, 1000, 1)[0].id, []
        event.listen(connection, "before_cursor_execute", lambda *call: statements.append(call[2]))
        export_account(connection, guest_id)
        read = set(re.findall(r"(?:FROM|JOIN) (\w+)", " ".join(statements)))
        statements.clear()
        erase_player(connection, guest_id, None, 2)
        erased = set(re.findall(r"DELETE FROM (\w+)", " ".join(statements)))
    results = {"tournaments", "tournament_entrants"}
    secrets, sent_one_at_a_time = {"links", "recovery_codes"}, {"pads", *results}
    assert naming - read == {*secrets, *sent_one_at_a_time, "jobs"}
    assert naming - erased == {*results, "club_log"}
