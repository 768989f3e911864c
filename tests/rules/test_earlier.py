"""What a view tells of the game's earlier deals."""

from random import Random

import pytest

from ginrummy import Game, MalformedError, Terms, View, make_bot
from ginrummy.rules.earlier import MAX_EARLIER_DEALS


def played_out(game, random, *, knocks):
    game = game.deal(random)
    while game.turn is not None:
        view = game.view(game.turn)
        quiet = next(move for move in view.legal if move.verb != "knock")
        game = game.play(make_bot("simple", 0).choose(view) if knocks else quiet)
    return game


@pytest.fixture(scope="module")
def game():
    """A void deal, a knock, and a third deal in play."""
    random = Random(1)
    void = played_out(Game.start(Terms(target=1000)), random, knocks=False)
    return played_out(void, random, knocks=True).deal(random)


def test_a_showdown_shows_both_hands_and_a_void_deal_neither(game):
    void, knock = game.view(0).as_json()["earlier"]
    assert (void["outcome"], void["winner"], void["points"], void["hands"]) == ("void", None, 0, None)
    deal = game.deals[1]
    assert knock == {
        "dealer": deal.dealer,
        "upcard": str(deal.deck[20]),
        "knock_limit": 10,
        "moves": [played.text for played in deal.moves],
        **deal.score.as_json(),
        "hands": [hand.codes() for hand in deal.hands],
    }
    assert game.view(0).earlier == game.view(1).earlier


def test_only_the_latest_deals_before_the_one_on_show_are_kept(game):
    long = Game(game.pad, (*game.deals[:2] * MAX_EARLIER_DEALS, game.deals[0]))
    assert [deal.outcome == "void" for deal in long.view(0).earlier] == [True, False] * 10
    assert Game(game.pad, game.deals[:1]).view(0).earlier == ()


def test_a_view_can_be_read_with_or_without_them(game):
    sent = game.view(0).as_json()
    assert View.from_json(sent) == game.view(0)
    assert View.from_json(sent | {"earlier": None}).earlier == ()
    del sent["earlier"]
    assert View.from_json(sent).earlier == ()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda _: "none", "must be a list"),
        (lambda deal: [deal] * 21, "the last 20 deals at most"),
        (lambda _: [{}], "A deal has no “dealer”"),
        (lambda deal: [deal | {"outcome": "draw"}], "deal's “outcome”"),
        (lambda deal: [deal | {"hands": deal["hands"][:1]}], "two hands"),
        (lambda deal: [deal | {"hands": [["AS"], ["2S"]]}], "10 or 11 cards"),
    ],
)
def test_a_damaged_one_is_refused_with_its_place(game, damage, said):
    sent = game.view(0).as_json()
    with pytest.raises(MalformedError, match=f"“earlier”.*{said}"):
        View.from_json(sent | {"earlier": damage(sent["earlier"][1])})
