"""One day in one room. Ann and Bob have played in different ways, and Cy has not."""

import json
import re
from types import SimpleNamespace

import pytest
from fastapi.routing import iter_route_contexts
from websockets.sync.client import connect

from ginrummy import View
from ginrummy.bots import make_bot
from ginrummy.cards.card import codes
from ginrummy.records import replay, verify_record
from ginrummy.room.table.same_choices import seed_for
from ginrummy.rules.shuffle import Proof, commitment_to, deal_secret
from ginrummy.settings import Settings
from ginrummy.web.app import create_app
from tests.club.people import organiser_of, page
from tests.daily.conftest import TODAY, TOMORROW, YESTERDAY, SetClock, at
from tests.daily.playing import SECRETS, plant_secrets, play, record_of, worst_move
from tests.players.people import member, nobody, refusal, registered
from tests.support.dealing import plain_move
from tests.support.serving import Client, running_room

DEAL_SECRETS = [deal_secret(SECRETS[TODAY], number) for number in range(1, 6)]
DECKS = [codes(Proof(secret, ("", "")).deck()) for secret in DEAL_SECRETS]


def slow_starter(table):
    """Plays the first two deals otherwise than Ann, and tries to stir every shuffle."""
    if table["view"]["legal"] == ["ready"]:
        return "ready 9f3c"
    return (worst_move if table["deal"]["index"] < 2 else plain_move)(table)


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('day') / 'room.db'}"
    plant_secrets(database)
    with running_room(database, wall_clock=SetClock()) as url:
        ann, bob = member(url, "Ann"), member(url, "Bob")
        ann.seen, bob.seen = play(ann), play(bob, slow_starter)
        ann.end, bob.end = ann.seen[-1], bob.seen[-1]
        yield SimpleNamespace(url=url, database=database, ann=ann, bob=bob, cy=member(url, "Cy"))


def margins(table):
    return [row["points"] * (1 if row["winner"] == 0 else -1) for row in table["sheet"]]


def test_the_deals_are_no_part_of_the_record_against_the_bots(day):
    assert day.ann.ok("GET", "/me/games")["games"][0]["seats"][1]["bot"] == "club"
    assert not any(
        bot["wins"] + bot["losses"] + bot["ties"] for bot in day.ann.ok("GET", "/me/progress")["bots"]
    )


def test_everybody_gets_the_same_cards_seats_and_answers(day):
    anns, bobs = (record_of(each, each.end)["deals"] for each in (day.ann, day.bob))
    assert margins(day.ann.end)[:2] != margins(day.bob.end)[:2]
    assert [deal["deck"].split() for deal in anns] == [deal["deck"].split() for deal in bobs] == DECKS
    assert [deal["dealer"] for deal in anns] == [deal["dealer"] for deal in bobs]
    assert [deal["moves"] for deal in anns[2:]] == [deal["moves"] for deal in bobs[2:]]
    assert (day.bob.end["status"], day.bob.end["end"], day.bob.end["view"]["seat"]) == ("finished", None, 0)


def test_it_is_once_a_day_and_without_help(day):
    table = day.ann.ok("POST", "/daily")
    assert (table["id"], table["status"]) == (day.ann.end["id"], "finished")
    assert refusal(day.ann.post(f"/tables/{table['id']}/rematch")) == (422, "no-rematch")
    dee = member(day.url, "Dee")
    table = dee.move(dee.ok("POST", "/daily"), "ready")
    for aid in ("hint", "memory", "knock"):
        assert refusal(dee.get(f"/tables/{table['id']}/{aid}")) == (403, "no-help")
    assert refusal(dee.post("/analysis", json={"hand": table["view"]["hand"]})) == (403, "in-a-game")
    assert dee.ok("GET", "/daily")["expert"] is None

    dee.move(table, "resign")
    assert dee.ok("POST", "/daily")["id"] == table["id"]
    today = dee.ok("GET", "/daily")
    assert (today["you"]["status"], today["streak"]["days"], today["count"]) == ("unfinished", 0, 2)
    assert len(record_of(dee, table)["deals"]) == 1
    assert "earns no place" in page(dee, "/daily").text


def test_the_list_is_public_and_each_deal_is_shown_only_to_those_who_have_played(day):
    anns, bobs = margins(day.ann.end), margins(day.bob.end)
    best_first = sorted([("Ann", sum(anns)), ("Bob", sum(bobs))], key=lambda each: -each[1])
    for today in (nobody(day.url).get("/daily").json(), day.cy.ok("GET", "/daily")):
        assert today["date"] == TODAY
        assert [(each["name"], each["points"]) for each in today["players"]] == best_first
        hidden = [today["expert"], today["others"], today["secret"], today["players"][0]["deals"]]
        assert hidden == [None] * 4
    today = day.ann.ok("GET", "/daily")
    assert [deal["points"] for deal in today["you"]["deals"]] == anns
    assert [deal["points"] for deal in today["others"]["deals"]] == bobs
    assert today["you"]["place"] == 1 + (sum(bobs) > sum(anns))
    assert (today["streak"], today["ends_at"]) == ({"days": 1, "best": 1}, at(f"{TOMORROW} 00:00"))
    assert today["next"] == {"date": TOMORROW, "commitment": commitment_to(SECRETS[TOMORROW])}


def test_experts_figures_are_what_it_scores_at_a_real_table(day):
    def as_expert(table):
        if table["view"]["legal"] == ["ready"]:
            return "ready"
        view = View.from_json(table["view"])
        return str(make_bot("expert", seed_for(view)).choose(view))

    guest = Client(day.url)
    table = play(guest, as_expert, deals=1)[-1]
    guest.move(table, "resign")
    expert = guest.ok("GET", f"/daily/{YESTERDAY}")["expert"]
    assert expert["deals"][0] == {"outcome": table["sheet"][0]["outcome"], "points": margins(table)[0]}
    assert len(expert["deals"]) == 5


def test_a_guest_gets_yesterdays_and_todays_on_registering(day):
    guest = Client(day.url)
    earlier = guest.ok("POST", "/daily")
    assert earlier["daily"] == {"date": YESTERDAY, "commitment": commitment_to(SECRETS[YESTERDAY])}
    assert guest.ok("POST", "/daily")["id"] == earlier["id"]
    gus = registered(guest, "Gus")
    assert gus.ok("POST", "/daily")["daily"]["date"] == TODAY
    assert play(gus, table_id=earlier["id"])[-1]["status"] == "finished"
    yesterday = gus.ok("GET", f"/daily/{YESTERDAY}")
    assert (yesterday["you"]["status"], yesterday["players"], yesterday["streak"]["best"]) == (
        "practice",
        [],
        0,
    )


def test_a_record_verifies_and_a_deal_from_another_secret_does_not(day):
    record = record_of(day.ann, day.ann.end)
    assert verify_record(record) == []
    assert replay(record).result.as_json() == day.ann.end["result"]
    revealed = record["daily"] | {"secret": SECRETS[TODAY]}
    assert verify_record(record | {"daily": revealed}) == []
    other = {"secret": SECRETS[TOMORROW], "commitment": commitment_to(SECRETS[TOMORROW])}
    assert len(verify_record(record | {"daily": other})) == 5
    for wrong in (revealed | {"secret": SECRETS[TOMORROW]}, revealed | {"secret": 7}, "today"):
        assert len(verify_record(record | {"daily": wrong})) == 1


@pytest.mark.parametrize(
    ("text", "answer"),
    [(TOMORROW, (404, "no-day")), ("0001-01-01", (404, "no-day")), ("20270131", (422, "bad-date"))],
)
def test_other_dates_are_refused(day, text, answer):
    assert refusal(day.cy.get(f"/daily/{text}")) == answer
    assert page(day.cy, f"/daily/{text}").status_code == answer[0]


def test_nobody_can_choose_the_daily_game_for_a_table_of_their_own(day):
    bodies = {
        "/tables": {},
        "/quick-match": {},
        "/me/presets": {"name": "Mine"},
        "/pads": {"names": ["A", "B"]},
        "/tournaments": {"name": "Friday", "format": "swiss", "rounds": 3},
    }
    for path, body in bodies.items():
        assert refusal(day.cy.post(path, json=body | {"terms": {"game": "daily"}})) == (422, "bad-field"), (
            path
        )


def leaks(text, deals=range(5)):
    """Secrets, and hands as dealt: nine of the ten cards among any twelve that are named in a row."""
    found = [each for each in (SECRETS[TODAY], SECRETS[TOMORROW]) if each in text]
    named = re.findall(r"(?<![\w-])[A2-9TJQK][CDHS]\b", text)
    windows = [set(named[start : start + 12]) for start in range(len(named))]
    for deal in deals:
        found += [DEAL_SECRETS[deal]] * (DEAL_SECRETS[deal] in text)
        hands = (DECKS[deal][:10], DECKS[deal][10:20])
        found += [hand for hand in hands if any(len(each.intersection(hand)) >= 9 for each in windows)]
    return found


@pytest.fixture(scope="module")
def routes():
    """Whatever reads, and whatever is sent to a table. The organiser's two checks are commands, run below."""
    return [
        (method, route.path)
        for route in iter_route_contexts(create_app(Settings()).routes)
        for method in (route.methods or {"SOCKET"}) - {"HEAD"}
        if method in ("GET", "SOCKET") or "/v1/tables/" in route.path
        if route.path != "/static" and not route.path.endswith(("/audit", "/suspicious-wins"))
    ]


def everything_shown(client, routes, table_ids, player_id):
    fillers = {"table_id": table_ids, "player_id": [player_id], "date": [TODAY, TOMORROW]}
    for method, template in routes:
        name = next((name for name in fillers if f"{{{name}}}" in template), None)
        for filler in fillers.get(name, [""]):
            path = re.sub(r"{[^}]*}", "0", template.replace(f"{{{name}}}", filler))
            if method == "SOCKET":
                token = {key: value for key, value in client.headers.items() if key == "authorization"}
                with connect(
                    client.url.replace("http", "ws") + path, additional_headers=token, proxy=None
                ) as socket:
                    yield template, socket.recv(timeout=60)
            else:
                reply = client.request(method, client.url + path, json=BODIES.get(path.rpartition("/")[2]))
                assert reply.status_code < 500, path
                yield template, reply.text


BODIES = {
    "moves": {"seq": 1, "move": "ready"},
    "chat": {"text": "Hello"},
    "retries": {"deal": 0, "move": 0, "played": "pass"},
}


def test_no_route_shows_the_cards_or_the_secret_to_somebody_who_has_not_played(day, routes, run):
    stranger, table_id = nobody(day.url), day.ann.end["id"]
    stranger.url = day.url
    about_tables = [route for route in routes if "{table_id}" in route[1]]
    reading = [route for route in about_tables if route[0] != "POST"]
    # The search does find them where they are meant to be, but not the day's secret.
    own = {path: leaks(text) for path, text in everything_shown(day.ann, reading, [table_id], day.ann.id)}
    assert all(
        own[f"/api/v1/tables/{{table_id}}/{part}"]
        for part in ("record", "replay/{deal}", "positions/{deal}", "live")
    )
    assert not any(SECRETS[TODAY] in found for found in own.values())

    # An organiser is let in wherever a member or a guest is.
    for client, walked in ((organiser_of(day.url, day.database, "Olive"), routes), (stranger, about_tables)):
        shown = everything_shown(client, walked, [table_id], day.ann.id)
        assert {path: found for path, text in shown if (found := leaks(text))} == {}
    assert not leaks(json.dumps(run("audit", "--database", day.database, "--json").json))


def test_a_player_is_shown_no_deal_before_reaching_it(day, routes):
    for table in day.ann.seen:
        reached = table["deal"]["index"] + 1 if table["deal"] else 0
        assert leaks(json.dumps(table), range(reached, 5)) == []
    eve = member(day.url, "Eve")
    table = play(eve, deals=1)[-1]
    eve.move(table, "resign")
    theirs = [route for route in routes if route[0] != "POST" and re.search("table_id|/me/|daily", route[1])]
    shown = everything_shown(eve, theirs, [table["id"], day.ann.end["id"]], eve.id)
    assert {path: found for path, text in shown if (found := leaks(text, range(1, 5)))} == {}
    for deal in range(1, 6):
        for part in ("replay", "positions"):
            assert refusal(eve.get(f"/tables/{table['id']}/{part}/{deal}")) == (404, "no-deal")
