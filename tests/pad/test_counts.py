"""A deal scored from two counts agrees with the referee that sees the cards."""

import random
from itertools import combinations, combinations_with_replacement

import pytest

from ginrummy import GinError
from ginrummy.bots import make_bot
from ginrummy.cards import CardSet, parse_hand
from ginrummy.pad.dispute import settle_dispute
from ginrummy.pad.scoring import score_sheet
from ginrummy.pad.sheet import PadDeal, Sheet
from ginrummy.rules import Game, HouseRules, Terms, deadwood
from ginrummy.rules.counts import MAX_COUNT, Counts
from ginrummy.rules.presets import PRESETS

OKLAHOMA = PRESETS["oklahoma"]
NO_BONUSES = Terms(game="money", house=HouseRules(gin_bonus=0, undercut_bonus=0, next_dealer="loser"))


def called_out(deal):
    if (shown := deal.showdown) is None:
        return Counts()
    knocker = deal.moves[-1].seat
    upcard = deal.upcard.value if deal.terms.fixed_knock_limit is None else None
    counts = shown.knocker.deadwood, shown.defender.deadwood
    return Counts(knocker, *counts, shown.outcome == "big-gin", deal.doubled, upcard)


@pytest.mark.parametrize("terms", [*PRESETS.values(), NO_BONUSES, Terms(game="first-to-knock")])
def test_a_sheet_of_counts_agrees_with_the_game_that_was_played(terms):
    shuffler, bot = random.Random(12), make_bot("simple")
    for _ in range(3):
        game = Game.start(terms)
        while game.result is None:
            game = game.deal(shuffler) if game.turn is None else game.play(bot.choose(game.view(game.turn)))
        deals = tuple(PadDeal(str(number), called_out(deal)) for number, deal in enumerate(game.deals))
        scored = score_sheet(Sheet(("A", "B"), terms, first_dealer=game.deals[0].dealer, deals=deals))
        assert (scored.pad.wins, scored.pad.result, scored.surplus) == (game.pad.wins, game.result, ())
        assert [row.dealer for row in scored.rows] == [deal.dealer for deal in game.deals]


@pytest.mark.parametrize(
    ("counts", "terms", "win"),
    [
        (Counts(0, 4, 19), Terms(), (0, 15, "knock", False)),
        (Counts(0, 7, 7), Terms(), (1, 25, "undercut", False)),
        (Counts(1, 7, 0), Terms(), (0, 32, "undercut", False)),
        (Counts(1, 0, 0), Terms(), (1, 25, "gin", False)),
        (Counts(1, 0, 98, big_gin=True), PRESETS["classic"], (1, 129, "big-gin", False)),
        (Counts(0, 3, 2, spade_upcard=True, upcard_value=3), OKLAHOMA, (1, 52, "undercut", True)),
        (Counts(0, 10, 11), OKLAHOMA, (0, 1, "knock", False)),
    ],
)
def test_worked_deals(counts, terms, win):
    assert counts.scored(terms).win == win


@pytest.mark.parametrize(
    ("counts", "terms", "reason"),
    [
        (Counts(0, 11, 20), Terms(), "knock with 11: the knock limit is 10"),
        (Counts(0, 6, 20), Terms(house=HouseRules(knock_limit=5)), "the knock limit is 5"),
        (Counts(0, 6, 20, upcard_value=5), OKLAHOMA, "the knock limit is 5"),
        (Counts(0, 1, 20, upcard_value=1), OKLAHOMA, "only gin"),
        (Counts(0, 1, 20), PRESETS["straight"], "only gin"),
        (Counts(0, 1, 20, upcard_value=11), OKLAHOMA, "from 1 to 10"),
        (Counts(0, 1, 20, upcard_value=5), Terms(), "does not set the knock limit"),
        (Counts(0, 5, 99), Terms(), "No ten cards count 99"),
        (Counts(0, -1, 9), Terms(), "No ten cards count -1"),
        (Counts(0, 0, 9, big_gin=True), Terms(), "no Big Gin"),
        (Counts(0, 2, 9, big_gin=True), PRESETS["classic"], "all eleven"),
        (Counts(0, 2, 9, spade_upcard=True), Terms(), "does not double"),
        (Counts(None, 2, 9), Terms(), "Say who knocked"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(counts, terms, reason):
    with pytest.raises(GinError, match=reason):
        counts.scored(terms)


def test_ten_cards_make_every_count_up_to_the_limit_and_no_more():
    # No hand of these holds a set or a run, since ranks that are neighbours share no suit.
    unmeldable = [
        rank + suit for place, rank in enumerate("A23456789TJQK") for suit in ("CD", "HS")[place % 2]
    ]
    shuffler = random.Random(1)
    hands = [shuffler.sample(unmeldable, 10) for _ in range(600)]
    hands += [[*unmeldable[-8:], *pair] for pair in combinations(unmeldable[:-8], 2)]
    hands += [[*unmeldable[-7:], *three] for three in combinations(unmeldable[:-8], 3)]
    run = ["KS", "QS", "JS", "TS", "9S", "8S", "7S", "6S", "5S", "4S"]
    low = [card for card in unmeldable if card not in run]
    for size in range(8):
        hands += [run[: 10 - size] + shuffler.sample(low, size) for _ in range(200)]
    assert {deadwood(" ".join(hand)) for hand in hands} == set(range(MAX_COUNT + 1))
    # Three of a rank can always be melded, so the deadwood has at most two of each.
    ranks = combinations_with_replacement(range(7, 14), 10)
    allowed = [each for each in ranks if all(each.count(rank) <= 2 for rank in each)]
    assert max(sum(min(rank, 10) for rank in each) for each in allowed) == MAX_COUNT


def test_a_dispute_offers_each_layout_that_the_knocker_may_have_laid_down():
    knocker = parse_hand("7C 7D 7H 7S 4C 5C 6C AD AH 2S")
    defender = parse_hand("8C 9C KH KD KS 2D 3H 4S QD QC")
    on_the_set, on_the_run = settle_dispute(Terms(), Counts(1), knocker, defender)[:2]
    assert (on_the_set.counts, on_the_set.scored.win.points) == (Counts(1, 4, 46), 42)
    assert CardSet(each.card for each in on_the_run.showdown.layoffs) == parse_hand("8C 9C")
    assert on_the_run.counts == Counts(1, 4, 29)
    with pytest.raises(GinError, match=r"the knock limit is 3\.$"):
        settle_dispute(OKLAHOMA, Counts(1, upcard_value=3), knocker, defender)
