"""Compiling a kernel again when its cache was cut short, as a power cut or a full disk can leave it."""

from pathlib import Path
from pickle import UnpicklingError
from typing import Any


def recompile_if_damaged(dispatcher: Any) -> Any:
    """Numba tolerates a cache file that is missing, but not one that it cannot unpickle. So remove those.

    It has no hook for this, and checking every file beforehand would slow each start.
    """
    load_or_compile = dispatcher.compile

    def compile_despite_damage(signature: object) -> object:
        try:
            return load_or_compile(signature)
        except (EOFError, UnpicklingError):
            name = dispatcher.py_func.__qualname__.rpartition(".")[2]
            for file in Path(dispatcher.stats.cache_path).glob(f"*.{name}-*.nb[ic]"):
                file.unlink(missing_ok=True)
            return load_or_compile(signature)

    dispatcher.compile = compile_despite_damage
    return dispatcher
