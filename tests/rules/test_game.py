from itertools import product
from random import Random

import pytest

from ginrummy import PACK, Game, IllegalError, Terms
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS
from tests.rules.tables import NEAR_GIN, RUBBISH, casual_move, dealt, played, stacked

PURSE = {"game": "purse", "stake": 10, "buy_in": 5000}


def after_a_gin(dealer=1, **terms):
    """The non-dealer has won 88."""
    game = Game.start(Terms(**terms)).deal(stacked(NEAR_GIN, RUBBISH, "5H"), dealer)
    return played(game, "take", "knock KS")


@pytest.mark.parametrize(("variant", "game_type"), list(product(VARIANTS, GAME_TYPES)))
def test_every_variant_plays_to_a_result_in_every_game_type(variant, game_type):
    rng = Random(variant + game_type)
    buy_in = 50 if GAME_TYPES[game_type].per_point else 0
    game = Game.start(Terms(variant, game_type, target=25, stake=10, buy_in=buy_in))
    while not game.result:
        game = game.deal(rng) if game.turn is None else game.play(casual_move(game.view(game.turn), rng))
    assert game.result.rake > 0
    assert game.result.payout[1 - game.result.winner] == 0 or GAME_TYPES[game_type].pays_each_deal
    if variant == "straight":
        assert {deal.score.outcome for deal in game.deals} <= {"gin", "big-gin", "void"}


@pytest.mark.parametrize(
    ("rule", "after_non_dealer_wins", "after_dealer_wins"),
    [("alternate", 0, 0), ("winner", 0, 1), ("loser", 1, 0)],
)
def test_the_house_says_who_deals_next(rule, after_non_dealer_wins, after_dealer_wins):
    assert after_a_gin(house={"next_dealer": rule}).next_dealer == after_non_dealer_wins
    game = played(dealt(RUBBISH, NEAR_GIN, "5H", house={"next_dealer": rule}), "pass", "take", "knock KS")
    assert game.deal(PACK).view(0).dealer == after_dealer_wins
    with pytest.raises(IllegalError, match=f"dealer must be seat {after_dealer_wins}"):
        game.deal(PACK, 1 - after_dealer_wins)


def test_a_move_leaves_the_game_that_it_was_played_on_as_it_was():
    game = dealt(NEAR_GIN)
    game.play("take")
    assert game == dealt(NEAR_GIN)


def test_no_deal_interrupts_another_and_none_follows_the_end():
    with pytest.raises(IllegalError, match="not finished"):
        dealt(NEAR_GIN).deal(PACK)
    over = after_a_gin(target=88)
    for attempt in (lambda: over.deal(PACK), lambda: over.play("draw"), lambda: over.resign(0)):
        with pytest.raises(IllegalError, match="already over"):
            attempt()


@pytest.mark.parametrize("reason", ["resign", "forfeit", "leave"])
@pytest.mark.parametrize(
    ("terms", "payout", "rake"),
    [
        ({"game": "match", "stake": 1000}, (0, 1925), 75),
        ({"game": "classic", "stake": 1000}, (0, 1925), 75),
        ({"game": "money", "stake": 1, "buy_in": 5000}, (0, 9500), 500),
    ],
)
def test_a_leader_who_walks_away_loses_all_that_they_brought(terms, payout, rake, reason):
    between_deals = after_a_gin(**terms)
    for game in (between_deals, between_deals.deal(PACK)):
        ended = game.resign(0, reason)
        result = ended.result
        assert (result.winner, result.totals, result.payout, result.rake) == (1, (88, 0), payout, rake)
        assert ended.turn is None
        assert ended.view(0).legal == ended.view(1).legal == ()


def test_a_table_left_before_any_card_is_dealt_returns_everything():
    result = Game.start(Terms(stake=1000)).resign(0).result
    assert (result.winner, result.payout, result.rake) == (None, (1000, 1000), 0)


def test_leaving_purse_play_between_deals_costs_nothing():
    ended = after_a_gin(**PURSE).resign(0)
    assert ended.pad.end == ("leave", 0)
    assert ended.result.as_json() == {"winner": 0, "totals": [88, 0], "payout": [5836, 4120], "rake": 44}


def test_leaving_purse_play_in_a_deal_is_a_gin_against_the_leavers_best_ten():
    game = dealt(RUBBISH, NEAR_GIN, "4S", **PURSE)
    assert game.resign(0).deals[0].score == ("gin", 1, 25 + 63)
    ended = game.play("take").resign(0)
    assert ended.deals[0].score == ("gin", 1, 25 + 63 + 4 - 10)
    assert ended.result.as_json() == {"winner": 1, "totals": [0, 82], "payout": [4180, 5779], "rake": 41}


def test_leaving_is_no_escape_from_a_doubled_deal():
    game = dealt(RUBBISH, NEAR_GIN, "4S", **PURSE, house={"spades_double": True, "gin_bonus": 20})
    assert game.resign(0).score == (0, 2 * (20 + 63))
