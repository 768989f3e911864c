"""The coach in a room: who gets help, and reviews from request to profile."""

import time

import httpx
import pytest

from tests.coach.positions import GIN_ON_OFFER
from tests.support.dealing import SeededDealer, stacked
from tests.support.serving import Client, running_room

HELP = ("hint", "memory", "knock")
POSITION = {"hand": "7S 7H 8H"}
PATIENCE_SECONDS = 600


class SameDeal(SeededDealer):
    def deck(self, proof):
        return stacked(*GIN_ON_OFFER)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('coach') / 'room.db'}"
    with running_room(database, dealer=SameDeal(first_dealer=1)) as url:
        yield url


def dealt(url, opponent="invite", **options):
    """A player who is on turn, their opponent, and the table's path."""
    player, other = Client(url), Client(url)
    table = player.open(opponent, **options)
    if opponent == "invite":
        other.move(other.ok("POST", f"/tables/{table['id']}/join"), "ready")
    player.move(player.table(table["id"]), "ready")
    return player, other, f"/tables/{table['id']}"


def play(client, path, *moves):
    for move in moves:
        client.move(client.ok("GET", path), move)


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


@pytest.mark.parametrize("options", [{"opponent": "bot:simple"}, {"help": True}])
def test_help_is_given_against_a_bot_and_where_both_agreed(url, options):
    player, _, path = dealt(url, **options)
    assert player.ok("GET", f"{path}/hint")["move"] == "take"
    assert refusal(player.get(f"{path}/knock")) == (422, "no-knock")
    play(player, path, "take")
    assert player.ok("GET", f"{path}/knock?card=kd")["undercut"] == 0
    assert refusal(player.get(f"{path}/knock?card=zz"))[0] == 422
    assert len(player.ok("GET", f"{path}/memory")["risk"]) == 11
    assert player.ok("POST", "/analysis", **POSITION)["outs"] == ["7C", "7D", "6H", "9H"]


@pytest.mark.parametrize(
    "options",
    [{}, {"opponent": "bot:simple", "terms": {"stake": 100}}, {"opponent": "bot:simple", "help": False}],
)
def test_help_and_analysis_are_refused_in_any_other_game_until_it_is_over(url, options):
    player, _, path = dealt(url, **options)
    assert {refusal(player.get(f"{path}/{help}")) for help in HELP} == {(403, "no-help")}
    assert refusal(player.post("/analysis", json=POSITION)) == (403, "in-a-game")
    assert refusal(player.post(f"{path}/review")) == (409, "not-finished")
    assert player.get(f"{url}/analysis").status_code == 403
    play(player, path, "resign")
    assert player.get(f"{url}/analysis").status_code == 200


def test_help_is_for_a_seated_player_and_a_hint_for_the_one_on_turn(url):
    _, other, path = dealt(url, help=True)
    assert refusal(other.get(f"{path}/hint")) == (409, "not-your-turn")
    assert other.ok("GET", f"{path}/memory")["held"] is None
    stranger = Client(url)
    assert {stranger.get(f"{path}/{help}").status_code for help in (*HELP, "review")} == {403}
    assert httpx.get(f"{url}/api/v1{path}/hint", trust_env=False).status_code == 401


def test_a_review_is_queued_stored_retried_and_counted_in_the_profile(url):
    player, other, path = dealt(url)
    play(player, path, "take", "discard TC")
    play(other, path, "resign")
    assert player.ok("GET", f"{path}/review")["status"] == "none"
    assert player.ok("POST", f"{path}/review")["status"] == "queued"
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (found := player.ok("GET", f"{path}/review"))["status"] != "done":
        assert found["status"] in ("queued", "running")
        assert time.monotonic() < deadline
        time.sleep(0.25)
    assert player.ok("POST", f"{path}/review") == found
    assert other.ok("GET", f"{path}/review")["status"] == "none"
    assert [each["review"] for each in player.ok("GET", "/me/export")["reviews"]] == [found["review"]]

    blunder, retries = found["review"]["decisions"][1], f"{path}/review/retries"
    assert player.ok("POST", retries, deal=0, move=1, played="knock KD")["grade"] == "best"
    assert player.ok("POST", retries, deal=0, move=1, played="discard TC") | {"deal": 0, "move": 1} == blunder
    assert refusal(player.post(retries, json={"deal": 0, "move": 1, "played": "draw"})) == (
        422,
        "illegal-move",
    )
    assert refusal(other.post(retries, json={"deal": 0, "move": 1, "played": "draw"})) == (422, "no-decision")

    (kind,) = player.ok("GET", "/me/mistakes")["kinds"]
    assert (kind["label"], kind["lesson"], kind["count"]) == ("Passing up gin", 5, 1)
    assert other.ok("GET", "/me/mistakes") == {"games": 0, "kinds": []}
    (charted,) = player.ok("GET", "/me/progress")["accuracy"]
    assert charted["accuracy"] == found["review"]["accuracy"]
    assert other.ok("GET", "/me/progress")["accuracy"] == []
