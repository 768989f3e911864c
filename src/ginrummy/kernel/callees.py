"""Optimising a kernel only where it will run.

Numba makes machine code for each function by itself, and again inside each of its callers, and theirs. That
was half of the wait for a bot. Here a kernel that another calls stops at LLVM's IR, and the one that Python
calls is optimised whole. Numba has no option for this, so this file leans on its classes, and pyproject.toml
holds it to one minor version.
"""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher


class _PlainIR(JITCodeLibrary):  # type: ignore[misc]
    """One function, neither optimised nor linked."""

    def _optimize_functions(self, module: object) -> None:
        pass

    def finalize(self) -> None:
        self._finalized = True


def _with_all_it_calls(library: Any) -> list[Any]:
    """Each comes after a caller, since the linker drops a function that nothing calls yet."""
    called = dict.fromkeys(library._linking_libraries) if isinstance(library, _PlainIR) else ()
    return list(dict.fromkeys([library, *(each for one in called for each in _with_all_it_calls(one))]))


class _CalleeCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        context = self.state.targetctx
        library = self.state.library = _PlainIR(context.codegen(), function.__qualname__)
        self.state.flags.no_compile = self.state.flags.no_cpython_wrapper = True
        compiled = super().compile_extra(function)
        # Numba finds a callee by its entry point. This one has none, so its description stands in.
        context.insert_user_function(compiled.fndesc, compiled.fndesc, _with_all_it_calls(library))
        return compiled._replace(entry_point=compiled.fndesc)


class _Callee(CPUDispatcher):  # type: ignore[misc]
    def add_overload(self, compiled: Any) -> None:
        """Python never calls it, so the table of entry points stays empty."""
        self.overloads[compiled.signature.args] = compiled

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        """Numba would compile it again for each constant that it is passed."""
        return super().get_call_template(tuple(map(types.unliteral, arguments)), keywords)


def optimise_in_callers(dispatcher: Any) -> Any:
    """Send other kernels' calls to a twin, which makes no machine code of its own."""
    twin = _Callee(dispatcher.py_func, targetoptions=dispatcher.targetoptions, pipeline_class=_CalleeCompiler)
    dispatcher.get_call_template, dispatcher.get_overload = twin.get_call_template, twin.get_overload
    return dispatcher
