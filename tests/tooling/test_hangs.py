"""Hangs planted in a throwaway suite, which runs with this project's own settings and a short time limit."""

import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen

import pytest

ROOT = Path(__file__).parents[2]
PREAMBLE = """
import itertools, threading, pytest
def hang():
    threading.Event().wait()
@pytest.fixture
def server():
    yield
    print("The server was stopped")
@pytest.fixture
def stuck_server():
    yield
    hang()
"""
WATCHDOG = "Timeout (0:00:06)"
HANGS = {
    "in a test": ("def test(server): hang()", ["from pytest-timeout", "The server was stopped"]),
    "in machine code": ("def test(): sum(itertools.repeat(0))", [WATCHDOG, "in test\n"]),
    "in teardown after a failure": ("def test(stuck_server): assert False", [WATCHDOG, "in stuck_server"]),
    "in collection": ("hang()", [WATCHDOG, "in hang"]),
    "in a thread left behind": ("def test(): threading.Thread(target=hang).start()", [WATCHDOG, "in hang"]),
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """They start together, since each spends its time waiting."""
    plugins = ["--disable-plugin-autoload", "-p", "timeout", "-p", "xdist", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", *plugins, "--timeout=3"]
    with ExitStack() as stack:
        runs = {}
        for where, (planted, _) in HANGS.items():
            file = tmp_path_factory.mktemp("hang") / "test_planted.py"
            file.write_text(PREAMBLE + planted)
            run = Popen(
                [*command, "--rootdir", file.parent, file], cwd=ROOT, stdout=PIPE, stderr=STDOUT, text=True
            )
            runs[where] = stack.enter_context(run)
            stack.callback(run.kill)
        yield runs


@pytest.mark.parametrize("where", HANGS)
def test_a_hang_fails_the_run_and_is_located(runs, where):
    output, _ = runs[where].communicate()
    assert runs[where].returncode == 1, output
    assert [words for words in HANGS[where][1] if words not in output] == [], output
