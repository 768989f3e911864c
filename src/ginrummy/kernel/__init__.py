"""Compiled with Numba. Cards are raw bits here; nothing checks its input.

The referee names the solver as `kernel.melds`, which loads Numba only when the first hand is solved.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["bits", "layoffs", "melds"]

if TYPE_CHECKING:
    from ginrummy.kernel import bits, layoffs, melds
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
