"""Puzzles in a room: secrecy, first attempts, a player's own mistakes, and their data."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from ginrummy.coach.reviews import stored_review
from ginrummy.messages import english
from ginrummy.practice.puzzles.mistakes import DAYS_UNTIL_RETURN, puzzle_from_mistake
from ginrummy.practice.puzzles.puzzle import shipped_puzzles
from ginrummy.store.coach.reviews import review_job, store_review
from ginrummy.store.runtime.jobs import Lease
from ginrummy.store.schema import metadata
from ginrummy.web.practice.puzzle_json import puzzle_table
from tests.coach.positions import GIN_ON_OFFER, played
from tests.coach.test_routes import SameDeal, dealt, play, refusal
from tests.players.people import connected, nobody
from tests.support.dealing import stacked
from tests.support.rooms import FakeClock
from tests.support.serving import Client, running_room

DAY_MS = 24 * 3600 * 1000


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def url(database_url, clock):
    with running_room(database_url, dealer=SameDeal(first_dealer=1), wall_clock=clock) as url:
        yield url


def test_the_answer_comes_only_with_a_move_and_only_the_first_move_counts(url):
    ann, bob = Client(url), Client(url)
    with nobody(url) as stranger:
        shown = stranger.post("/puzzles/next", json={"theme": "safe-discards"}).json()
        path, source = f"/puzzles/{shown['id']}", shipped_puzzles()[shown["id"]]
        answer, game = source.puzzle.answer, source.puzzle.position.game()
        assert stranger.post(f"{path}/moves", json={"move": answer.best}).status_code == 401
    assert shown.keys() == {"id", "theme", "from_table", "counts", "table", "you"}
    view, sent = game.view(game.turn), ann.get(path).text
    open_cards = {*view.hand, *view.pile, view.upcard, *(each.move.card for each in view.moves)}
    assert [card for card in game.deals[-1].deck if card not in open_cards and f'"{card}"' in sent] == []

    assert refusal(ann.post(f"{path}/moves", json={"move": "draw"})) == (422, "illegal-move")
    assert refusal(ann.post(f"{path}/moves", json={"move": "dance"})) == (422, "bad-move")
    assert refusal(ann.get("/puzzles/a%00b")) == (404, "no-such-puzzle")
    assert ann.post("/puzzles/next", json={"theme": "poker"}).status_code == 422
    assert ann.ok("GET", path)["counts"]

    with ThreadPoolExecutor(4) as presses:
        wrong, *again = presses.map(lambda _: ann.ok("POST", f"{path}/moves", move=answer.rival), range(4))
    assert again == [wrong] * 3
    assert (wrong["right"], wrong["best"], wrong["loss"]) == (False, answer.best, answer.losses[answer.rival])
    assert wrong["you"]["rating"] == 1500 + wrong["first"]["change"] < 1500
    assert wrong["puzzle_rating"] > source.rating

    second = ann.ok("POST", f"{path}/moves", move=answer.best)
    assert second["right"]
    assert [second[key] for key in ("first", "you")] == [wrong[key] for key in ("first", "you")]
    assert second["you"]["themes"]["safe-discards"] == {"tried": 1, "solved": 0}
    assert not ann.ok("GET", path)["counts"]

    right = bob.ok("POST", f"{path}/moves", move=answer.best)
    assert right["you"]["rating"] > 1500
    assert right["puzzle_rating"] < wrong["puzzle_rating"]
    assert [each["played"] for each in ann.ok("GET", "/me/export")["puzzle_attempts"]] == [answer.rival]


def test_a_reviewed_mistake_comes_back_until_it_is_put_right_and_goes_with_the_account(
    url, database_url, clock
):
    ann, bob, table = dealt(url)
    table_id, moves = table.split("/")[-1], ("take", "discard TC")
    play(ann, table, *moves)
    play(bob, table, "resign")

    def review():
        lease = Lease(review_job(table_id, 0), clock.ms, 1)
        with connected(database_url) as connection:
            store_review(connection, lease, stored_review(played(GIN_ON_OFFER, *moves), 0))

    review()
    early = ann.ok("POST", "/puzzles/next")
    assert (early["from_table"], early["you"]["mistakes"]) == (None, {"due": 0, "later": 1})
    ann.ok("POST", f"/puzzles/{early['id']}/moves", move=early["table"]["view"]["legal"][0])

    clock.ms += DAYS_UNTIL_RETURN * DAY_MS
    own = ann.ok("POST", "/puzzles/next")
    path = f"/puzzles/{own['id']}"
    assert (own["from_table"], own["counts"]) == (table_id, True)
    assert ann.ok("POST", "/puzzles/next", theme="last-turns")["from_table"] is None
    assert {bob.get(path).status_code, bob.post(f"{path}/moves", json={"move": "knock KD"}).status_code} == {
        404
    }
    missed = ann.ok("POST", f"{path}/moves", move="discard TC")
    assert (missed["right"], missed["best"]) == (False, "knock KD")
    assert missed["you"]["rating"] == own["you"]["rating"]
    # Having just been shown the answer puts nothing right.
    assert ann.ok("POST", f"{path}/moves", move="knock KD")["returns_at"] == missed["returns_at"] > clock.ms

    clock.ms = missed["returns_at"]
    assert ann.ok("POST", "/puzzles/next")["id"] == own["id"]
    assert ann.ok("POST", f"{path}/moves", move="knock KD")["returns_at"] is None
    review()
    assert ann.ok("POST", "/puzzles/next")["you"]["mistakes"] == {"due": 0, "later": 0}

    assert [each["table_id"] for each in ann.ok("GET", "/me/export")["mistake_puzzles"]] == [table_id]
    ann.ok("POST", "/me/delete")
    with connected(database_url) as connection:
        for name in ("puzzle_attempts", "mistake_puzzles"):
            assert connection.execute(select(metadata.tables[name])).all() == []


@pytest.mark.parametrize(
    "terms",
    [{"game": "hollywood", "target": 300, "stake": 1, "buy_in": 900}, {"variant": "oklahoma", "target": 300}],
)
def test_a_mistake_keeps_its_games_rules_and_score(terms):
    game = played(GIN_ON_OFFER, "take", "knock KD", **terms)
    seat = 1 - game.next_dealer
    game = game.deal(stacked(*GIN_ON_OFFER)).play("take").play("discard TC")
    assert puzzle_from_mistake(game, seat, 1, 0) is None
    shown = puzzle_table(english(), puzzle_from_mistake(game, seat, 1, 1).position)["view"]
    assert tuple(shown["score"]) == game.view(seat).score != (0, 0)
    assert shown["terms"] == game.terms.as_json() | {"stake": 0, "buy_in": 0}
