"""A view in, a move out: the built-in bots, and the arena that measures any bot."""

from importlib import import_module
from typing import TYPE_CHECKING

from ginrummy.bots.builtin import Bot, make_bot, warm_up
from ginrummy.bots.ladder import LADDER, BotProfile

__all__ = ["ACTIONS", "LADDER", "Bot", "BotProfile", "encode", "make_bot", "warm_up"]

if TYPE_CHECKING:
    from ginrummy.bots.observations import ACTIONS, encode
else:
    # These two need NumPy, which commands such as `tally` do without.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.observations"), name)
