"""A game by days over HTTP: looking back through it, and analysis meanwhile."""

import pytest

from tests.room.test_rounds import QUICK_KNOCK
from tests.support.dealing import SeededDealer
from tests.support.serving import Client, running_room


class SameDeal(SeededDealer):
    def deck(self, proof):
        return QUICK_KNOCK


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('days') / 'room.db'}"
    with running_room(database, dealer=SameDeal(first_dealer=1)) as url:
        yield url


def started(url, opponent="invite"):
    ann, bob = Client(url), Client(url)
    table = ann.open(opponent, clock="days")
    bob.ok("POST", f"/tables/{table['id']}/join")
    return ann, bob, ann.table(table["id"])


def test_a_missed_deal_is_shown_as_each_would_have_seen_it_and_no_more(url):
    ann, bob, table = started(url, "open")
    path = f"/tables/{table['id']}/positions"
    table = ann.move(ann.move(table, "take"), "knock KS")
    frames = bob.ok("GET", f"{path}/0")["frames"]
    assert [len(frame["view"]["moves"]) for frame in frames] == [0, 1, 2]
    assert (frames[1]["deal"]["drawn"], frames[2]["showdown"]["knocker"]) == (None, 0)

    bob.move(bob.table(table["id"]), "take")
    for client in (ann, bob, Client(url)):
        now, frames = client.table(table["id"]), client.ok("GET", f"{path}/1")["frames"]
        assert (len(frames), frames[-1]) == (2, {key: now[key] for key in frames[-1]})
    assert [frame["view"]["hand"] for frame in frames] == [[], []]
    assert bob.get(f"{path}/2").json()["error"]["code"] == "no-deal"


def test_a_private_games_positions_are_for_its_players(url):
    _, _, table = started(url)
    assert Client(url).get(f"/tables/{table['id']}/positions/0").status_code == 403


def test_analysis_is_refused_only_for_a_hand_like_the_players_own(url):
    ann, bob, table = started(url)
    hand = table["view"]["hand"]
    other_suits = " ".join(hand).translate(str.maketrans("CDHS", "dhsc"))
    for entered in (hand, other_suits):
        assert ann.post("/analysis", json={"hand": entered}).json()["error"]["code"] == "in-a-game"
    # A refusal would tell him that he had guessed her cards.
    assert bob.ok("POST", "/analysis", hand=hand)["layout"]
    assert ann.post("/analysis", json={"hand": "nonsense"}).status_code == 422
    assert ann.get(f"{url}/analysis").status_code == 200
    ann.move(table, "resign")
    assert ann.ok("POST", "/analysis", hand=hand)["layout"]
