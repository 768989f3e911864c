"""Thousands of games at once, with Gymnasium's vector interface. Needs the `pettingzoo` extra."""

from ginrummy.bots.vector.environment import GinRummyVectorEnv

__all__ = ["GinRummyVectorEnv"]
