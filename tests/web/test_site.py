"""What the site's pages say and serve, as far as that needs no browser."""

import re

import httpx
import pytest

from tests.support.serving import Client, play_out, running_room


@pytest.fixture(scope="module")
def site(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=120, follow_redirects=True) as client:
        yield client


def words(reply):
    return " ".join(re.sub(r"<[^>]+>", " ", reply.text).split())


def test_every_link_from_the_front_page_leads_somewhere_and_no_page_has_inline_code(site):
    waiting, seen = ["/"], {"/"}
    while waiting:
        reply = site.get(path := waiting.pop())
        assert reply.status_code == 200, path
        if "text/html" in reply.headers["content-type"]:
            assert not re.search(r"<style|<[^>]+ (style|on\w+)=|<script(?![^>]*(src=|json))", reply.text), (
                path
            )
            found = set(re.findall(r'(?:href|src)="(/[^"#?]*)', reply.text)) - seen
            seen |= found
            waiting += found
    assert {"/learn/glossary", "/fair", "/api"} <= seen
    pictures = {path for path in seen if path.startswith("/static/") and path.endswith(".svg")}
    assert any(path.endswith("/img/pack.svg") for path in pictures)
    assert [
        path for path in pictures if "immutable" not in site.get(path).headers.get("cache-control", "")
    ] == []


def test_how_to_play_shows_the_engines_sums(site):
    assert "The knocker scores 16 − 8 = 8" in words(site.get("/learn/knocking"))


def test_the_api_page_lists_every_route(site):
    page = site.get("/api").text
    assert [path for path in site.get("/api/v1/openapi.json").json()["paths"] if path not in page] == []


@pytest.mark.parametrize(("host", "only_here"), [("localhost:8000", True), ("192.168.1.5:8000", False)])
def test_an_invitation_says_when_no_other_device_can_use_it(site, host, only_here):
    reply = site.get("/invite/abc/address", headers={"Host": host})
    assert reply.json() == {"url": f"http://{host}/table/abc", "this_machine_only": only_here}


def test_time_limits_are_stated_as_the_operator_set_them(sqlite_url):
    with running_room(sqlite_url, {"claim_after_seconds": 90, "abandon_staked_after_seconds": 3600}) as url:
        page = httpx.get(url, trust_env=False, timeout=120).text
    assert "A person kept waiting 90 seconds may claim the game." in page
    assert "Not moving for 1 hour forfeits the stake." in page
    assert re.search(r'"\d+ seconds a turn\. \d time-outs in a row lose the game\."', page)


def test_hands_are_opened_only_once_the_game_is_over_and_only_to_those_who_may_watch(url):
    player, stranger = Client(url), Client(url)
    table = player.move(player.open("bot:simple", terms={"game": "first-to-knock"}), "ready")
    replay = f"/tables/{table['id']}/replay"
    assert player.get(f"{replay}/0").status_code == 409

    last = play_out(table["id"], player)
    frames = player.ok("GET", f"{replay}/{last['deal']['index']}")["frames"]
    assert len(frames) == len(last["view"]["moves"]) + 1
    assert frames[-1]["showdown"] == last["showdown"]
    assert stranger.get(f"{replay}/0").status_code == 403
    assert player.get(f"{replay}/99").status_code == 404
