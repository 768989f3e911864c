"""A line on the terminal while kernels compile, so that the first call does not look like a hang."""

import sys
from shutil import get_terminal_size

from numba.core import event

from ginrummy.messages import Message


class _Compiling(event.Listener):  # type: ignore[misc]
    """Numba compiles on one thread at a time, and a kernel's callees in the middle of it."""

    def __init__(self) -> None:
        self.begun = self.done = self._shown_width = 0

    def on_start(self, compilation: event.Event) -> None:
        if _is_ours(compilation):
            self.begun += 1
            self._show()

    def on_end(self, compilation: event.Event) -> None:
        if _is_ours(compilation):
            self.done += 1
            self._show()

    def _show(self) -> None:
        # A progress bar replaces `sys.stderr` while it is up, and the line is then its own.
        terminal = sys.__stderr__
        if terminal and sys.stderr is terminal and terminal.isatty():
            line = compiling_note()[: get_terminal_size().columns - 1]
            # The cursor goes back to the start, so anything else that is printed covers the line.
            print(line.ljust(self._shown_width), end="\r", file=terminal, flush=True)
            self._shown_width = len(line)


def _is_ours(compilation: event.Event) -> bool:
    return bool(compilation.data["dispatcher"].py_func.__module__.startswith("ginrummy."))


_compiling = _Compiling()


def compiling_note() -> str:
    """How far the compiler has got, or nothing while it is idle."""
    is_idle = _compiling.begun == _compiling.done
    return "" if is_idle else str(Message("operator.compiling", part=_compiling.begun))


def report_compiling() -> None:
    event.register("numba:compile", _compiling)
