"""The coach reads the opponent, and says only what the earlier deals have shown."""

from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from ginrummy import Game, Terms, make_bot
from ginrummy.coach.aids import knock_prospects
from ginrummy.coach.habits import what_was_seen
from ginrummy.coach.reviews import decisions_of
from tests.bots.test_reading import facing
from tests.coach.audit import Audit
from tests.coach.facts import SEEN, Past, check


def turns(opponent, seed, deals):
    """The game before each move of `club`, in seat 0, and then as it ends."""
    random, bots = Random(seed), (make_bot("club", seed), make_bot(opponent, seed))
    game = Game.start(Terms(target=1000))
    for _ in range(deals):
        game = game.deal(random)
        while game.turn is not None:
            if game.turn == 0:
                yield game
            game = game.play(bots[game.turn].choose(game.view(game.turn)))
    yield game


def chances_to_knock(opponent, seed, deals):
    for game in turns(opponent, seed, deals):
        if 0 < min(game.deals[-1].discards.values(), default=0) <= 10:
            yield game


def test_whatever_the_coach_says_that_it_has_seen_is_true():
    said = {"simple": Counter(), "expert": Counter()}
    for opponent, keys in said.items():
        for seed in range(8):
            for game in {len(each.deals): each for each in turns(opponent, seed, 6)}.values():
                message = what_was_seen(game.view(0))
                check(message, SimpleNamespace(before=Past(game.deals[:-1], 1), view=game.view(0)))
                keys[message.key.removeprefix("coach.seen.")] += 1
    assert said["simple"].keys() == {"nothing", "little", "eager"}
    assert said["simple"].keys() | said["expert"].keys() == SEEN.keys()
    assert said["expert"]["waits"] > 5 * said["expert"]["eager"]


def test_hints_cite_the_opponent_s_habits():
    found = Audit()
    for opponent, seed in (("simple", 1), ("expert", 2)):
        for game in chances_to_knock(opponent, seed, 12):
            found.check_turn(game)
    assert found.failures == []
    assert {"coach.reason.knock-holds-eager", "coach.reason.undercut-waits"} <= found.claims.keys()


def test_a_knock_is_safer_against_simple_or_a_stranger_than_against_an_expert():
    views = [game.view(0) for game in chances_to_knock("expert", 2, 12)]
    simple, stranger, expert = (
        sum(knock_prospects(replace(view, earlier=earlier))["undercut"] for view in views)
        for earlier in (facing("simple").earlier, (), facing("expert").earlier)
    )
    assert max(simple, stranger) < 0.9 * expert


def test_a_review_knows_only_the_deals_before_each_move():
    *_, game = turns("simple", 0, 3)
    seen = [deal.as_seen for deal in game.deals]
    for first in (0, 2):
        assert all([*each.view.earlier] == seen[: each.deal] for each in decisions_of(game, first))
