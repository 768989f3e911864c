"""Decorators that compile a function with Numba, release the GIL in it, and cache the result."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, types

from ginrummy.kernel.cache_repair import recompile_if_damaged
from ginrummy.kernel.progress import report_compiling

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE_ROOT = Path(__file__).parents[2]
_OWN_IMPORT = re.compile(rb"^from (ginrummy\.[\w.]+) import", re.MULTILINE)

report_compiling()


@cache
def _source_digest(path: Path) -> str:
    """A digest of a file and of the package's modules that it imports, however indirectly."""
    source = path.read_bytes()
    digest = hashlib.sha256(source)
    for module in _OWN_IMPORT.findall(source):
        imported = _SOURCE_ROOT.joinpath(*module.decode().split(".")).with_suffix(".py")
        if imported.is_file():
            digest.update(_source_digest(imported).encode())
    return digest.hexdigest()[:12]


def _ignore_constants(dispatcher: Any) -> Any:
    """Numba would compile a kernel again for each constant that another kernel passes to it."""
    template_for = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: template_for(tuple(map(types.unliteral, args)), kws)
    return dispatcher


def kernel(function: Function, **options: object) -> Function:
    """Compile on first use, and keep the machine code on disk where a folder allows it."""
    # Numba notices a change only in the function's own file, and would go on running stale copies of
    # what it calls. The cache's files are named after the function, so the digest goes in the name.
    function.__qualname__ += "_" + _source_digest(Path(function.__code__.co_filename))
    # No kernel is called from C, and that wrapper would add a tenth to the time spent compiling.
    options |= {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        dispatcher = recompile_if_damaged(njit(cache=True, **options)(function))
    except RuntimeError:
        dispatcher = njit(**options)(function)
    return cast(Function, _ignore_constants(dispatcher))


def inline_kernel(function: Function) -> Function:
    """Always copied into its callers, which slows compiling. LLVM copies small kernels in unasked."""
    return kernel(function, forceinline=True)


def pasted_kernel(function: Function) -> Function:
    """For a thin step between large kernels. Compiled by itself, it would optimise them all over again."""
    return kernel(function, inline="always")
