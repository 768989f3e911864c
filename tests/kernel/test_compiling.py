"""A terminal is shown the wait while kernels compile."""

import io
import sys

import pytest

from ginrummy.kernel.progress import compiling_note

SOURCE = """
from ginrummy.kernel.jit import kernel

@kernel
def double(number):
    return 2 * number

@kernel
def double_twice(number):
    return double(double(number))

@kernel
def sums(number):
    return double(1) + double_twice(number) + double(2)
"""


class Stream(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty = lambda: is_terminal


@pytest.fixture
def define(tmp_path, monkeypatch):
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    (tmp_path / "sums.py").write_text(SOURCE)

    def define(name):
        module = type(sys)(name)
        monkeypatch.setitem(sys.modules, name, module)
        exec(compile(SOURCE, str(tmp_path / "sums.py"), "exec"), vars(module))
        return module

    return define


def written_while_compiling(module, monkeypatch, *, is_terminal):
    stream = Stream(is_terminal)
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(sys, "__stderr__", stream)
    module.sums(1)
    return stream.getvalue()


def test_a_terminal_sees_each_part_begin_and_is_left_blank(define, monkeypatch):
    written = written_while_compiling(define("ginrummy.sums"), monkeypatch, is_terminal=True)
    *lines, blank, rest = written.split("\r")
    assert len(set(lines)) == 3
    assert all(line.startswith("Compiling the engine") for line in lines)
    assert (blank, rest, compiling_note()) == (" " * len(lines[-1]), "", "")


@pytest.mark.parametrize(("name", "is_terminal"), [("ginrummy.sums", False), ("somebody_elses", True)])
def test_a_pipe_and_other_peoples_functions_get_nothing(define, monkeypatch, name, is_terminal):
    assert written_while_compiling(define(name), monkeypatch, is_terminal=is_terminal) == ""
