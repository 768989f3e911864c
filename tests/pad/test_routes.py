"""The score pad's routes."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from ginrummy.pad import changes
from ginrummy.store.accounts.idle_guests import remove_idle_guests
from ginrummy.store.pad import history, sheets
from ginrummy.store.schema import pad_changes, pads
from tests.pad.keeping import PENNY, VOID, Keeper, knock
from tests.players.people import PASSWORD, connected, nobody, receive, refusal, registered
from tests.support.serving import Client, running_room

HOLLYWOOD = {"game": "hollywood"}
# The example in the rules: 40, 30, 65, 20, 50 and 55, which total 880 to 100.
SERIES = [
    knock(0, 2, 42),
    knock(0, 9, 4),
    knock(0, 0, 40),
    knock(1, 5, 25),
    VOID,
    knock(0, 1, 51),
    knock(0, 0, 30),
]


def test_a_hollywood_series_agrees_with_tally_and_outlasts_a_restart_and_a_backup(
    database_url, tmp_path, run
):
    with running_room(database_url) as url:
        ann = Keeper(Client(url), terms=HOLLYWOOD, stake={"per_point": "0.05", "currency": "gbp"})
        pad = ann.add(*SERIES)
        assert refusal(ann.attempt(add=VOID)) == (422, "game-over")
    money = ("--stake", 5, "--buy-in", 10_000, "--rake-percent", 0)
    wins = "0:40 1:30:undercut 0:65:gin 1:20 0:50 0:55:gin"
    tallied = run("tally", wins, "--terms", json.dumps(HOLLYWOOD), *money, "--json").json[0]
    assert (pad["winner"], pad["totals"]) == (tallied["winner"], tallied["totals"]) == (0, [880, 100])
    assert (pad["owed"], tallied["payout"]) == (
        {"to": 0, "amount": "39.00", "currency": "GBP"},
        [13900, 6100],
    )
    assert [deal["games"] for deal in pad["deals"]] == [[0], [0], [0, 1], [1], [], [1, 2], [2]]
    assert [deal["dealer"] for deal in pad["deals"]] == [0, 1, 0, 1, 0, 0, 1]

    restored = f"sqlite:///{tmp_path / 'restored.db'}"
    run("backup", tmp_path / "backup.db", "--database", database_url)
    run("restore", tmp_path / "backup.db", "--database", restored)
    with running_room(restored) as url:
        assert Client(url, ann.client.token).ok("GET", ann.path) == pad


def test_a_correction_that_ends_the_game_sooner_keeps_the_later_deals(shared_url):
    ann = Keeper(Client(shared_url), stake=PENNY)
    before = ann.add(knock(0, 1, 61), knock(0, 1, 11), knock(1, 2, 22), knock(1, 0, 70))
    first, second, third, _ = (deal["id"] for deal in before["deals"])
    assert (before["winner"], before["owed"]["amount"]) == (1, "0.45")

    ended = ann.change(correct={"id": second, "counts": knock(0, 1, 41)})
    assert (ended["winner"], ended["totals"], ended["record"]["wins"]) == (0, [100, 0], [1, 0])
    assert [deal["score"] for deal in ended["deals"]] == [[60, 0], [100, 0], None, None]
    assert ann.client.get(f"{ann.path}/sheet.csv").text.count("not counted") == 2
    assert ann.change(correct={"id": second, "counts": knock(0, 1, 11)}) == before | {"seq": 6}

    reopened = ann.change(remove=third)
    assert (reopened["finished"], reopened["score"], reopened["record"]["games"]) == (False, [70, 95], 0)
    assert refusal(ann.attempt(remove=third)) == (409, "no-deal")
    assert refusal(ann.attempt(correct={"id": first, "counts": knock(0, 11, 20)})) == (422, "over-limit")


def test_a_correction_can_end_a_hollywood_series_many_deals_sooner(shared_url):
    ann = Keeper(Client(shared_url), terms=HOLLYWOOD | {"target": 60})
    ann.add(*[knock(0, 1, 2)] * 12)
    for deal in ann.pad["deals"][:3]:
        ann.change(correct={"id": deal["id"], "counts": knock(0, 1, 61)})
    assert (ann.pad["finished"], sum(deal["score"] is None for deal in ann.pad["deals"])) == (True, 9)


def test_two_workers_neither_lose_nor_double_a_deal_and_both_tell_their_watchers(url, database_url):
    with running_room(database_url) if database_url.startswith("postgres") else nullcontext(url) as other_url:
        ann = Keeper(Client(url), terms={"target": 1000})
        tabs = [Client(each, ann.client.token) for each in (url, other_url) * 3]

        def send_together(bodies):
            with ThreadPoolExecutor(len(tabs)) as pool:
                sent = pool.map(lambda tab, body: tab.post(f"{ann.path}/changes", json=body), tabs, bodies)
                return sorted(reply.status_code for reply in sent)

        with Client(other_url).socket(f"{ann.path}/live") as socket:
            assert receive(socket) == {"seq": 0}
            first = ann.body(add=knock(0, 1, 11))
            assert send_together([first] * 6) == [200] * 6
            assert receive(socket) == {"seq": 1}
            rivals = [ann.body(add=knock(1, 1, 21), seq=1) for _ in tabs]
            assert send_together(rivals) == [200] + [409] * 5
            assert receive(socket) == {"seq": 2}
            # A late repeat does not bring back a deal that has been removed since.
            assert ann.change(remove=first["key"], seq=2)["score"] == [0, 20]
            assert receive(socket) == {"seq": 3}
            assert ann.client.ok("POST", f"{ann.path}/changes", **first) == ann.pad
            ann.client.ok("DELETE", ann.path)
            assert receive(socket)["error"]["code"] == "no-pad"
            with pytest.raises(ConnectionClosed):
                receive(socket)


def test_whoever_has_the_link_can_only_watch(shared_url):
    ann, bob = Keeper(Client(shared_url)), Client(shared_url)
    ann.add(knock(0, 1, 11))
    with nobody(shared_url) as visitor:
        assert visitor.get(ann.path).json() == ann.pad | {"mine": False}
        assert visitor.post(f"{ann.path}/changes", json=ann.body(add=VOID)).status_code == 401
        address = visitor.get(f"{shared_url}/invite/{ann.pad['id']}/address?page=pad").json()["url"]
        assert address == f"{shared_url}/pad/{ann.pad['id']}"
        assert ann.client.ok("GET", "/me")["id"] not in visitor.get(address).text
    tries = (
        bob.post(f"{ann.path}/changes", json=ann.body(add=VOID)),
        bob.post(f"{ann.path}/next"),
        bob.delete(ann.path),
    )
    assert set(map(refusal, tries)) == {(403, "not-your-pad")}
    assert bob.ok("GET", "/pads") == {"pads": [], "next": None}


def test_the_running_record_joins_either_order_and_any_case(url, monkeypatch):
    client, short = Client(url), {"game": "first-to-knock"}
    Keeper(client, ["Ann", "Bob"], terms=short, stake=PENNY).add(knock(0, 1, 31))
    Keeper(client, [" BOB", "ann"], terms=short, stake=PENNY).add(knock(0, 1, 51))
    Keeper(client, ["bob", "Ann"], terms=short, stake={"per_point": "0.5", "currency": "JPY"}).add(
        knock(1, 1, 6)
    )
    Keeper(client, ["Ann", "Cy"], terms=short).add(knock(0, 1, 31))
    Keeper(Client(url), terms=short).add(knock(0, 1, 31))
    unfinished = Keeper(client)
    owed = [{"to": 1, "amount": "0.20", "currency": "GBP"}, {"to": 0, "amount": "3", "currency": "JPY"}]
    record = {"games": 3, "wins": [2, 1], "points": [35, 50], "owed": owed}
    assert unfinished.add(knock(0, 1, 9))["record"] == record

    monkeypatch.setattr(history, "PADS_PER_PAGE", 3)
    page = client.ok("GET", "/pads")
    older = client.ok("GET", f"/pads?before={page['next']}")
    listed = [(pad["points"], pad["record"]["wins"]) for pad in page["pads"] + older["pads"]]
    assert listed == [
        ([8, 0], [2, 1]),
        ([30, 0], [1, 0]),
        ([0, 5], [1, 2]),
        ([50, 0], [1, 2]),
        ([30, 0], [2, 1]),
    ]
    assert older["next"] is None


def test_asking_twice_starts_one_sheet_and_a_game_has_one_next(shared_url):
    client = Client(shared_url)
    ann, again = (Keeper(client, terms={"game": "purse"}, stake=PENNY, key="once") for _ in range(2))
    assert ann.path == again.path
    assert not ann.add(knock(0, 0, 90))["finished"]
    assert ann.change(amend={"stopped": True, "names": ["Anne", "Bob"]})["owed"]["amount"] == "1.15"
    following = client.ok("POST", f"{ann.path}/next")
    assert client.ok("POST", f"{ann.path}/next") == following
    assert client.ok("GET", ann.path)["next"] == following["id"]
    kept = [following[key] for key in ("names", "stake", "deals", "finished", "dealer")]
    assert kept == [["Anne", "Bob"], PENNY, [], False, 1]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"names": ["Ann"]}, "two names"),
        ({"names": ["Ann", " \u200b"]}, "two names"),
        ({"names": ["Ann", "ANN "]}, "Both players"),
        ({"names": ["Ann", "B" * 33]}, "32"),
        ({"terms": {"stake": 5}}, "moves no money"),
        *(
            ({"stake": PENNY | {"per_point": bad}}, "not a stake")
            for bad in ("0", "", "NaN", "1e3", "0.00001")
        ),
        ({"stake": PENNY | {"currency": "ZZZ"}}, "not a currency"),
    ],
)
def test_a_bad_heading_is_refused_with_the_reason(shared_url, body, reason):
    reply = Client(shared_url).post("/pads", json={"names": ["Ann", "Bob"]} | body)
    assert (reply.status_code, reason in reply.json()["error"]["message"]) == (422, True)


def test_bad_changes_and_those_past_a_limit_change_nothing(shared_url, monkeypatch):
    monkeypatch.setattr(changes, "MAX_DEALS", 1)
    monkeypatch.setattr(sheets, "MAX_CHANGES", 2)
    monkeypatch.setattr(sheets, "MAX_PADS", 1)
    ann = Keeper(Client(shared_url))
    assert "No ten cards count 200" in ann.attempt(add=knock(0, 5, 200)).text
    assert refusal(ann.attempt(add={"knocker": 0, "defender_count": 9})) == (422, "bad-counts")
    assert refusal(ann.attempt()) == refusal(ann.attempt(add=VOID, remove="a")) == (422, "bad-change")
    assert refusal(ann.attempt(amend={"stopped": True})) == (422, "cannot-stop")
    ann.add(VOID)
    assert refusal(ann.attempt(add=VOID)) == (409, "pad-full")
    ann.change(amend={"first_dealer": 1})
    assert refusal(ann.attempt(amend={"first_dealer": 0})) == (409, "pad-full")
    assert refusal(ann.client.post(f"{ann.path}/next")) == (409, "too-many-pads")
    assert ann.client.ok("GET", ann.path) == ann.pad


def test_a_name_stays_text_in_a_spreadsheet(shared_url):
    ann = Keeper(Client(shared_url), ['=1+1;=A1,"', "-007"], terms=HOLLYWOOD, stake=PENNY)
    ann.add(*SERIES)
    rows = list(csv.reader(io.StringIO(ann.client.get(f"{ann.path}/sheet.csv").content.decode("utf-8-sig"))))
    assert {len(row) for row in rows} == {13}
    assert [cell for row in rows for cell in row if ";" in cell or cell.startswith(("=", "-"))] == []
    assert rows[2] == ["2", "Dealt by -007", "Undercut by -007", "9", "4", "", "30", "", "30", "", "", "", ""]
    assert rows[-2][5:] == ["880", "100", "255", "55", "265", "45", "360", "0"]
    assert (rows[-1][0], rows[-1][5]) == ("Winnings at 0.01 GBP a point", "7.80")


def test_sheets_keep_a_guest_follow_them_are_exported_and_go_with_the_account(url, database_url):
    ann, bob, idle = Keeper(Client(url)), Keeper(Client(url)), Client(url)
    for keeper in (ann, bob):
        keeper.add(knock(0, 1, 11))
    with connected(database_url) as connection:
        remove_idle_guests(connection, 2**50)
    assert idle.get("/me").status_code == 401
    member = registered(ann.client, "Ann")
    assert member.ok("GET", "/me/export")["pads"] == [ann.pad]
    with bob.client.socket(f"{ann.path}/live") as socket:
        assert receive(socket) == {"seq": 1}
        member.ok("POST", "/me/delete", password=PASSWORD)
        assert receive(socket)["error"]["code"] == "no-pad"
    with connected(database_url) as connection:
        for column in (pads.c.id, pad_changes.c.pad_id):
            assert connection.scalars(select(column)).all() == [bob.pad["id"]]
