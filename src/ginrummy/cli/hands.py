"""Hands as commands print them."""

from collections.abc import Iterable

from ginrummy.cards import CardSet, symbols
from ginrummy.rules import Layout

OUTCOME_NAMES = {"knock": "Knock", "undercut": "Undercut", "gin": "Gin", "big-gin": "Big Gin", "void": "Void"}


def format_melds(melds: Iterable[CardSet]) -> str:
    return " / ".join(map(symbols, melds)) or "none"


def format_deadwood(layout: Layout) -> str:
    high_first = sorted(layout.unmatched, key=lambda card: -card.rank)
    return f"{layout.deadwood} ({symbols(high_first)})" if high_first else "0"


def format_layout(layout: Layout) -> str:
    return f"Melds     {format_melds(layout.melds)}\nDeadwood  {format_deadwood(layout)}"
