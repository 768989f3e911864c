"""Gin Rummy: a fast meld solver and a pure referee.

The names exported here are the library's stable surface; docs/library.md describes them.
"""

from ginrummy.cards import PACK, Card, CardSet, parse_card, parse_cards
from ginrummy.errors import GinError, IllegalError, MalformedError
from ginrummy.rules import (
    Deal,
    Game,
    HouseRules,
    Layout,
    Move,
    Result,
    Showdown,
    Terms,
    View,
    deadwood,
    deadwood_many,
    load_record,
    replay,
    score,
    solve,
    tally,
    to_record,
)

__all__ = [
    "PACK",
    "Card",
    "CardSet",
    "Deal",
    "Game",
    "GinError",
    "HouseRules",
    "IllegalError",
    "Layout",
    "MalformedError",
    "Move",
    "Result",
    "Showdown",
    "Terms",
    "View",
    "deadwood",
    "deadwood_many",
    "load_record",
    "parse_card",
    "parse_cards",
    "replay",
    "score",
    "solve",
    "tally",
    "to_record",
]
