"""Positions to coach: set out by hand, or met in play."""

from random import Random

from ginrummy import Game, Terms, parse_cards
from ginrummy.bots import make_bot
from ginrummy.cards import parse_hand
from ginrummy.coach.analysis import view_of
from tests.support.dealing import stacked

# Seat 0 plays first, and taking the queen gives gin with the king.
GIN_ON_OFFER = "AS 2S 3S 4H 4D 4C 9C TC JC KD", "5D 7D 9D 6S 8S QS 2H 8H QH KH", "QC"


def position(hand, pile, taken="", limit=10):
    return view_of(parse_hand(hand), parse_cards(pile), parse_cards(taken) if taken else (), limit)


def played(deck, *moves, **terms):
    game = Game.start(Terms(**terms)).deal(stacked(*deck), dealer=1)
    for move in moves:
        game = game.play(move)
    return game


def games_in_play(seed, bots, **terms):
    """One deal, as the game stood before each move, then as it ended."""
    game = Game.start(Terms(**terms)).deal(Random(seed))
    while game.turn is not None:
        yield game
        game = game.play(make_bot(bots[game.turn], seed).choose(game.view(game.turn)))
    yield game
