"""A view in, a move out: the built-in bots, and the arena that measures any bot."""

from importlib import import_module
from typing import TYPE_CHECKING

from ginrummy.bots.builtin import Bot, make_bot, warm_up

__all__ = ["ACTIONS", "LADDER", "Bot", "BotProfile", "encode", "make_bot", "warm_up"]

if TYPE_CHECKING:
    from ginrummy.bots.observations import ACTIONS, encode
    from ginrummy.bots.profiles import LADDER, BotProfile
else:
    # These need NumPy or the catalogue, which most commands do without.
    _MODULES = {
        "ACTIONS": "observations",
        "encode": "observations",
        "LADDER": "profiles",
        "BotProfile": "profiles",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
