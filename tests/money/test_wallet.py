"""The wallet, the choice of currency and the rake page, over HTTP."""

import csv
import io
import re

import pytest
from sqlalchemy import update

from ginrummy.money.rates import bundled_rates
from ginrummy.store.db.engines import writing
from ginrummy.store.db.opening import open_engine
from ginrummy.store.money.wallets import adjust
from ginrummy.store.schema import players
from tests.support.serving import Client, running_room

SETTINGS = {
    "opening_balance_pence": 2000,
    "top_up_pence": 700,
    "top_up_below_pence": 1500,
    "rake": {"per_point": [{"to_pence": 2, "percent": 20}, {"percent": 4}]},
}
MONEY_PLAY = {"game": "money", "stake": 5, "buy_in": 1000}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path_factory.mktemp('room') / 'room.db'}"


@pytest.fixture(scope="module")
def url(database):
    with running_room(database, SETTINGS) as url:
        yield url


@pytest.fixture
def engine(database):
    engine = open_engine(database)
    yield engine
    engine.dispose()


def lose_to(loser, winner, terms=MONEY_PLAY):
    table_id = loser.open(terms=terms)["id"]
    winner.ok("POST", f"/tables/{table_id}/join")
    for client, move in ((loser, "ready"), (winner, "ready"), (loser, "resign")):
        client.move(client.table(table_id), move)
    return table_id


def spreadsheet(client, **options):
    reply = client.get("/wallet/entries.csv")
    assert reply.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig")), **options))


def test_entries_link_to_their_games_and_carry_the_balance(url):
    ann, ben = Client(url), Client(url)
    won = lose_to(ben, ann)
    closed = ann.move(ann.open(terms={"stake": 100}), "resign")["id"]
    waiting = ann.open(terms={"stake": 300})["id"]
    entries = ann.ok("GET", "/wallet/entries")["entries"]
    assert [(e["what"], e["amount"], e["balance"]) for e in entries] == [
        ("Stake", -300, 2660),
        ("Returned", 100, 2960),
        ("Stake", -100, 2860),
        ("Taken home", 1960, 2960),
        ("Buy-in", -1000, 1000),
        ("Opening balance", 2000, 2000),
    ]
    games = [(e["table"]["id"], e["table"]["outcome"]) for e in entries[:-1]]
    assert games == [(waiting, None), *[(closed, "closed")] * 2, *[(won, "won")] * 2]
    assert entries[3]["details"] == f"Money Play against {ben.ok('GET', '/me')['name']}"
    assert ben.ok("GET", "/wallet/entries")["entries"][0]["table"]["outcome"] == "lost"
    assert ann.ok("GET", "/wallet")["at_tables"] == 300

    first = ann.ok("GET", "/wallet/entries?limit=3")
    second = ann.ok("GET", f"/wallet/entries?limit=3&before={first['next']}")
    assert (first["entries"] + second["entries"], second["next"]) == (entries, None)
    for query in ("limit=0", "limit=501", "before=-1", f"before={2**63}", "before=x"):
        assert ann.get(f"/wallet/entries?{query}").status_code == 422


def test_a_nearly_broke_player_takes_the_top_up_once(url):
    ann = Client(url)
    assert ann.ok("GET", "/wallet")["top_up"] == {"amount": 700, "below": 1500, "due_in_ms": None}
    lose_to(ann, Client(url), {"stake": 2000})
    assert ann.ok("GET", "/wallet")["top_up"]["due_in_ms"] == 0
    wallet = ann.ok("POST", "/wallet/top-up")
    assert (wallet["balance"], round(wallet["top_up"]["due_in_ms"] / 3_600_000)) == (700, 24)
    assert ann.post("/wallet/top-up").status_code == 409


def test_names_and_reasons_stay_text_in_a_spreadsheet(url, engine):
    ann, ben = Client(url), Client(url)
    table_id = lose_to(ann, ben)
    ann_id, ben_id = (client.ok("GET", "/me")["id"] for client in (ann, ben))
    for name in ('=HYPERLINK("x")', "+1", "@A1", "007", "Mar 5", "a;=1+1", 'a",=1', "Zoë"):
        with writing(engine) as connection:
            connection.execute(update(players).where(players.c.id == ben_id), {"name": name})
            adjust(connection, ann_id, -5, name, 0)
        _, debit, *_, buy_in, _ = spreadsheet(ann)
        shown = name.replace(";", " ")
        assert debit[:5] == ["1970-01-01 00:00:00", "Debit by the operator", f"Reason: {shown}", "", "-0.05"]
        assert buy_in[2:] == [
            f"Money Play against {shown}",
            "lost",
            "-10.00",
            "10.00",
            f"{url}/table/{table_id}",
        ]
    assert {len(row) for row in spreadsheet(ann, delimiter=";")} == {1}


def test_the_download_holds_every_entry_of_a_long_history(url, engine):
    ann = Client(url)
    ann_id = ann.ok("GET", "/me")["id"]
    with writing(engine) as connection:
        for _ in range(510):
            adjust(connection, ann_id, 100, "Prize", 0)
    assert [row[5] for row in spreadsheet(ann)[1:]] == [f"{pounds}.00" for pounds in range(530, 19, -1)]


def test_the_currency_follows_the_language_until_one_is_chosen_and_never_moves_money(url):
    ann = Client(url)
    ann.headers["Accept-Language"] = "de-DE,de;q=0.9"
    assert ann.ok("GET", "/currencies")["currency"] == "EUR"
    assert ann.ok("POST", "/amounts", text="£1.000,50")["pence"] == 100_050
    assert ann.ok("PUT", "/me/currency", currency=" jpy") == {"currency": "JPY"}
    for unquoted in ("HRK", "", "\0"):
        assert ann.put("/me/currency", json={"currency": unquoted}).status_code == 422

    yen = round(20 * bundled_rates().per_pound("JPY"))
    reading = ann.ok("POST", "/amounts", text=str(yen))
    assert (reading["pence"], reading["message"]) == (2000, "Gesetzt werden 20,00\xa0£.")
    refusal = ann.post("/tables", json={"terms": {"stake": 5000}})
    assert refusal.status_code == 409
    assert f"haben {yen // 1000}.{yen % 1000:03}\xa0¥ in der Geldbörse" in refusal.json()["error"]["message"]
    assert spreadsheet(ann)[1][4:] == ["20.00", "20.00", "", str(yen)]
    ann.ok("PUT", "/me/currency", currency=None)
    assert ann.ok("GET", "/currencies")["currency"] == "EUR"


def test_the_rake_page_is_built_from_the_bands_in_force(url):
    words = " ".join(re.sub("<[^>]*>", " ", Client(url).get(f"{url}/rake").text).split())
    assert "Up to £5.00 10% Up to £20.00 7.5% Above £20.00 5%" in words
    assert "Up to £0.02 20% Above £0.02 4%" in words
    assert "Rake, 4% £0.21 Ben gains £5.14 Ben takes home £15.14 Ann takes home £4.65" in words
    assert "Not moving for 1 day forfeits the stake." in words
