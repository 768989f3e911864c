"""Cards, and reading and writing them."""

from ginrummy.cards.card import PACK, Card, CardSet, symbols
from ginrummy.cards.parsing import CardsLike, parse_card, parse_cards, parse_hand

__all__ = ["PACK", "Card", "CardSet", "CardsLike", "parse_card", "parse_cards", "parse_hand", "symbols"]
