"""Gin Rummy: a fast meld solver and a pure referee.

The names exported here are the library's stable surface; docs/library.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "PACK",
    "Bot",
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
    "make_bot",
    "parse_card",
    "parse_cards",
    "replay",
    "score",
    "solve",
    "tally",
    "to_record",
]

if TYPE_CHECKING:
    from ginrummy.bots import Bot, make_bot
    from ginrummy.cards import PACK, Card, CardSet, parse_card, parse_cards
    from ginrummy.errors import GinError, IllegalError, MalformedError
    from ginrummy.records import load_record, replay, to_record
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
        score,
        solve,
        tally,
    )

    __version__: str
else:
    # Numba takes a second to load, so each name is fetched on first use, from the lowest layer that has it.
    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        for layer in ("errors", "cards", "rules", "records", "bots") if name in __all__ else ():
            if value := getattr(import_module(f"{__name__}.{layer}"), name, None):
                globals()[name] = value
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "__version__"})
