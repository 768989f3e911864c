"""Positions to coach: composed, or met in play."""

from random import Random

from ginrummy import Game, Terms, parse_cards
from ginrummy.bots import make_bot
from ginrummy.cards import parse_hand
from ginrummy.coach.analysis import view_of
from tests.rules.tables import last_discard
from tests.support.dealing import stacked

# Seat 0 plays first, and taking the queen gives gin with the king.
GIN_ON_OFFER = "AS 2S 3S 4H 4D 4C 9C TC JC KD", "5D 7D 9D 6S 8S QS 2H 8H QH KH", "QC"
BIG_GIN_ON_OFFER = "AS 2S 3S 4S 4H 4D 4C 9C TC JC", GIN_ON_OFFER[1], "QC"
# After two passes seat 0 draws the king, and can lay out a knock in several ways.
TWO_LAYOUTS = "AS 2S 3S 4S 4H 4D 4C AH 2D 3C", "5D 7D 9D 6S 9S QS 3H 7H QH TH", "JC", "KC"


def position(hand, pile, taken="", limit=10):
    return view_of(parse_hand(hand), parse_cards(pile), parse_cards(taken) if taken else (), limit)


def played(deck, *moves, **terms):
    game = Game.start(Terms(**terms)).deal(stacked(*deck), dealer=1)
    for move in moves:
        game = game.play(move)
    return game


def rare_turns():
    """Positions that a few hundred drawn from play would miss, each with moves to judge."""
    for game in (last_discard("5H"), last_discard("6S"), last_discard("6S", knock_limit=5)):
        yield game, *game.view(game.turn).legal
    taken = last_discard("6S").play("take")
    yield taken, taken.view(taken.turn).legal[0]
    knocks = ("knock KC: AS 2S 3S / 4S 4H 4D", "knock KC: AS 2S 3S 4S / 4H 4D 4C")
    yield played(TWO_LAYOUTS, "pass", "pass", "draw"), *knocks
    yield played(TWO_LAYOUTS, "pass", "pass", "draw", game="first-to-knock"), "discard KC"
    yield played(BIG_GIN_ON_OFFER, game="classic"), "pass"
    yield played(BIG_GIN_ON_OFFER, "take", game="classic"), "knock AS"


def games_in_play(seed, bots, **terms):
    """One deal, as the game stood before each move, then as it ended."""
    game = Game.start(Terms(**terms)).deal(Random(seed))
    while game.turn is not None:
        yield game
        game = game.play(make_bot(bots[game.turn], seed).choose(game.view(game.turn)))
    yield game
