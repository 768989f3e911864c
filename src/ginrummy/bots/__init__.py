"""A view in, a move out: the built-in bots, and the arena that measures any bot."""

from ginrummy.bots.builtin import Bot, make_bot, warm_up
from ginrummy.bots.ladder import LADDER, BotProfile

__all__ = ["LADDER", "Bot", "BotProfile", "make_bot", "warm_up"]
