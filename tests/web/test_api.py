import re
import subprocess
import sys
from pathlib import Path

import httpx
import jsonschema_rs
import pytest

from ginrummy import View, replay
from tests.support.serving import Client, play_out


def refusal(reply):
    assert set(reply.json()) == {"error"}
    return reply.status_code, reply.json()["error"]["code"]


def test_two_programs_play_through_an_invitation(url):
    ann, bob = Client(url), Client(url)
    assert ann.ok("GET", "/me")["balance"] == 100_000
    table = ann.open("invite", terms={"target": 10, "stake": 1000})
    assert (table["status"], table["view"]["seat"], table["view"]["legal"]) == ("waiting", 0, [])
    joined = bob.ok("POST", f"/tables/{table['id']}/join")
    assert (joined["status"], joined["view"]["seat"], joined["view"]["legal"]) == ("playing", 1, ["ready"])
    finished = play_out(table["id"], ann, bob)
    assert sorted(finished["result"]["payout"]) == [0, 1925]
    assert replay(bob.ok("GET", f"/tables/{table['id']}/record")).result.as_json() == finished["result"]


def test_a_table_has_the_shape_that_the_api_describes(url):
    ann = Client(url)
    first = ann.open("bot:simple", terms={"target": 1, "stake": 100}, clock="fast")
    dealt = ann.move(first, "ready")
    assert len(View.from_json(dealt["view"]).hand) == 10
    described = ann.ok("GET", "/openapi.json")
    reply = described["paths"]["/api/v1/tables/{table_id}/moves"]["post"]["responses"]["200"]
    schema = reply["content"]["application/json"]["schema"] | {"components": described["components"]}
    for table in (first, dealt, play_out(first["id"], ann)):
        jsonschema_rs.validate(schema, table)
    assert not jsonschema_rs.is_valid(schema, dealt | {"aids": {"deadwood": "none"}})


def test_refusals_have_their_statuses(url):
    ann, eve = Client(url), Client(url)
    path = f"/tables/{ann.open('bot:simple')['id']}"
    assert refusal(ann.post(f"{path}/moves", json={"seq": 1, "move": "draw"}))[0] == 422
    assert refusal(ann.post(f"{path}/moves", json={"seq": 1, "move": "shuffle"})) == (422, "bad-move")
    assert refusal(ann.post(f"{path}/moves", json={"seq": 0, "move": "pass"})) == (409, "stale-seq")
    assert refusal(eve.post(f"{path}/moves", json={"seq": 1, "move": "resign"})) == (403, "not-seated")
    assert refusal(eve.get(path)) == refusal(eve.get(f"{path}/record")) == (403, "private-table")
    assert refusal(ann.get("/tables/nothing")) == refusal(ann.get("/tables/%00")) == (404, "no-table")
    assert refusal(ann.get("/nothing")) == (404, "not-found")
    assert refusal(ann.delete("/me/../bots")) == (405, "method-not-allowed")
    assert refusal(Client(url, "forged").get(path)) == (401, "bad-token")
    assert refusal(httpx.get(f"{url}/api/v1{path}")) == (401, "no-token")
    assert ann.ok("GET", path)["seq"] == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"[]", "JSON object"),
        (b"\xff\xfe\xfd", "UTF-8"),
        (b"[" * 8000 + b"]" * 8000, "JSON"),
        (b'{"terms": {"target": ' + b"9" * 5000 + b"}}", "JSON"),
        (b'{"opponnent": "open"}', "opponnent"),
        (b'{"opponent": "\\ud800"}', "opponent"),
        (b'{"clock": "bullet"}', "clock"),
        (b'{"terms": {"colour": "red"}}', "colour"),
        (b'{"terms": {"\\ud800": NaN}}', "unknown key"),
        (b'{"terms": {"target": NaN}}', "target"),
        (b'{"terms": {"game": "money", "stake": 5}}', "buy-in"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(url, body, cause):
    reply = Client(url).post("/tables", content=body)
    assert reply.status_code == 422
    assert cause in reply.json()["error"]["message"]


def test_json_is_read_whatever_it_is_labelled(url):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = Client(url).post("/tables", content=b'\xef\xbb\xbf{"opponent": " Bot:Simple "}', headers=form)
    assert reply.json()["seats"][1]["bot"] == "simple"


def test_an_oversized_body_is_refused_whether_or_not_its_length_is_given(url):
    for content in (b" " * 20_000, iter([b" " * 10_000] * 2)):
        reply = Client(url).post("/tables", content=content)
        assert refusal(reply) == (413, "too-large")
        assert "16 KiB" in reply.text


def test_the_cookie_works_from_this_site_only(url):
    with httpx.Client(base_url=f"{url}/api/v1") as browser:
        cookie = browser.post("/guests", headers={"Origin": url}).headers["set-cookie"].lower()
        assert ("httponly" in cookie, "samesite=lax" in cookie, "secure" in cookie) == (True, True, False)
        assert browser.post("/tables", headers={"Origin": url}).status_code == 200
        others = [{"Origin": "http://elsewhere.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
        for headers in others:
            for path in ("/tables", "/guests"):
                assert refusal(browser.post(path, headers=headers)) == (403, "cross-site")


@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/nothing", 404), ("/static/nothing.js", 404)])
def test_pages_carry_a_strict_policy(url, path, status):
    reply = httpx.get(url + path)
    policy = reply.headers["content-security-policy"]
    assert (reply.status_code, reply.headers["content-type"]) == (status, "text/html; charset=utf-8")
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_flood_is_refused_for_that_player_alone(limited_url):
    ann, bob = Client(limited_url), Client(limited_url)
    table = ann.open("bot:simple")
    replies = [ann.post(f"/tables/{table['id']}/chat", json={"text": "hurry"}) for _ in range(22)]
    refused = next(reply for reply in replies if reply.status_code != 200)
    assert refusal(refused) == (429, "rate-limit")
    assert "10 in 20 seconds" in refused.text
    assert int(refused.headers["retry-after"]) > 0
    assert ann.move(table, "ready")["deal"]
    assert bob.ok("POST", f"/tables/{bob.open()['id']}/chat", text="hello")["chat"]


def test_a_club_of_a_hundred_behind_one_address_is_let_in(limited_url):
    with httpx.Client(base_url=f"{limited_url}/api/v1") as http:
        for _ in range(100):
            member = {"Authorization": f"Bearer {http.post('/guests').json()['token']}"}
            assert http.post("/tables", json={"opponent": "invite"}, headers=member).status_code == 200


def test_the_example_client_in_the_docs_plays_a_game(url):
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text()
    (example,) = re.findall(r"```python\n(.*?)```", page, re.S)
    done = subprocess.run([sys.executable, "-c", example, url], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert "'winner'" in done.stdout
