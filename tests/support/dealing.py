"""Decks made to order, and a plain way to play them."""

from random import Random

from ginrummy import PACK, parse_card, parse_cards
from ginrummy.room.table.dealer import Dealer


def stacked(non_dealer, dealer, upcard, stock=""):
    """A deck with these hands, this upcard and this start to its stock; the other cards follow in order."""
    named = parse_cards(f"{non_dealer} {dealer} {upcard} {stock}")
    return named + tuple(card for card in PACK if card not in named)


class SeededDealer(Dealer):
    """Deals the given decks first, then real shuffles of repeatable secrets. `first_dealer` fixes the cut."""

    def __init__(self, *decks, seed=0, first_dealer=None):
        self.decks = list(decks)
        self.random = Random(seed)
        self.first_dealer = first_dealer

    def secret(self):
        return self.random.randbytes(32).hex()

    def deck(self, proof):
        return self.decks.pop(0) if self.decks else proof.deck()

    def cut(self, proof):
        if self.first_dealer is None:
            return proof.cut()
        low, high = parse_card("2C"), parse_card("KD")
        return ((high, low) if self.first_dealer else (low, high),)


def plain_move(table):
    """A legal move from a table's JSON: draw, shed the most deadwood, and knock when possible."""
    legal = table["view"]["legal"]
    for move in ("ready", "draw", "pass", "big-gin"):
        if move in legal:
            return move
    return min(legal, key=lambda move: (table["aids"]["after"][move[-2:]], not move.startswith("knock")))
